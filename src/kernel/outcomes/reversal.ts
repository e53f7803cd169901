import { dataOf, type ItemData } from "../documents/writes.ts";
import { type ActorModel, actorModelOf } from "../models/actor-model.ts";
import { itemModelOf } from "../models/item-model.ts";
import { PLAIN_UNDO, reverse } from "../rules/changes.ts";
import { Refusal, refuse, tried } from "../rules/refusal.ts";
import { isRecord, same, valueAt } from "../rules/values.ts";
import type { Entry } from "./entry.ts";
import { Ledger } from "./ledger.ts";
import { actorAt, owns, requireGM, requireOwner } from "./who.ts";
import { actorsIn } from "./write.ts";

export function mayReverse(user: User, entries: readonly Entry[]): boolean {
  return (
    user.isGM ||
    (entries.every(({ kind }) => kind !== "clock") && actorsIn(entries).every((uuid) => owns(user, actorAt(uuid))))
  );
}

/** The writes that take recorded ones back, or a refusal that names what has changed since. */
export function reversalOf(entries: readonly Entry[], user: User): Entry[] {
  const ledger = new Ledger();
  const touched = new Set<ActorModel>();
  for (const entry of entries.toReversed()) {
    if (entry.kind === "clock") {
      requireGM(user);
      ledger.advanceClock(-entry.seconds);
      continue;
    }
    const model = actorModelOf(actorAt(entry.actor)) ?? refuse("KERNEL.Refused.actorGone");
    // A card's author can rewrite its record, so the record is never trusted beyond what this user owns.
    requireOwner(model.parent, user);
    reverseEntry(ledger, model, entry);
    touched.add(model);
  }
  const reversal = tried(() => {
    for (const model of touched) model.verify?.(ledger.state(model));
    return ledger.close().entries;
  });
  if (!(reversal instanceof Refusal)) return reversal;
  // By itself, a number out of range would read as if someone had typed it.
  if (valueAt(reversal.text, "key") === "KERNEL.Refused.range")
    refuse("KERNEL.Refused.undoTooLate", { cause: reversal.text });
  throw reversal;
}

function reverseEntry(ledger: Ledger, model: ActorModel, entry: Entry & { actor: string }): void {
  const itemAt = (id: string | null | undefined, name: string) =>
    itemModelOf(model.parent.items.get(id ?? "")) ?? refuse("KERNEL.Refused.changedSince", { label: name });
  switch (entry.kind) {
    case "state":
      ledger.apply(model, (state) => ({
        state: reverse(state, entry.changes, model.kind.undoPolicy, (path) => model.labelAt(path)),
        facts: [],
      }));
      break;
    case "edited":
      for (const { id, name, changes } of entry.items) {
        const item = itemAt(id, name);
        ledger.editItem(model, item, { ...reverse(ledger.itemState(model, item), changes, PLAIN_UNDO, () => name) });
      }
      break;
    case "deleted":
      for (const item of entry.items) {
        if (model.parent.items.has(item._id ?? "")) refuse("KERNEL.Refused.changedSince", { label: item.name });
        ledger.createItem(model, item, item._id ?? undefined);
      }
      break;
    case "created":
      for (const created of entry.items) {
        if (ledger.willCreate(model, created._id)) ledger.deleteItem(model, created._id ?? "");
        else removeUnchanged(ledger, model, created, dataOf(itemAt(created._id, created.name).parent));
      }
  }
}

function removeUnchanged(ledger: Ledger, model: ActorModel, created: ItemData, now: ItemData): void {
  // Putting an item on does not make it another item.
  if (now.name !== created.name || !holds({ ...now.system, equipped: null }, { ...created.system, equipped: null })) {
    refuse("KERNEL.Refused.changedSince", { label: now.name });
  }
  ledger.deleteItem(model, created._id ?? "");
}

/** Whether the stored data still has every value that it was created with. Foundry fills in the rest, and cleans markup. */
function holds(now: unknown, created: unknown): boolean {
  if (Array.isArray(now) && Array.isArray(created))
    return now.length === created.length && created.every((value, index) => holds(now[index], value));
  if (!isRecord(now) || !isRecord(created)) return same(now, created);
  return Object.entries(created).every(([key, value]) => key === "description" || holds(now[key], value));
}

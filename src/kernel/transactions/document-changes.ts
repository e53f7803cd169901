import {
  ancestorsOf,
  type ChangeRecord,
  type DocumentData,
  inheritedFrom,
  storedAt,
  unsavedItem,
} from "../data/index.ts";
import { changesBetween, NO_PIECES, refuse, same, type Text, withValues } from "../rules/index.ts";
import type { ItemData, Patch } from "../utils/index.ts";

interface Entry {
  /** Null where the document does not exist: before the action, at the last record, and now. */
  start: DocumentData | null;
  recorded: DocumentData | null;
  now: DocumentData | null;
}

function difference(uuid: string, before: DocumentData | null, after: DocumentData | null): ChangeRecord[] {
  if (before && after) {
    const changes = changesBetween(before, after, NO_PIECES);
    return changes.length ? [{ kind: "edited", uuid, name: after.name ?? "", changes }] : [];
  }
  if (after) return [{ kind: "created", uuid, data: after }];
  return before ? [{ kind: "deleted", uuid, data: before }] : [];
}

/** The documents that an action creates, edits and deletes, by UUID. */
export class DocumentChanges {
  readonly #entries = new Map<string, Entry>();

  #entry(uuid: string): Entry {
    const known = this.#entries.get(uuid);
    if (known) return known;
    const start = storedAt(uuid);
    const entry = { start, recorded: start, now: start };
    this.#entries.set(uuid, entry);
    return entry;
  }

  get(uuid: string): DocumentData | null {
    return this.#entry(uuid).now;
  }

  /** Creates or replaces a document, or with null deletes it. */
  put(uuid: string, data: DocumentData | null): void {
    this.#entry(uuid).now = data;
  }

  /** `values` are by their paths from the document's root. `name` is for the refusal if it is gone. */
  edit(uuid: string, values: Patch, name: Text = ""): void {
    const data = this.get(uuid) ?? refuse("KERNEL.Refused.gone", { name });
    this.put(uuid, withValues(data, values));
  }

  /** As `put`, in a way that no undo takes back. */
  putWithoutUndo(uuid: string, data: DocumentData | null): void {
    Object.assign(this.#entry(uuid), { now: data, recorded: data });
  }

  /** Edits a document in a way that no undo takes back. */
  editWithoutUndo(uuid: string, values: Patch): void {
    this.edit(uuid, values);
    this.#entry(uuid).recorded = this.get(uuid);
  }

  checkpoint(): () => void {
    const kept = [...this.#entries].map(([uuid, entry]) => [uuid, { ...entry }] as const);
    return () => {
      this.#entries.clear();
      for (const [uuid, entry] of kept) this.#entries.set(uuid, { ...entry });
    };
  }

  /** The items that this action has changed on an actor. */
  changedItemsOf(actor: Actor): (DocumentData | null)[] {
    return this.#changedItems(actor).map(([, { now }]) => now);
  }

  #changedItems(actor: Actor): [string, Entry][] {
    const prefix = `${actor.uuid}.Item.`;
    return [...this.#entries].filter(([uuid, { start, now }]) => start !== now && uuid.startsWith(prefix));
  }

  itemsOf(actor: Actor): Item[] {
    const changed = this.#changedItems(actor);
    return [
      ...actor.items.filter((item) => !changed.some(([uuid]) => uuid === item.uuid)),
      ...changed.flatMap(([, { now }]) => (now ? unsavedItem(now as ItemData, actor) : [])),
    ].sort((a, b) => a.sort - b.sort);
  }

  /** Whether the action deletes something that a document is inside of, as an item is inside its token. */
  isInsideDeleted(uuid: string): boolean {
    return ancestorsOf(uuid).some((outer) => this.#entries.get(outer)?.now === null);
  }

  /** An unlinked token follows its base actor, so it needs no change of its own where that loses an item or ends up the same. */
  #followsBase(uuid: string, now: DocumentData | null): boolean {
    const base = this.#entries.get(inheritedFrom(uuid) ?? "");
    return base !== undefined && base.now !== base.start && (!base.now || same(base.now, now));
  }

  #changesFrom(moment: "start" | "recorded"): ChangeRecord[] {
    return [...this.#entries].flatMap(([uuid, { [moment]: before, now }]) =>
      before === now || this.isInsideDeleted(uuid) || this.#followsBase(uuid, now) ? [] : difference(uuid, before, now),
    );
  }

  /** What has changed since this was last asked. */
  takeChanges(): ChangeRecord[] {
    const changes = this.#changesFrom("recorded");
    for (const entry of this.#entries.values()) entry.recorded = entry.now;
    return changes;
  }

  netChanges(): ChangeRecord[] {
    return this.#changesFrom("start");
  }

  /** The documents of a collection, such as a scene's tokens, that this action has created so far. */
  createdIn(collection: string): DocumentData[] {
    return [...this.#entries].flatMap(([uuid, { start, now }]) =>
      now && !start && uuid.replace(/\.\w+$/, "") === collection ? now : [],
    );
  }
}

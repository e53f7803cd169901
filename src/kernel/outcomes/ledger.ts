import { dataOf, type ItemData } from "../documents/writes.ts";
import type { ActorModel } from "../models/actor-model.ts";
import type { Effects, Section } from "../models/card-model.ts";
import type { ItemModel } from "../models/item-model.ts";
import { current } from "../models/model.ts";
import { type Change, changesBetween, PLAIN_UNDO } from "../rules/changes.ts";
import { within } from "../rules/entry.ts";
import type { Fact, Outcome } from "../rules/text.ts";
import { valueAt, withValueAt } from "../rules/values.ts";
import type { Entry } from "./entry.ts";
import { isOffstage, requireOwner, whoIs } from "./who.ts";

export type StateOf<Model extends ActorModel> = ReturnType<Model["state"]>;

interface Account {
  model: ActorModel;
  before: object;
  after: object;
  created: ItemData[];
  deleted: Map<string, ItemData>;
  edited: Map<string, { model: ItemModel; after: object }>;
}

/** Everything that one action means to change. Nothing is written until all of it has passed the rules. */
export class Ledger {
  readonly #accounts = new Map<string, Account>();
  readonly #sections = new Map<string, Section>();
  #seconds = 0;
  #costs: Effects | undefined;
  /** Dice that the rules asked for along the way, such as an injury's d8. */
  readonly rolls: Roll[] = [];

  #account(model: ActorModel): Account {
    const { uuid } = model.parent;
    let account = this.#accounts.get(uuid);
    if (!account) {
      const before = current(model).state();
      account = { model, before, after: before, created: [], deleted: new Map(), edited: new Map() };
      this.#accounts.set(uuid, account);
    }
    return account;
  }

  /** The actor's state with this action's changes so far. */
  state<Model extends ActorModel>(model: Model): StateOf<Model> {
    return this.#account(model).after as StateOf<Model>;
  }

  apply<Model extends ActorModel>(model: Model, rule: (state: StateOf<Model>) => Outcome<StateOf<Model>>): void {
    const { state, facts } = rule(this.state(model));
    this.#account(model).after = state;
    this.tell(model, ...facts);
  }

  tell(model: ActorModel, ...facts: Fact[]): void {
    if (!facts.length) return;
    // Nobody sees what happens to an NPC that is hidden, or not there.
    const told = isOffstage(model.parent) ? facts.map((fact) => ({ ...fact, open: false })) : facts;
    const section = this.#sections.get(model.parent.uuid) ?? { who: whoIs(model.parent), facts: [] };
    this.#sections.set(model.parent.uuid, { ...section, facts: [...section.facts, ...told] });
  }

  get sections(): Section[] {
    return [...this.#sections.values()];
  }

  /** Returns the id that the item will have. */
  createItem(owner: ActorModel, item: ItemData, id: string = foundry.utils.randomID()): string {
    this.#account(owner).created.push({ ...item, _id: id });
    return id;
  }

  deleteItem(owner: ActorModel, id: string): void {
    const account = this.#account(owner);
    const item = owner.parent.items.get(id);
    if (this.willCreate(owner, id)) account.created = account.created.filter(({ _id }) => _id !== id);
    else if (item) account.deleted.set(id, dataOf(item));
    account.edited.delete(id);
  }

  /** The items that this action has given the actor so far. */
  created(owner: ActorModel): readonly ItemData[] {
    return this.#account(owner).created;
  }

  willCreate(owner: ActorModel, id: string | null | undefined): boolean {
    return this.#account(owner).created.some(({ _id }) => _id === id);
  }

  /** The item's stored values with this action's changes so far. */
  itemState(owner: ActorModel, item: ItemModel): object {
    return this.#account(owner).edited.get(item.id)?.after ?? current(item).stored;
  }

  editItem(owner: ActorModel, item: ItemModel, values: Record<string, unknown>): void {
    const after = Object.entries(values).reduce(
      (state, [path, value]) => withValueAt(state, path, value),
      this.itemState(owner, item),
    );
    this.#account(owner).edited.set(item.id, { model: item, after });
  }

  /** Counts a change that has already been written as part of this action, so that its card can undo it. */
  recall(model: ActorModel, before: object): void {
    this.#account(model).before = before;
  }

  /** Marks the changes of state so far as the action's price, which a reroll leaves paid. */
  closeCosts(): void {
    const accounts = [...this.#accounts.values()];
    this.#costs = { sections: this.sections, entries: accounts.flatMap(stateEntries) };
    this.#sections.clear();
    for (const account of accounts) account.before = account.after;
  }

  advanceClock(seconds: number): void {
    this.#seconds += seconds;
  }

  /** The writes to make, checked against each field's range and this user's permissions. */
  close(): Effects {
    const entries = [...this.#accounts.values()].flatMap(entriesOf);
    if (this.#seconds) entries.push({ kind: "clock", seconds: this.#seconds });
    const { sections } = this;
    if (!this.#costs) return { sections, entries };
    const costs = { sections: this.#costs.sections.length, entries: this.#costs.entries.length };
    return { sections: [...this.#costs.sections, ...sections], entries: [...this.#costs.entries, ...entries], costs };
  }
}

function stateEntries({ model, before, after }: Account): Entry[] {
  const changes = checked(model, changesBetween(before, after, model.kind.undoPolicy));
  if (!changes.length) return [];
  requireOwner(model.parent);
  return [{ kind: "state", actor: model.parent.uuid, changes }];
}

function entriesOf(account: Account): Entry[] {
  const { model, created, deleted, edited } = account;
  const actor = model.parent.uuid;
  const edits = [...edited]
    .map(([id, item]) => ({
      id,
      name: item.model.name,
      changes: checked(item.model, changesBetween(current(item.model).stored, item.after, PLAIN_UNDO)),
    }))
    .filter((edit) => edit.changes.length);
  const entries = stateEntries(account);
  if (edits.length) entries.push({ kind: "edited", actor, items: edits });
  if (deleted.size) entries.push({ kind: "deleted", actor, items: [...deleted.values()] });
  if (created.length) entries.push({ kind: "created", actor, items: created });
  if (entries.length) requireOwner(model.parent);
  return entries;
}

/** Foundry would clamp a number past its range in silence, and lose the rest. */
function checked(model: ActorModel | ItemModel, changes: Change[]): Change[] {
  for (const { path, to } of changes) {
    const spec = model.specAt(path);
    if (spec?.kind === "whole" && typeof to === "number") within(to, model.labelAt(path), spec);
  }
  return changes;
}

export const numberAt = (state: object, path: string): number => Number(valueAt(state, path) ?? 0);

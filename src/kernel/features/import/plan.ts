/** Works out everything that an import will write, and writes nothing. */
import type { ImportKind, ItemSlot } from "../../config/index.ts";
import { tokenSizeOf } from "../../data/index.ts";
import { listOf, oneLine, type Text, valueAt, withValues } from "../../rules/index.ts";
import { type ItemData, localize } from "../../utils/index.ts";
import { compare, type Entry, type FieldChange, valuesOf } from "./changes.ts";
import { GIVEN } from "./columns.ts";
import { type Entries, entriesOf, type Part } from "./entries.ts";
import {
  type Exported,
  identityOf,
  lastImported,
  markOf,
  marksFor,
  matchItem,
  matchRows,
  type Stored,
  withoutCopies,
} from "./origin.ts";
import { exportedOf, type Row, type Table } from "./table.ts";

export interface Creation {
  documentName: "Actor" | "Item" | "ActiveEffect" | "Folder";
  /** The UUID of the existing document that gains this one. */
  parent?: string;
  data: { _id: string } & Record<string, unknown>;
}

export interface Edit {
  uuid: string;
  /** By path from the document's root. */
  values: Record<string, unknown>;
}

/** The writes, as plain JSON. A new folder comes before what goes into it. */
export interface Plan {
  created: Creation[];
  edited: Edit[];
  deleted: string[];
}

/** Writes a plan as one action, under a title for its card. */
export type Store = (plan: Plan, title: Text) => Promise<unknown>;

/** What the plan does with one row, for the preview. */
export interface RowReport {
  row: number;
  name: string;
  /** The present name of the document that the row updates. A row without one makes a new document. */
  updates?: string;
  changes: FieldChange[];
  /** The names of the items and effects that an existing document gains. */
  gains: string[];
  /** Whether players come to see a document that they could not. */
  reveals?: boolean;
  /** The name of a renamed document that may be this row's, or may be a copy of it. */
  doubtful?: string;
  hasNamesakes?: boolean;
}

export interface ImportOptions {
  /** The name of the folder for new documents. */
  folder: string;
  /** The ownership level that players are to have at least. Without it, ownership is left alone. */
  ownership?: number | undefined;
  replacesEdits?: boolean;
  takesDoubtful?: boolean;
}

/** The sidebar's documents and folders of the kind's document name. */
export interface World {
  documents: readonly Stored[];
  folders: readonly { id: string; name: string }[];
  isTaken(id: string): boolean;
  newId(): string;
}

interface Context {
  kind: ImportKind;
  table: Table;
  options: ImportOptions;
  world: World;
  /** The names of the list's rows. */
  identities: Set<string>;
}

type RowPlan = Plan & { report: RowReport };

const namesOf = (items: readonly { name: string }[]): string[] => [...new Set(items.map(({ name }) => name))].sort();
const isNamesake = (a: Pick<ItemData, "name" | "type">, b: Pick<ItemData, "name" | "type">): boolean =>
  a.type === b.type && identityOf(a.name) === identityOf(b.name);

function newData(
  id: string,
  base: object,
  mark: string,
  { entries, entry, effects }: Part,
  record = {},
): Creation["data"] {
  const values = valuesOf(entries);
  const marks = marksFor(id, entry?.importedAs ?? mark, { ...values, ...record, ...entry?.imported });
  return withValues({ ...base, _id: id, ...(effects && { effects }) }, { ...values, ...marks });
}

/** An exported entry keeps its id where it can, so that links to it hold. */
function planCreation(context: Context, row: Row, entry: Exported | undefined, folder: string): Creation {
  const { kind, table, options, world } = context;
  const { own, slots, named, items: others } = entriesOf(kind, table, row);
  const id = entry && !world.isTaken(entry.id) ? entry.id : world.newId();
  const base = { name: row.name, type: kind.type, folder };
  const data = newData(id, base, identityOf(row.name), { ...own, entry }, named && { [GIVEN]: namesOf(named) });
  const items = [
    ...slots.map((slot) => newData(world.newId(), slot.blank, slot.mark, slot)),
    ...[...(named ?? []), ...others].map((item) => ({ ...item, _id: world.newId() })),
  ];
  if (items.length) data.items = items.map((item, sort) => ({ ...item, sort }));
  if (options.ownership !== undefined) data.ownership = { default: options.ownership };
  return { documentName: kind.documentName, data };
}

/** What a row does to a document that exists. */
class Update {
  readonly plan: RowPlan;
  readonly #context: Context;
  readonly #row: Row;
  readonly #document: Stored;
  readonly #uuid: string;
  readonly #entries: Entries;

  constructor(context: Context, row: Row, document: Stored, entry: Exported | undefined) {
    const report = { row: row.line.number, name: row.name, updates: document.name, changes: [], gains: [] };
    this.plan = { created: [], edited: [], deleted: [], report };
    this.#context = context;
    this.#row = row;
    this.#document = document;
    this.#uuid = `${context.kind.documentName}.${document._id}`;
    this.#entries = entriesOf(context.kind, context.table, row);
    this.#reviseOwn(entry);
    this.#reviseSlots();
  }

  #gain(documentName: Creation["documentName"], parent: string, data: object, id = this.#context.world.newId()): void {
    this.plan.created.push({ documentName, parent, data: { ...data, _id: id } });
    this.plan.report.gains.push(oneLine(valueAt(data, "name")));
  }

  /** An export only repeats what the world holds, so what it changes counts as an edit and the record of imports stays. */
  #revise(uuid: string, document: Stored, mark: string, { entries, effects = [] }: Part): Record<string, unknown> {
    const { values, changes, record } = compare(document, entries, this.#context.options.replacesEdits ?? false);
    const marks = this.#entries.own.entry ? {} : marksFor(document._id, mark, record);
    for (const [path, value] of Object.entries(marks)) if (valueAt(document, path) !== value) values[path] = value;
    this.plan.edited.push({ uuid, values });
    this.plan.report.changes.push(...changes);
    for (const effect of effects)
      if (!document.effects?.some(({ name }) => name === effect.name)) this.#gain("ActiveEffect", uuid, effect);
    return values;
  }

  #reviseOwn(entry: Exported | undefined): void {
    const { kind, options, identities } = this.#context;
    const { own, named, items } = this.#entries;
    const { name } = this.#row;
    const held = this.#document.items ?? [];
    const column = kind.columns.find(({ path }) => path === GIVEN);
    const wasListed = listOf(lastImported(this.#document)[GIVEN] ?? []);
    // What no cell could name, such as a foe's own ability, is no part of its list.
    const listed = held.filter(
      (item) =>
        (column?.couldName?.(item) || wasListed.includes(item.name)) && !items.some((one) => isNamesake(one, item)),
    );
    const entries: Entry[] = [...own.entries];
    if (column && named) {
      const field = { ...column, show: (names: unknown) => listOf(names).join("; ") };
      const value = namesOf(named.filter((item) => !items.some((one) => isNamesake(one, item))));
      entries.push({ field, path: GIVEN, value });
    }
    if (entry && oneLine(entry.name) !== name)
      entries.unshift({
        field: { path: "name", names: [localize("KERNEL.name")], show: oneLine },
        path: "name",
        value: name,
      });

    // A renamed entry answers to the name that it was imported under, until another row takes that.
    const earlier = markOf(this.#document);
    const mark = earlier && !identities.has(earlier) ? earlier : identityOf(name);
    const document = { ...this.#document, [GIVEN]: namesOf(listed) };
    const values = this.#revise(this.#uuid, document, mark, { ...own, entries });
    const wanted = GIVEN in values ? named : undefined;
    Reflect.deleteProperty(values, GIVEN);
    Object.assign(values, { ...(kind.documentName === "Actor" && tokenSizeOf(values["system.size"])), ...values });
    if (options.ownership !== undefined && Number(valueAt(document, "ownership.default") ?? 0) < options.ownership) {
      values["ownership.default"] = options.ownership;
      this.plan.report.reveals = true;
    }

    const isLacking = (item: ItemData): boolean => !held.some((one) => isNamesake(one, item));
    for (const item of items.filter(isLacking)) this.#gain("Item", this.#uuid, item);
    for (const item of wanted?.filter(isLacking) ?? [])
      this.plan.created.push({
        documentName: "Item",
        parent: this.#uuid,
        data: { ...item, _id: this.#context.world.newId() },
      });
    for (const item of wanted ? listed : [])
      if (!wanted?.some((one) => isNamesake(one, item))) this.plan.deleted.push(`${this.#uuid}.Item.${item._id}`);
  }

  #reviseSlots(): void {
    const { slots } = this.#entries;
    const nameIn = ({ prefix }: ItemSlot): string | undefined => this.#row.cells[`${prefix}.name`];
    let unclaimed = this.#document.items ?? [];
    for (const slot of slots) {
      const { blank, mark, entry } = slot;
      // An item that bears another slot's name belongs to that slot.
      const isAnothers = ({ name }: Stored): boolean =>
        identityOf(name) !== identityOf(nameIn(slot) ?? "") &&
        slots.some((other) => identityOf(nameIn(other) ?? "") === identityOf(name));
      const candidates = unclaimed.filter((item) => item.type === blank.type && !isAnothers(item));
      const held =
        candidates.find(({ _id }) => _id === entry?.id) ??
        matchItem(candidates, mark, nameIn(slot) ?? blank.name, nameIn(slot) !== undefined || slots.length > 1);
      if (held) this.#revise(`${this.#uuid}.Item.${held._id}`, held, mark, slot);
      else {
        const data = newData(this.#context.world.newId(), blank, mark, slot);
        this.#gain("Item", this.#uuid, data, data._id);
      }
      unclaimed = unclaimed.filter((item) => item !== held);
    }
  }
}

export interface Planned {
  /** One for each row that is ready. */
  reports: RowReport[];
  /** A preview has no need of the new documents' data, so that is made only when it is asked for. */
  writes(): Plan;
}

/** The preview reads the reports and the store reads the writes, so they cannot disagree. */
export function planImport(kind: ImportKind, table: Table, options: ImportOptions, world: World): Planned {
  // A row with a problem still holds on to its entry, so that no other row takes that.
  const rows = table.rows.filter(({ state }) => state !== "skipped");
  const wanted = withoutCopies(rows.map((row) => ({ name: row.name, entry: exportedOf(row) })));
  const matches = matchRows(
    wanted,
    world.documents.filter(({ type }) => type === kind.type),
  );
  const context = { kind, table, options, world, identities: new Set(rows.map(({ name }) => identityOf(name))) };
  const planned = rows.flatMap((row, index) => {
    const match = matches[index];
    const entry = wanted[index]?.entry;
    if (row.state !== "ready") return [];
    const document = match?.document ?? (options.takesDoubtful ? match?.doubtful : undefined);
    const update = document && new Update(context, row, document, entry).plan;
    const report: RowReport = update?.report ?? { row: row.line.number, name: row.name, changes: [], gains: [] };
    if (match?.doubtful) report.doubtful = match.doubtful.name;
    if (match?.hasNamesakes) report.hasNamesakes = true;
    return { row, entry, update, report };
  });

  function writes(): Plan {
    const existing = world.folders.find(({ name }) => name === options.folder);
    const folder = { _id: existing?.id ?? world.newId(), name: options.folder, type: kind.documentName };
    const created = planned.flatMap(
      ({ row, entry, update }) => update?.created ?? planCreation(context, row, entry, folder._id),
    );
    if (!existing && created.some(({ parent }) => !parent)) created.unshift({ documentName: "Folder", data: folder });
    return {
      created,
      edited: planned.flatMap(({ update }) => update?.edited ?? []).filter(({ values }) => Object.keys(values).length),
      deleted: planned.flatMap(({ update }) => update?.deleted ?? []),
    };
  }
  return { reports: planned.map(({ report }) => report), writes };
}

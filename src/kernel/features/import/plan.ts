/** Works out everything that an import will write, and writes nothing. */
import type { ImportKind, ItemSlot } from "../../config/index.ts";
import { oneLine, recordOf, valueAt, withValues } from "../../rules/index.ts";
import type { ItemData } from "../../utils/index.ts";
import { compare, type Entry, type FieldChange, valuesOf } from "./changes.ts";
import { GIVEN } from "./columns.ts";
import { lastImported, marksFor, type Match, matchItem, matchNames, type Stored } from "./origin.ts";
import { cellFor, OTHER, type OtherFields } from "./other-fields.ts";
import { RULES, withRulesSpread } from "./rules-column.ts";
import { identityOf, type Row, type Table } from "./table.ts";

export interface Creation {
  documentName: "Actor" | "Item" | "Folder";
  /** The UUID of the existing actor that gains this item. */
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
}

/** What the plan does with one row, for the preview. */
export interface RowReport {
  name: string;
  /** The present name of the document that the row updates. A row without one makes a new document. */
  updates?: string;
  changes: FieldChange[];
  /** The names of the items that an existing actor gains. */ gains: string[];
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
  newId(): string;
}

interface Context {
  kind: ImportKind;
  table: Table;
  options: ImportOptions;
  world: World;
}

type RowPlan = Plan & { report: RowReport };

/** A row's values for its own document, and for its item. Dashes alone describe no item. */
interface Entries {
  own: Entry[];
  slots: (ItemSlot & { entries: Entry[] })[];
  /** Whole items, for an actor who has none of that name. */
  given: ItemData[];
}

/** A row's values for its own document, and for its items. Dashes alone describe no item. */
function entriesOf({ kind, table: { columns } }: Context, row: Row): Entries {
  const { [GIVEN]: named = [], [OTHER]: other, ...fromCells } = withRulesSpread(row.values);
  const { values: others = {}, items = [] } = (other ?? {}) as Partial<OtherFields>;
  // A cell that was edited after the export stands, in place of what the export kept beside it.
  const isEdited = (path: string): boolean =>
    columns.some((column) =>
      column.path === RULES
        ? column.parts?.some(
            (part) => part.path === path && part.show(others[path]) !== part.show(fromCells[path] ?? others[path]),
          )
        : column.path === path && oneLine(cellFor(column, others[path])) !== (row.cells[path] ?? ""),
    );
  const kept = Object.keys(others).filter((path) => !isEdited(path));
  const values = withValues({}, { ...fromCells, ...recordOf(kept, (path) => others[path]) });
  const fields = [
    ...columns.flatMap((column) => column.parts ?? column),
    ...kept.map((path) => ({
      path,
      names: [path.replace(/.*system\./, "")],
      show: (value: unknown) => JSON.stringify(value ?? null),
    })),
  ];
  const entries = fields
    .filter(({ path }, index) => path !== "name" && fields.findIndex((one) => one.path === path) === index)
    .map((field) => ({ field, path: field.path, value: valueAt(values, field.path) }))
    .filter(({ value }) => value !== undefined);
  const isIn = ({ prefix }: ItemSlot, path: string): boolean => path.startsWith(`${prefix}.`);
  const { slots = [] } = kind;
  return {
    own: entries.filter(({ path }) => !slots.some((slot) => isIn(slot, path))),
    slots: slots
      .filter((slot) => Object.keys(row.cells).some((path) => isIn(slot, path)))
      .map((slot) => ({
        ...slot,
        entries: entries
          .filter(({ path }) => isIn(slot, path))
          .map((entry) => ({ ...entry, path: entry.path.slice(slot.prefix.length + 1) })),
      })),
    given: [...(named as ItemData[]), ...items],
  };
}

function newData(id: string, base: object, mark: string, entries: Entry[]): Creation["data"] {
  const values = valuesOf(entries);
  return withValues({ ...base, _id: id }, { ...values, ...marksFor(id, mark, values) });
}

function planCreation(context: Context, row: Row, folder: string): RowPlan {
  const { kind, options, world } = context;
  const { own, slots, given } = entriesOf(context, row);
  const base = { name: row.name, type: kind.type, folder };
  const data = newData(world.newId(), base, identityOf(row.name), own);
  const items = [
    ...slots.map(({ blank, mark, entries }) => newData(world.newId(), blank, mark, entries)),
    ...given.map((item) => ({ ...item, _id: world.newId() })),
  ];
  if (items.length) data.items = items.map((item, sort) => ({ ...item, sort }));
  if (options.ownership !== undefined) data.ownership = { default: options.ownership };
  return {
    created: [{ documentName: kind.documentName, data }],
    edited: [],
    report: { name: row.name, changes: [], gains: [] },
  };
}

/** The values that differ, with the marks where those are out of date. */
function revise(document: Stored, mark: string, entries: Entry[], options: ImportOptions): ReturnType<typeof compare> {
  const { values, changes } = compare(document, entries, options.replacesEdits ?? false);
  const marks = marksFor(document._id, mark, { ...lastImported(document), ...valuesOf(entries) });
  const stale = Object.entries(marks).filter(([path, value]) => valueAt(document, path) !== value);
  return { values: { ...values, ...Object.fromEntries(stale) }, changes };
}

function planUpdate(context: Context, row: Row, document: Stored): RowPlan {
  const { kind, options, world } = context;
  const { own, slots, given } = entriesOf(context, row);
  const uuid = `${kind.documentName}.${document._id}`;
  const { values, changes } = revise(document, identityOf(row.name), own, options);
  const report: RowReport = { name: row.name, updates: document.name, changes, gains: [] };
  const plan: RowPlan = { created: [], edited: [{ uuid, values }], report };

  if (options.ownership !== undefined && Number(valueAt(document, "ownership.default") ?? 0) < options.ownership) {
    values["ownership.default"] = options.ownership;
    report.reveals = true;
  }
  const gain = (data: Creation["data"]): void => {
    plan.created.push({ documentName: "Item", parent: uuid, data });
    report.gains.push(oneLine(data.name));
  };
  const nameIn = ({ prefix }: ItemSlot): string | undefined => row.cells[`${prefix}.name`];
  let unclaimed = document.items ?? [];
  for (const slot of slots) {
    const { blank, mark, entries } = slot;
    // An item that bears another slot's name belongs to that slot.
    const isAnothers = ({ name }: Stored): boolean =>
      identityOf(name) !== identityOf(nameIn(slot) ?? "") &&
      slots.some((other) => identityOf(nameIn(other) ?? "") === identityOf(name));
    const held = matchItem(
      unclaimed.filter((item) => item.type === blank.type && !isAnothers(item)),
      mark,
      nameIn(slot) ?? blank.name,
      nameIn(slot) !== undefined || slots.length > 1,
    );
    if (held) {
      const revised = revise(held, mark, entries, options);
      plan.edited.push({ uuid: `${uuid}.Item.${held._id}`, values: revised.values });
      changes.push(...revised.changes);
    } else gain(newData(world.newId(), blank, mark, entries));
    unclaimed = unclaimed.filter((item) => item !== held);
  }
  for (const item of given)
    if (!document.items?.some(({ name, type }) => type === item.type && identityOf(name) === identityOf(item.name)))
      gain({ ...item, _id: world.newId() });
  return plan;
}

function planRow(context: Context, row: Row, match: Match | undefined, folder: string): RowPlan {
  const document = match?.document ?? (context.options.takesDoubtful ? match?.doubtful : undefined);
  const plan = document ? planUpdate(context, row, document) : planCreation(context, row, folder);
  if (match?.doubtful) plan.report.doubtful = match.doubtful.name;
  if (match?.hasNamesakes) plan.report.hasNamesakes = true;
  return plan;
}

/** The preview reads the reports and the store reads the plan, so they cannot disagree. */
export function planImport(
  kind: ImportKind,
  table: Table,
  options: ImportOptions,
  world: World,
): Plan & { reports: RowReport[] } {
  const matches = matchNames(
    table.rows.map(({ name }) => name),
    world.documents.filter(({ type }) => type === kind.type),
  );
  const existing = world.folders.find(({ name }) => name === options.folder);
  const folder = { _id: existing?.id ?? world.newId(), name: options.folder, type: kind.documentName };
  const rows = table.rows.map((row, index) =>
    planRow({ kind, table, options, world }, row, matches[index], folder._id),
  );

  const created = rows.flatMap((row) => row.created);
  if (!existing && created.some(({ parent }) => !parent)) created.unshift({ documentName: "Folder", data: folder });
  return {
    created,
    edited: rows.flatMap((row) => row.edited).filter(({ values }) => Object.keys(values).length),
    reports: rows.map(({ report }) => report),
  };
}

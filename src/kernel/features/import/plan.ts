/** Works out everything that an import will write, and writes nothing. */
import type { ImportKind } from "../../config/index.ts";
import { valueAt, withValueAt } from "../../rules/index.ts";
import { type Change, compare, type Entry, valuesOf } from "./changes.ts";
import { lastImported, marksFor, type Match, matchItem, matchNames, type Stored } from "./origin.ts";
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
  changes: Change[];
  /** The name of the item that an existing actor gains. */
  gains?: string;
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

const ITEM = "item.";

const expanded = <Base extends object>(base: Base, values: Record<string, unknown>): Base =>
  Object.entries(values).reduce((data, [path, value]) => withValueAt(data, path, value), base);

/** A row's values for its own document, and for its item. Dashes alone describe no item. */
function entriesOf({ columns }: Table, row: Row): { own: Entry[]; item: Entry[] } {
  const values = expanded({}, row.values);
  const entries = columns
    .flatMap((column) => column.parts ?? column)
    .map((field) => ({ field, path: field.path.replace(/^item\./, ""), value: valueAt(values, field.path) }))
    .filter(({ field, value }) => value !== undefined && field.path !== "name");
  const hasItem = Object.keys(row.cells).some((path) => path.startsWith(ITEM));
  return {
    own: entries.filter(({ field }) => !field.path.startsWith(ITEM)),
    item: entries.filter(({ field }) => hasItem && field.path.startsWith(ITEM)),
  };
}

function newData(id: string, base: object, mark: string, entries: Entry[]): Creation["data"] {
  const values = valuesOf(entries);
  return expanded({ ...base, _id: id }, { ...values, ...marksFor(id, mark, values) });
}

function planCreation({ kind, table, options, world }: Context, row: Row, folder: string): RowPlan {
  const { own, item } = entriesOf(table, row);
  const base = { name: row.name, type: kind.type, folder };
  const data = newData(world.newId(), base, identityOf(row.name), own);
  if (kind.item && item.length) data.items = [newData(world.newId(), kind.item, kind.item.type, item)];
  if (options.ownership !== undefined) data.ownership = { default: options.ownership };
  return { created: [{ documentName: kind.documentName, data }], edited: [], report: { name: row.name, changes: [] } };
}

/** The values that differ, with the marks where those are out of date. */
function revise(document: Stored, mark: string, entries: Entry[], options: ImportOptions): ReturnType<typeof compare> {
  const { values, changes } = compare(document, entries, options.replacesEdits ?? false);
  const marks = marksFor(document._id, mark, { ...lastImported(document), ...valuesOf(entries) });
  const stale = Object.entries(marks).filter(([path, value]) => valueAt(document, path) !== value);
  return { values: { ...values, ...Object.fromEntries(stale) }, changes };
}

function planUpdate({ kind, table, options, world }: Context, row: Row, document: Stored): RowPlan {
  const { own, item } = entriesOf(table, row);
  const uuid = `${kind.documentName}.${document._id}`;
  const { values, changes } = revise(document, identityOf(row.name), own, options);
  const report: RowReport = { name: row.name, updates: document.name, changes };
  const plan: RowPlan = { created: [], edited: [{ uuid, values }], report };

  if (options.ownership !== undefined && Number(valueAt(document, "ownership.default") ?? 0) < options.ownership) {
    values["ownership.default"] = options.ownership;
    report.reveals = true;
  }
  if (!kind.item || !item.length) return plan;

  const typedName = row.cells[`${ITEM}name`];
  const name = typedName ?? kind.item.name;
  const held = matchItem(document, kind.item.type, name, typedName !== undefined);
  if (held) {
    const revised = revise(held, kind.item.type, item, options);
    plan.edited.push({ uuid: `${uuid}.Item.${held._id}`, values: revised.values });
    changes.push(...revised.changes);
  } else {
    const data = newData(world.newId(), kind.item, kind.item.type, item);
    plan.created.push({ documentName: "Item", parent: uuid, data });
    report.gains = name;
  }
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

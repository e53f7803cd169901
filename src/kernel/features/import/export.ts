/** Writes the sidebar's entries of one kind as a table that imports back to the same. */
import { activeGame, type Column, type ImportKind } from "../../config/index.ts";
import { completeItem, isSameItem, unsavedActor } from "../../data/index.ts";
import { catchRefusal, changesBetween, NO_PIECES, Refusal, refuse, valueAt, withValues } from "../../rules/index.ts";
import { type ItemData, localize, notify } from "../../utils/index.ts";
import { GIVEN } from "./columns.ts";
import type { Stored } from "./origin.ts";
import { cellFor, otherColumn } from "./other-fields.ts";
import { someNames } from "./preview.ts";
import { RULES, withRulesSpread } from "./rules-column.ts";
import { identityOf, toCsv } from "./table.ts";

/** What differs from a new document of its type. */
function differences(blank: object, stored: object): Record<string, unknown> {
  return Object.fromEntries(changesBetween(blank, stored, NO_PIECES).map(({ path, to }) => [path, to]));
}

const partsOf = ({ img, system }: Pick<ItemData, "img" | "system">): object => ({ img, system });

function briefItem(item: ItemData): ItemData {
  const { name, type, img } = item;
  const blank = completeItem({ name, type, system: {} });
  return { name, type, img, system: withValues({}, differences(blank.system, item.system)) };
}

const exportedColumns = ({ columns }: ImportKind): Column[] => columns.filter(({ isShortForm }) => !isShortForm);

function rowOf(kind: ImportKind, stored: Stored & ItemData): string[] {
  const { documentName, type, slots = [] } = kind;
  const columns = exportedColumns(kind);
  const { name } = stored;
  const carried = ((stored.items ?? []) as (Stored & ItemData & { sort: number })[]).toSorted(
    (a, b) => a.sort - b.sort,
  );
  const candidates = carried.filter((item) => item.type === slots[0]?.blank.type);
  const filled = slots.flatMap((slot, index) => (candidates[index] ? { ...slot, item: candidates[index] } : []));
  const rest = carried.filter((item) => !filled.some((slot) => slot.item === item));
  const whole = {
    ...stored,
    ...Object.fromEntries(filled.map(({ prefix, item }) => [prefix, item])),
    [GIVEN]: rest,
    [RULES]: stored.system,
  };

  const read: Record<string, unknown> = {};
  const cells = columns.map((column) => {
    const cell = cellFor(column, valueAt(whole, column.path));
    const value = cell ? catchRefusal(() => column.read(cell)) : undefined;
    if (value !== undefined && !(value instanceof Refusal)) read[column.path] = value;
    return value instanceof Refusal ? "" : cell;
  });

  const blank =
    documentName === "Actor" ? unsavedActor({ name, type }).toObject() : completeItem({ name, type, system: {} });
  const fromCells = withValues(
    { ...blank, ...Object.fromEntries(filled.map((slot) => [slot.prefix, completeItem(slot.blank)])) },
    withRulesSpread(read),
  );
  const wanted = {
    ...partsOf(stored),
    ...Object.fromEntries(filled.map(({ prefix, item }) => [prefix, partsOf(item)])),
  };
  // What only play sets, such as a turn's record, is no part of a list.
  const fleeting = documentName === "Actor" ? (activeGame().actors[type]?.model.undoPolicy.fleeting ?? []) : [];
  const values = Object.entries(differences(fromCells, wanted)).filter(
    ([path]) => !fleeting.includes(path.split(".")[1] ?? ""),
  );
  const named = (read[GIVEN] ?? []) as ItemData[];
  const items = rest.filter((item) => !named.some((one) => isSameItem(one, item))).map(briefItem);
  const other = { ...Object.fromEntries(values), ...(items.length > 0 && { items }) };
  return [...cells, Object.keys(other).length ? JSON.stringify(other) : ""];
}

/** Excel reads a file as UTF-8 only after this mark. */
const BYTE_ORDER_MARK = "\uFEFF";

export function exportList(kind: ImportKind, documents: readonly Stored[]): void {
  if (!documents.length) refuse("KERNEL.Refused.nothingToExport");
  const head = [...exportedColumns(kind), otherColumn(kind)].map(({ names }) => names[0]);
  const rows = documents
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((one) => rowOf(kind, one as Stored & ItemData));
  foundry.utils.saveDataToFile(BYTE_ORDER_MARK + toCsv([head, ...rows]), "text/csv", `${kind.type}.csv`);
  const repeated = documents.filter(
    ({ name }, index) => documents.findIndex((other) => identityOf(other.name) === identityOf(name)) < index,
  );
  if (repeated.length)
    notify("warn", localize("KERNEL.Import.repeated", { names: someNames(repeated.map(({ name }) => name)) }));
}

/** Writes the sidebar's entries of one kind as a table that imports back to the same. */
import { activeGame, type Column, type ImportKind } from "../../config/index.ts";
import { completeItem, isSameItem, looksOf, unsavedActor } from "../../data/index.ts";
import { changesBetween, NO_PIECES, refuse, valueAt, withoutValueAt, withValues } from "../../rules/index.ts";
import type { ItemData } from "../../utils/index.ts";
import { NO_SETTINGS, readCell } from "./cells.ts";
import { GIVEN } from "./columns.ts";
import { toCsv } from "./delimited.ts";
import { exportedFrom, type Stored } from "./origin.ts";
import { cellFor, otherColumn } from "./other-fields.ts";
import { RULES, withRulesSpread } from "./rules-column.ts";

type Whole = Stored & ItemData;

/** What differs from a new document of its type. */
function differences(blank: object, stored: object): Record<string, unknown> {
  return Object.fromEntries(changesBetween(blank, stored, NO_PIECES).map(({ path, to }) => [path, to]));
}

const partsOf = ({ img, system }: Pick<ItemData, "img" | "system">): object => ({ img, system });

const effectsOf = ({ effects = [] }: Stored, key = "effects"): object =>
  effects.length ? { [key]: effects.map((effect) => withoutValueAt(effect, "_stats")) } : {};

const exportedColumns = ({ columns }: ImportKind): Column[] => columns.filter(({ isShortForm }) => !isShortForm);

/** A new document of each type, made once for a whole export. */
function blanks(): (documentName: string, type: string) => ItemData {
  const known = new Map<string, ItemData>();
  return (documentName, type) => {
    const data = { name: type, type, system: {} };
    const blank = known.get(type) ?? (documentName === "Actor" ? unsavedActor(data).toObject() : completeItem(data));
    known.set(type, blank);
    return blank;
  };
}

/** The token's settings that an actor of this name, picture and size would not get anyway. */
function tokenOf(stored: Whole, blank: object): Record<string, unknown> {
  const model = activeGame().actors[stored.type]?.model;
  const looks = model && looksOf(model, stored.img, valueAt(stored, "system.size"));
  const usual = withValues(blank, { ...looks, "prototypeToken.name": stored.name });
  return differences(usual, { prototypeToken: valueAt(stored, "prototypeToken") });
}

function rowOf(kind: ImportKind, stored: Whole, blankOf: ReturnType<typeof blanks>): string[] {
  const { documentName, type, slots = [] } = kind;
  const carried = ((stored.items ?? []) as (Whole & { sort: number })[]).toSorted((a, b) => a.sort - b.sort);
  const candidates = carried.filter((item) => item.type === slots[0]?.blank.type);
  const filled = slots.flatMap((slot, index) => (candidates[index] ? { ...slot, item: candidates[index] } : []));
  const rest = carried.filter((item) => !filled.some((slot) => slot.item === item));
  const bySlot = (of: (slot: (typeof filled)[number]) => object): object =>
    Object.fromEntries(filled.map((slot) => [slot.prefix, of(slot)]));
  const whole = { ...stored, ...bySlot(({ item }) => item), [GIVEN]: rest, [RULES]: stored.system };

  const read: Record<string, unknown> = {};
  const cells = exportedColumns(kind).map((column) => {
    const cell = cellFor(column, valueAt(whole, column.path));
    const { value, problem } = cell ? readCell(column, cell, NO_SETTINGS) : { value: undefined, problem: undefined };
    if (value !== undefined) read[column.path] = value;
    return problem && !column.path.endsWith("name") ? "" : cell;
  });

  const blank = blankOf(documentName, type);
  const blankSlots = bySlot(({ blank: { type, img, system } }) => ({
    img,
    system: { ...blankOf("Item", type).system, ...system },
  }));
  const fromCells = withValues({ ...blank, ...blankSlots }, withRulesSpread(read));
  // What only play sets, such as a turn's record, is no part of a list.
  const fleeting = documentName === "Actor" ? (activeGame().actors[type]?.model.undoPolicy.fleeting ?? []) : [];
  const values = Object.entries(
    differences(fromCells, { ...partsOf(stored), ...bySlot(({ item }) => partsOf(item)) }),
  ).filter(([path]) => !fleeting.includes(path.split(".")[1] ?? ""));
  const named = (read[GIVEN] ?? []) as ItemData[];
  const items = rest
    .filter((item) => !named.some((one) => isSameItem(one, item)))
    .map((item) => ({
      name: item.name,
      type: item.type,
      img: item.img,
      system: withValues({}, differences(blankOf("Item", item.type).system, item.system)),
      ...effectsOf(item),
    }));
  const other = {
    entry: exportedFrom(stored),
    ...Object.fromEntries(values),
    ...effectsOf(stored),
    ...(documentName === "Actor" && tokenOf(stored, blank)),
    ...(items.length > 0 && { items }),
  };
  for (const { prefix, item, mark } of filled)
    Object.assign(other, { [`${prefix}.entry`]: exportedFrom(item, mark) }, effectsOf(item, `${prefix}.effects`));
  return [...cells, JSON.stringify(other).replaceAll("\uFFFD", "\\ufffd")];
}

/** Excel reads a file as UTF-8 only after this mark. */
const BYTE_ORDER_MARK = "\uFEFF";

const save = ({ type }: ImportKind, rows: (string | undefined)[][]): void =>
  foundry.utils.saveDataToFile(BYTE_ORDER_MARK + toCsv(rows), "text/csv", `${type}.csv`);

const headingsOf = (columns: Column[]): (string | undefined)[] => columns.map(({ names }) => names[0]);

/** The headings, and one row of examples. */
export const templateOf = ({ columns, example }: ImportKind): (string | undefined)[][] => [
  headingsOf(columns),
  columns.map(({ path }) => example[path] ?? ""),
];

export const saveTemplate = (kind: ImportKind): void => save(kind, templateOf(kind));

export function exportList(kind: ImportKind, documents: readonly Stored[]): void {
  if (!documents.length) refuse("KERNEL.Refused.nothingToExport");
  const { compare } = new Intl.Collator();
  const blankOf = blanks();
  const rows = documents.toSorted((a, b) => compare(a.name, b.name)).map((one) => rowOf(kind, one as Whole, blankOf));
  save(kind, [headingsOf([...exportedColumns(kind), otherColumn(kind)]), ...rows]);
}

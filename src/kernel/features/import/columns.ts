import type { CellReader, Column, ImportKind } from "../../config/index.ts";
import { isSameItem, type ItemArea, type ItemModel, type Model, optionsOf, readValue } from "../../data/index.ts";
import {
  catchRefusal,
  findChoice,
  i18nText,
  initialOf,
  isRecord,
  type LengthUnit,
  LIMITS,
  metresIn,
  normalize,
  oneLine,
  parseArea,
  parseRange,
  present,
  readPicture,
  Refusal,
  refuse,
  slug,
  type Spec,
  specAt,
  type Text,
  toTenths,
} from "../../rules/index.ts";
import { copyOf, type ItemData, localize, localizeText, paragraphsOf, plainText } from "../../utils/index.ts";
import { lengthUnits, namedUnits, readAmount, type Units, wholeOf, withinBounds, worthOf } from "./amounts.ts";
import { LEFT_OUT } from "./answers.ts";
import { readFormula, type TypeField } from "./formulas.ts";
import { isNothing } from "./nothing.ts";
import { rulesColumn } from "./rules-column.ts";

const ALIASES: Record<string, string[]> = {
  price: ["cost", "value"],
  damage: ["dmg", "damage dice", "damage die", "damage roll", "base damage"],
  damageType: ["dmg type"],
  quantity: ["qty"],
  ar: ["armor rating"],
};

type ModelClass = Pick<typeof Model, "specs" | "labelAt" | "units">;

export function nameColumn(path = "name", heading = localize("KERNEL.name")): Column {
  const read = (cell: string): unknown => (isNothing(cell) ? undefined : oneLine(cell));
  return { path, names: [heading], read, show: oneLine, isText: true };
}

/** Secret blocks are included, since the GM is shown what an import would replace. */
function wordsIn(html: unknown): string {
  const spaced = oneLine(html).replaceAll("</p>", "</p> ");
  return oneLine(new DOMParser().parseFromString(spaced, "text/html").body.textContent);
}

function showValue(spec: Spec, value: unknown): string {
  if (spec.kind === "flag") return localize(value ? "KERNEL.yes" : "KERNEL.Import.no");
  return (spec.kind === "choice" ? optionsOf(spec)[oneLine(value)] : undefined) ?? oneLine(value);
}

/** A description's cell is text, whatever it looks like, and its lines become paragraphs. */
export function proseColumn(path: string): Column {
  return {
    path: `system.${path}`,
    names: [localize("KERNEL.description"), path, "notes", "desc"],
    isText: true,
    isProse: true,
    read: (cell) => (isNothing(cell) ? "" : paragraphsOf(cell)),
    show: wordsIn,
    write: (html) => plainText(String(html)),
  };
}

export const pictureColumn = (): Column => ({
  path: "img",
  names: [localize("KERNEL.Import.picture"), "img", "image", "portrait", "icon"],
  read: (cell) => (isNothing(cell) ? undefined : readPicture(cell)),
  show: oneLine,
});

/** The path of the column that lists whole items for an actor to gain. */
export const GIVEN = "given";

/** Names of items in the sidebar and the compendiums. */
export function givenColumn(heading: string, known: readonly Item[]): Column {
  const byName = Map.groupBy(known, ({ name }) => slug(name));
  const named = (name: string): Item[] => byName.get(slug(name)) ?? [];
  const find = (name: string): Item => named(name)[0] ?? refuse("KERNEL.Refused.unknownItem", { label: heading, name });
  const namesIn = (cell: string): string[] =>
    cell
      .split(named(cell).length ? "\n" : /[;,\n]/)
      .map(normalize)
      .filter((name) => name && !isNothing(name));
  const show = (items: unknown): string => (items as ItemData[]).map(({ name }) => name).join("; ");
  return {
    path: GIVEN,
    names: [heading],
    isList: true,
    show,
    read: (cell) => namesIn(cell).map((name) => copyOf(find(name))),
    write: (items) =>
      show((items as ItemData[]).filter((item) => named(item.name).some((one) => isSameItem(copyOf(one), item)))),
    couldName: ({ name, type }) => named(name).some((one) => one.type === type),
  };
}

/** One of some options. A word that is none of them is asked about, and gives nothing if the GM leaves it out. */
export function readWord(
  word: string,
  topic: string,
  options: Record<string, string>,
  reader: CellReader,
): string | undefined {
  const key = (slug(word) ? findChoice(word, options) : undefined) ?? reader.meaning({ topic, word, options });
  return key === LEFT_OUT ? undefined : key;
}

const unitsOfLength = (unit: LengthUnit): Units => lengthUnits(localize(`KERNEL.Import.Unit.${unit}`));

function readTick(cell: string, spec: Spec, topic: string, reader: CellReader): unknown {
  const ticked = catchRefusal(() => readValue(spec, cell, ""));
  if (!(ticked instanceof Refusal)) return ticked;
  const options = { yes: localize("KERNEL.yes"), no: localize("KERNEL.Import.no") };
  const answer = readWord(oneLine(cell), topic, options, reader);
  return answer && answer === "yes";
}

interface FieldOptions {
  prefix?: string;
  aliases?: string[];
  measure?: Column["measure"];
}

export function fieldColumn(
  model: ModelClass,
  path: string,
  {
    prefix = "system",
    aliases = ALIASES[path] ?? [],
    measure = path === "price" ? "money" : undefined,
  }: FieldOptions = {},
): Column {
  const spec = specAt(model.specs, path);
  if (!spec) throw new Error(`No field at ${path}`);
  const label = model.labelAt(path);
  const names = [localizeText(label), path, ...aliases];
  const typeSpec = path === "damage" ? model.specs.damageType : undefined;
  const types: TypeField | undefined =
    typeSpec?.kind === "choice"
      ? { column: fieldColumn(model, "damageType", { prefix }), options: optionsOf(typeSpec) }
      : undefined;
  const units =
    measure && measure !== "money"
      ? unitsOfLength(measure)
      : namedUnits([...model.units, path], measure && model.units.find((unit) => !unit.includes(" ")));
  return {
    path: `${prefix}.${path}`,
    names,
    measure,
    isText: spec.kind === "text",
    read(cell, reader) {
      if (isNothing(cell)) return initialOf(spec);
      switch (spec.kind) {
        case "integer": {
          const amount = readAmount(cell, label, units, reader);
          const value = spec.isLength ? toTenths(amount) : wholeOf(amount, label, measure === "money", reader);
          return withinBounds(value, label, spec, reader);
        }
        case "formula":
          return readFormula(cell, spec, label, reader, types);
        case "choice":
          return readWord(oneLine(cell), path, optionsOf(spec), reader);
        case "flag":
          return readTick(cell, spec, path, reader);
        default:
          return readValue(spec, cell, label);
      }
    },
    show: (value) => showValue(spec, value),
    write: (value) => (spec.kind === "flag" ? (value ? "yes" : "no") : value === "" ? "" : showValue(spec, value)),
  };
}

/** An import for each item type that has nothing but single values to import. */
export const plainImports = (items: Record<string, typeof ItemModel>): ImportKind[] =>
  Object.entries(items)
    .filter(([, model]) => !model.isInternal)
    .map(([type, model]) => itemImport(type, model, { name: localize(`TYPES.Item.${type}`) }));

/** A column for each of an item type's imported fields. */
export function itemImport(
  type: string,
  model: typeof ItemModel,
  example: Record<string, string>,
  extra: Column[] = [],
): ImportKind {
  const paths = model.importedFields.filter((path) => specAt(model.specs, path)?.kind !== "list");
  const fields = paths.map((path) => fieldColumn(model, path));
  return {
    documentName: "Item",
    type,
    example,
    columns: [
      nameColumn(),
      ...fields,
      ...(model.specs.area ? reachColumns(model) : []),
      ...(model.ruleWords ? [rulesColumn(model)] : []),
      ...extra,
      proseColumn("description"),
      pictureColumn(),
    ],
  };
}

const RANGES = { min: 0, max: LIMITS.pool };

function showArea(area: unknown): string {
  const { shape, size, width } = (isRecord(area) ? area : {}) as Partial<ItemArea>;
  return shape ? `${present([size, width]).join(" x ")} ${shape}` : "";
}

/** An area's numbers are in its column's unit, unless it names one. */
function areaIn(cell: string, units: Units, reader: CellReader): unknown {
  const hasUnit = normalize(cell)
    .match(/[\p{L}']+/gu)
    ?.some(metresIn);
  const worth = hasUnit ? 1 : (worthOf(reader.unit, units, reader) ?? 1);
  return parseArea(worth === 1 ? cell : cell.replace(/\d+(\.\d+)?/g, (size) => String(toTenths(Number(size) * worth))));
}

/** Columns for a range and an area in words. A spell keeps words that are no length as its note. */
export function reachColumns(model: typeof ItemModel, prefix = "system"): Column[] {
  const units = unitsOfLength(model.lengthUnit);
  const note = "reachNote" in model.specs ? fieldColumn(model, "reachNote", { prefix }) : undefined;
  const column = (
    path: string,
    label: Text,
    none: unknown,
    parse: (cell: string, reader: CellReader) => unknown,
  ): Omit<Column, "show"> => ({
    path: `${prefix}.${path}`,
    names: [localizeText(label), path],
    measure: model.lengthUnit,
    read(cell, reader) {
      const value = isNothing(cell) ? none : parse(cell, reader);
      if (value !== undefined) return value;
      if (!note) refuse("KERNEL.Refused.length", { label, text: oneLine(cell).slice(0, 40) });
      reader.also(note, oneLine(cell));
      return none;
    },
  });
  const label = i18nText("KERNEL.Item.FIELDS.range.label");
  const rangeIn = (cell: string, reader: CellReader): unknown => {
    const isBare = /^[\d.,]+$/.test(normalize(cell));
    if (!isBare && (note || !/\d/.test(cell))) return parseRange(cell);
    return withinBounds(toTenths(readAmount(cell, label, units, reader)), label, RANGES, reader);
  };
  const area = i18nText("KERNEL.Item.FIELDS.area.shape.label");
  return [
    { ...column("range", label, null, rangeIn), show: oneLine },
    { ...column("area", area, { shape: "" }, (cell, reader) => areaIn(cell, units, reader)), show: showArea },
  ];
}

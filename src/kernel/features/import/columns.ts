import type { Column, ImportKind } from "../../config/index.ts";
import { isSameItem, type ItemArea, type ItemModel, type Model, optionsOf, readValue } from "../../data/index.ts";
import {
  i18nText,
  initialOf,
  isRecord,
  normalize,
  oneLine,
  parseArea,
  parseRange,
  present,
  refuse,
  requireNoRange,
  slug,
  type Spec,
  specAt,
} from "../../rules/index.ts";
import { copyOf, type ItemData, localize, localizeText, plainText } from "../../utils/index.ts";
import { isNothing } from "./nothing.ts";
import { rulesColumn } from "./rules-column.ts";

const ALIASES: Record<string, string[]> = { price: ["cost"], damage: ["dmg"], quantity: ["qty"] };

type ModelClass = Pick<typeof Model, "specs" | "labelAt" | "units">;

/** "1,200 gold" and "$30" are prices as a book prints them. */
const withoutUnit = (cell: string, { units }: ModelClass): string =>
  normalize(cell).replace(new RegExp(`^\\p{Sc} ?|(?<=\\d) ?(${["\\p{Sc}", ...units].join("|")})\\.?$`, "iu"), "");

export function nameColumn(path = "name", heading = localize("KERNEL.name")): Column {
  return { path, names: [heading], read: (cell) => (isNothing(cell) ? undefined : oneLine(cell)), show: oneLine };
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
  const paragraphs = (cell: string): string =>
    cell
      .split("\n")
      .filter((line) => line.trim())
      .map((line) => `<p>${Handlebars.escapeExpression(line.trim())}</p>`)
      .join("");
  return {
    path: `system.${path}`,
    names: [localize("KERNEL.description"), path, "notes"],
    read: (cell) => (isNothing(cell) ? "" : paragraphs(cell)),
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

/** Foundry would refuse the whole document for a path that is no picture's. */
export const readPicture = (raw: unknown): string =>
  /\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)(\?.*)?$/i.test(oneLine(raw))
    ? oneLine(raw)
    : refuse("KERNEL.Refused.picture", { text: oneLine(raw).slice(0, 60) });

/** The path of the column that lists whole items for an actor to gain. */
export const GIVEN = "given";

/** Names of items in the sidebar and the compendiums. */
export function givenColumn(heading: string, known: readonly Item[]): Column {
  const find = (name: string): Item =>
    known.find((item) => slug(item.name) === slug(name)) ??
    refuse("KERNEL.Refused.unknownItem", { label: heading, name });
  const namesIn = (cell: string): string[] =>
    cell
      .split(known.some(({ name }) => slug(name) === slug(cell)) ? "\n" : /[;,\n]/)
      .map(normalize)
      .filter((name) => name && !isNothing(name));
  const show = (items: unknown): string => (items as ItemData[]).map(({ name }) => name).join("; ");
  return {
    path: GIVEN,
    names: [heading],
    show,
    read: (cell) => namesIn(cell).map((name) => copyOf(find(name))),
    write: (items) =>
      show(
        (items as ItemData[]).filter((item) =>
          known.some((one) => one.name === item.name && isSameItem(copyOf(one), item)),
        ),
      ),
  };
}

export function fieldColumn(
  model: ModelClass,
  path: string,
  { prefix = "system", aliases = ALIASES[path] ?? [] } = {},
): Column {
  const spec = specAt(model.specs, path);
  if (!spec) throw new Error(`No field at ${path}`);
  const label = model.labelAt(path);
  return {
    path: `${prefix}.${path}`,
    names: [localizeText(label), path, ...aliases],
    read(cell) {
      if (isNothing(cell)) return initialOf(spec);
      if (spec.kind === "formula") requireNoRange(cell);
      return readValue(spec, spec.kind === "integer" ? withoutUnit(cell, model) : cell, label);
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
      ...(model.specs.area ? reachColumns("reachNote" in model.specs) : []),
      ...(model.ruleWords ? [rulesColumn(model)] : []),
      ...extra,
      proseColumn("description"),
      pictureColumn(),
    ],
  };
}

/** Columns for a range and an area in words. With `keepsText`, what cannot be read is stored as it is, for the item to keep as a note. */
export function reachColumns(keepsText = false, prefix = "system"): Column[] {
  const column = (
    path: string,
    label: string,
    none: unknown,
    parse: (cell: string) => unknown,
    show: Column["show"],
  ): Column => ({
    path: `${prefix}.${path}`,
    names: [localize(label), path],
    read: (cell) =>
      isNothing(cell)
        ? none
        : (parse(cell) ??
          (keepsText
            ? oneLine(cell)
            : refuse("KERNEL.Refused.length", { label: i18nText(label), text: oneLine(cell) }))),
    show,
  });
  const showArea = (area: unknown): string => {
    const { shape, size, width } = (isRecord(area) ? area : {}) as Partial<ItemArea>;
    return shape ? `${present([size, width]).join(" x ")} ${shape}` : oneLine(area);
  };
  return [
    column("range", "KERNEL.Item.FIELDS.range.label", null, parseRange, oneLine),
    column("area", "KERNEL.Item.FIELDS.area.shape.label", { shape: "" }, parseArea, showArea),
  ];
}

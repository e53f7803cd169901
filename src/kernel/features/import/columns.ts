import type { Column, ImportKind } from "../../config/index.ts";
import { type ItemModel, type Model, optionsOf, readValue } from "../../data/index.ts";
import { initialOf, normalize, oneLine, requireNoRange, type Spec, specAt } from "../../rules/index.ts";
import { localize, localizeText } from "../../utils/index.ts";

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
  };
}

export function fieldColumn(
  model: ModelClass,
  path: string,
  { prefix = "system", aliases = [] as string[] } = {},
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
  const fields = paths.map((path) => fieldColumn(model, path, { aliases: path === "price" ? ["cost"] : [] }));
  return {
    documentName: "Item",
    type,
    example,
    columns: [nameColumn(), ...fields, ...extra, proseColumn("description")],
  };
}

/** What a printed table, or a spreadsheet's accounting format, puts in a cell that has no value. */
const NOTHING = /^(\p{Sc}? ?-+ ?\p{Sc}?|n\/a)$/iu;

export const isNothing = (cell: string): boolean => NOTHING.test(normalize(cell));

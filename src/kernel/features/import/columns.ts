import { say, words } from "../../language.ts";
import type { ItemModel } from "../../models/item-model.ts";
import { type Model, optionsOf, readValue } from "../../models/model.ts";
import { oneLine, tidy } from "../../rules/entry.ts";
import { requireNoRange } from "../../rules/formula.ts";
import { initialOf, type Spec, specAt } from "../../rules/spec.ts";
import { type Column, isNothing } from "./table.ts";

/** One kind of list that a GM can import. */
export interface ImportKind {
  documentName: "Actor" | "Item";
  type: string;
  columns: Column[];
  /** The template's one row, by path. */
  example: Record<string, string>;
  /** The item that a row gives an actor, as it is before the columns under `item.` fill it in. */
  item?: { name: string; type: string; img: string; system: object };
}

type ModelClass = Pick<typeof Model, "specs" | "labelAt">;

/** "1,200 gold" and "30 shells" are prices as a book prints them. */
const MONEY = /^\p{Sc} ?|(?<=\d) ?(\p{Sc}|gold( pieces)?|gp|g|shells?|credits?)\.?$/iu;

export function nameColumn(path = "name", heading = words("KERNEL.name")): Column {
  return { path, names: [heading], read: (cell) => (isNothing(cell) ? undefined : oneLine(cell)), show: oneLine };
}

/** Secret blocks are included, since the GM is shown what an import would replace. */
function wordsIn(html: unknown): string {
  const spaced = oneLine(html).replaceAll("</p>", "</p> ");
  return oneLine(new DOMParser().parseFromString(spaced, "text/html").body.textContent);
}

function showValue(spec: Spec, value: unknown): string {
  if (spec.kind === "flag") return words(value ? "KERNEL.yes" : "KERNEL.Import.no");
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
    names: [words("KERNEL.description"), path, "notes"],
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
    names: [say(label), path, ...aliases],
    read(cell) {
      if (isNothing(cell)) return initialOf(spec);
      if (spec.kind === "formula") requireNoRange(cell);
      return readValue(spec, spec.kind === "whole" ? tidy(cell).replace(MONEY, "") : cell, label);
    },
    show: (value) => showValue(spec, value),
  };
}

/** An import for each item type whose sheet holds nothing but single values. */
export const plainImports = (items: Record<string, typeof ItemModel>): ImportKind[] =>
  Object.entries(items)
    .filter(([, model]) => !model.isInternal)
    .map(([type, model]) => itemImport(type, model, { name: words(`TYPES.Item.${type}`) }));

/** A column for each single value on an item type's sheet. */
export function itemImport(
  type: string,
  model: typeof ItemModel,
  example: Record<string, string>,
  extra: Column[] = [],
): ImportKind {
  const paths = Object.values(model.form)
    .flat()
    .filter((path) => specAt(model.specs, path)?.kind !== "list" && !/^(equipped$|mod\.)/.test(path));
  const fields = paths.map((path) => fieldColumn(model, path, { aliases: path === "price" ? ["cost"] : [] }));
  return {
    documentName: "Item",
    type,
    example,
    columns: [nameColumn(), ...fields, ...extra, proseColumn("description")],
  };
}

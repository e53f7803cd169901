import type { ItemData } from "../../documents/writes.ts";
import { say, words } from "../../language.ts";
import type { ItemModel } from "../../models/item-model.ts";
import { type Model, readValue } from "../../models/model.ts";
import { isBlank, oneLine, tidy } from "../../rules/entry.ts";
import { refuse } from "../../rules/refusal.ts";
import { initialOf, specAt } from "../../rules/spec.ts";
import { phrase } from "../../rules/text.ts";
import type { Column } from "./table.ts";

/** One kind of list that a GM can import. */
export interface ImportKind {
  documentName: "Actor" | "Item";
  type: string;
  columns: Column[];
  /** The template's one row, by path. */
  example: Record<string, string>;
  /** The items that a row gives an actor, from its values under `items.`. */
  itemsOf?(values: Record<string, unknown>): ItemData[];
}

type ModelClass = Pick<typeof Model, "specs" | "labelAt">;

/** "1,200 gold" and "30 shells" are prices as a book prints them. */
const MONEY = /^[$€£] ?|(?<=\d) ?(gold( pieces)?|gp|g|shells?|credits?)\.?$/i;
/** What a printed table puts in a cell that has no value. */
const NOTHING = /^(-+|n\/a)$/i;

export function nameColumn(path = "name", heading = words("KERNEL.name")): Column {
  return {
    path,
    names: [heading],
    read: (cell) =>
      oneLine(cell) || (path === "name" ? refuse("KERNEL.Refused.empty", { label: phrase("KERNEL.name") }) : ""),
  };
}

/** A description's cell is text, whatever it looks like, and its lines become paragraphs. */
export function proseColumn(path: string): Column {
  const paragraphs = (cell: string): string =>
    cell
      .split("\n")
      .filter((line) => line.trim())
      .map((line) => `<p>${Handlebars.escapeExpression(line.trim())}</p>`)
      .join("");
  return { path: `system.${path}`, names: [words("KERNEL.description"), path, "notes"], read: paragraphs };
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
      if (isBlank(cell) || NOTHING.test(tidy(cell))) return initialOf(spec);
      return readValue(spec, spec.kind === "whole" ? tidy(cell).replace(MONEY, "") : cell, label);
    },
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

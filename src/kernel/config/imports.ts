import type { LengthUnit, Text } from "../rules/index.ts";
import type { ItemData } from "../utils/index.ts";

/** One kind of list that a GM can import. */
export interface ImportKind {
  documentName: "Actor" | "Item";
  type: string;
  columns: Column[];
  /** The template's one row, by path. */
  example: Record<string, string>;
  /** The items that a row can give an actor. */
  slots?: ItemSlot[];
}

/** One stored value that an import can set. */
export interface Field {
  /** Where the value goes in the document. The column that names it has the path "name". */
  path: string;
  /** The first is its label and the heading of the template; any of them is understood. */
  names: string[];
  /** The value in words, for the preview. */
  show(value: unknown): string;
}

export interface Column extends Field {
  /** Reads a cell that is not empty. */
  read(cell: string, reader: CellReader): unknown;
  /** What its numbers measure, where they can be written in another unit. */
  measure?: LengthUnit | "money";
  /** Any text will do, so the grid shows a cell as it is. */
  isText?: boolean;
  /** Its cell holds several things, so no part of it can stand for the whole. */
  isList?: boolean;
  /** It is the description, which other columns can be added to. */
  isProse?: boolean;
  /** For a list of items: whether a cell could name this one, and so can take it away. */
  couldName?(item: { name: string; type: string }): boolean;
  /** The cell for a stored value, where that is not how it is shown. */
  write?(value: unknown): string;
  /** It is a quicker way to type what another column holds, so an export leaves it out. */
  isShortForm?: boolean;
  /** The fields beneath its path, where one cell fills several. */
  parts?: Field[];
}

/** An item that some columns describe. */
export interface ItemSlot {
  /** What its columns' paths start with. */
  prefix: string;
  /** Tells it from the actor's other imported items when the row is imported again. */
  mark: string;
  /** The item before its columns fill it in. */
  blank: ItemData;
}

/** Something that the GM can have done to every cell of a column that has the same problem. */
export type Remedy =
  "roundUp" | "round" | "thousands" | "limit" | "dice" | "first" | "last" | "describe" | "empty" | "keep";

/** A word or a unit that means nothing here. It is asked about once, for all the rows that have it. */
export interface Question {
  /** The same word is asked about once for each topic. */
  topic: string;
  word: string;
  /** Without these, the answer is typed. */
  options?: Record<string, string>;
  /** Set for a unit, whose answer is how many of these one of it is. */
  measure?: string;
}

/** What a column can ask while it reads a cell. The first two refuse until the GM has answered. */
export interface CellReader {
  meaning(question: Question): string;
  allow(remedy: Remedy, problem: Text): void;
  /** Gives a value to another field, as "1d4 fire" does to the damage type. */
  also(column: Column, value: unknown): void;
  /** The unit of a number that states none. It is empty for the game's own. */
  unit: string;
}

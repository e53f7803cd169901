import type { ItemData } from "../utils/index.ts";

/** One kind of list that a GM can import. */
export interface ImportKind {
  documentName: "Actor" | "Item";
  type: string;
  columns: Column[];
  /** The template's one row, by path. */
  example: Record<string, string>;
  /** The items that a row can give an actor. */ slots?: ItemSlot[];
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
  read(cell: string): unknown;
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

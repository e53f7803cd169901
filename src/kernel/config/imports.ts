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
  /** The fields beneath its path, where one cell fills several. */
  parts?: Field[];
}

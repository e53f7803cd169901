/** A list as its file has it, before any cell is given a meaning. */

/** What a spreadsheet has put in a cell in place of what was typed. */
export type Fault = "date" | "error" | "formula";

export interface Line {
  /** As a spreadsheet would number it. */
  number: number;
  /** By column, from 0. It has no empty cell. */
  cells: ReadonlyMap<number, string>;
  faults?: ReadonlyMap<number, Fault>;
  /** In a text file, how many cells it has, with the empty ones. */
  width?: number;
  /** It has a quote that is not closed, so its quotes were read as text. */
  hasOpenQuote?: boolean;
}

export interface Sheet {
  name: string;
  /** In a workbook, about how many cells it fills. */
  size?: number;
  /** The lines that hold something. */
  lines(): Line[];
}

/** How far down a title may push the headings. */
export const HEADINGS_WITHIN = 30;
export const MOST_COLUMNS = 200;
/** Of a list that is imported in parts. */
export const MOST_ROWS = 25_000;

/** Column 0 is A, and column 26 is AA. */
export const letterOf = (column: number): string =>
  (column < 26 ? "" : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** The column of a letter, or of a cell's address such as B3. */
export const columnAt = (address: string): number =>
  Array.from(address.replace(/\d+$/, "")).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;

export const addressOf = (column: number, row: number): string => `${letterOf(column)}${row}`;

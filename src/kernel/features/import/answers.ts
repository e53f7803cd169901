import type { Question, Remedy } from "../../config/index.ts";
import { identityOf } from "./origin.ts";

/** All that a GM has said about a list. A column goes by its place from 0, and a row by its number. */
export interface Answers {
  /** The row that holds the headings, or 0 for none. */
  headingRow?: number;
  /** Which part of a list that is too long for one import, from 0. Without one, such a list is refused. */
  part?: number;
  /** The path of each column's field. An empty one leaves the column out. */
  columns?: Record<number, string>;
  /** Where a column has none here, its heading gives it. */
  units?: Record<number, string | undefined>;
  remedies?: Record<number, Remedy[]>;
  /** What was retyped, by addresses such as B3. */
  cells?: Record<string, string>;
  /** Whether a row is imported, where that is not the usual. */
  rows?: Record<number, boolean>;
  /** By `keyOf`. */
  words?: Record<string, string>;
}

export const keyOf = ({ topic, word }: Pick<Question, "topic" | "word">): string => `${topic}:${identityOf(word)}`;

/** The answer for a word that is to be left out. */
export const LEFT_OUT = "-";

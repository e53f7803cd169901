import { normalize } from "../../rules/index.ts";

/** What a printed table, or a spreadsheet's accounting format, puts in a cell that has no value. */
const NOTHING = /^(\p{Sc}? ?-+ ?\p{Sc}?|n\/a)$/iu;

export const isNothing = (cell: string): boolean => NOTHING.test(normalize(cell));

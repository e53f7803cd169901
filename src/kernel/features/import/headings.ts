/** Finds a list's headings, and guesses what each column is. */
import type { Column, ImportKind } from "../../config/index.ts";
import { LIMITS, metresIn, normalize, oneLine, present, range, refuse, slug } from "../../rules/index.ts";
import { localizeIfKey } from "../../utils/index.ts";
import type { Answers } from "./answers.ts";
import { HEADINGS_WITHIN, letterOf, type Line, MOST_COLUMNS, MOST_ROWS } from "./sheet.ts";

/** One of the list's own columns. */
export interface ListColumn {
  index: number;
  /** It is empty where the list gives none. */
  heading: string;
  /** Nothing, where it is left out. */
  column: Column | undefined;
  unit: string;
}

export interface Layout {
  headings: Line | undefined;
  /** What stands above the headings, such as a title. */
  above: Line[];
  /** The rows, as many at a time as one import takes, and those that are being imported. */
  parts: Line[][];
  body: Line[];
  columns: ListColumn[];
}

/** The path of the column that any number of a list's columns can be, to be added to the description. */
export const NOTES = "notes";

const SAMPLE = 50;
const NAME_LIKE = /^(\p{L}+[ _]?names?|title|items?|creatures?|monsters?)$/iu;
const COINS = /^([cseg]p|pp|gold|silver|copper|credits?)$/i;

export const kindName = ({ documentName, type }: ImportKind): string => localizeIfKey(`TYPES.${documentName}.${type}`);

/** "Range (ft)", "range_ft" and "Range in feet" are each Range, in feet. */
function split(heading: string): { stem: string; unit: string } {
  const text = normalize(heading).slice(0, 100);
  const [bracket = "", inside = ""] = /[([](?:in )?(.*)[)\]]/.exec(text) ?? [];
  if (bracket) return { stem: slug(text.replace(bracket, "")), unit: inside.trim() };
  const [, stem = "", unit = ""] = /^(.+?)(?:[ _,/]+(?:in[ _])?|(?<=\p{Ll})(?=\p{Lu}))(\p{L}+)\.?$/u.exec(text) ?? [];
  return unit && (metresIn(unit) || COINS.test(unit)) ? { stem: slug(stem), unit } : { stem: slug(text), unit: "" };
}

type Lookup = (heading: string) => Column | undefined;

function lookupIn(known: readonly Column[]): Lookup {
  const byKey = new Map(known.toReversed().flatMap((column) => column.names.map((name) => [slug(name), column])));
  return (heading) => byKey.get(slug(heading)) ?? byKey.get(split(heading).stem);
}

const isMostly = <One>(all: readonly One[], test: (one: One) => boolean): boolean =>
  all.filter(test).length > all.length / 2;
const startsAsNumber = (cell: string): boolean => /^\W{0,2}d?\d/i.test(cell);
const cellsAt = (lines: readonly Line[], index: number): string[] =>
  present(lines.slice(0, SAMPLE).map(({ cells }) => cells.get(index)));

/** The line with the most headings that are understood, or else a first line of words above numbers. */
function findHeadings(lines: readonly Line[], lookup: Lookup, isName: (heading: string) => boolean): Line | undefined {
  const top = lines.slice(0, HEADINGS_WITHIN);
  const widths = lines.slice(0, SAMPLE).map(({ cells }) => cells.size);
  const usual = widths.sort((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0;
  const first = top.find(({ cells }) => cells.size >= Math.min(usual, 2) && cells.size > usual / 2);
  const score = (line: Line): number => {
    const cells = [...line.cells.values()];
    const understood = new Set(present(cells.map(lookup)).map(({ path }) => path));
    const numbers = cells.filter(startsAsNumber).length;
    const sure = understood.size + Number(understood.has("name") || cells.some(isName));
    return sure > numbers && (sure > 1 || (line === first && !numbers)) ? sure : 0;
  };
  const scores = top.map(score);
  const best = Math.max(0, ...scores);
  if (best || !first) return top[scores.indexOf(best)];
  const below = lines.slice(lines.indexOf(first) + 1);
  const cells = [...first.cells];
  const isAboveNumbers = cells.some(([index]) => isMostly(cellsAt(below, index), startsAsNumber));
  return isAboveNumbers && cells.every(([, cell]) => !startsAsNumber(cell) && slug(cell)) ? first : undefined;
}

/** Where no heading says so, the names are the first column of differing words, and the damage is the first of dice. */
function guessByCells(
  columns: ListColumn[],
  body: Line[],
  known: readonly Column[],
  isFree: (one: ListColumn) => boolean,
) {
  const tests: Record<string, (cells: string[]) => boolean> = {
    name: (cells) => isMostly(cells, (cell) => /\p{L}{2}/u.test(cell)) && new Set(cells).size > cells.length / 2,
    "system.damage": (cells) => isMostly(cells, (cell) => /^\s*\d+d\d/i.test(cell)),
  };
  for (const [path, test] of Object.entries(tests)) {
    if (columns.some(({ column }) => column?.path === path)) continue;
    const found = columns.find((one) => isFree(one) && test(cellsAt(body, one.index)));
    if (found) found.column = known.find((column) => column.path === path);
  }
}

export function layoutOf(lines: readonly Line[], kind: ImportKind, known: readonly Column[], answers: Answers): Layout {
  const lookup = lookupIn(known);
  const isName = (heading: string): boolean =>
    !lookup(heading) &&
    (NAME_LIKE.test(normalize(heading)) || slug(heading).replace(/s$/, "") === slug(kindName(kind)));
  const { headingRow, part, columns: chosen = {}, units = {} } = answers;
  const headings =
    headingRow === undefined ? findHeadings(lines, lookup, isName) : lines.find(({ number }) => number === headingRow);
  const start = headings ? lines.indexOf(headings) : -1;
  const whole = lines.slice(start + 1);
  const max = part === undefined ? LIMITS.rows : MOST_ROWS;
  if (whole.length > max) refuse("KERNEL.Refused.rows", { count: whole.length, max });
  const parts = range(Math.ceil(whole.length / LIMITS.rows)).map((index) =>
    whole.slice(index * LIMITS.rows, (index + 1) * LIMITS.rows),
  );
  const body = parts[part ?? 0] ?? [];

  const used = new Set(headings?.cells.keys());
  for (const { cells } of whole) for (const index of cells.keys()) used.add(index);
  if (used.size > MOST_COLUMNS) refuse("KERNEL.Refused.columns", { count: used.size, max: MOST_COLUMNS });
  const filled = (index: number): number => cellsAt(whole, index).length;
  const columns = [...used]
    .sort((a, b) => a - b)
    .map((index): ListColumn => {
      const heading = oneLine(headings?.cells.get(index));
      const column = known.find(({ path }) => path === chosen[index]);
      return { index, heading, column, unit: units[index] ?? split(heading).unit };
    });

  const isFree = ({ index, column }: ListColumn): boolean => !column && !(index in chosen);
  const give = (one: ListColumn | undefined, column: Column | undefined): void => {
    if (one && isFree(one) && !columns.some((other) => other.column === column)) one.column = column;
  };
  for (const one of columns) give(one, lookup(one.heading));
  const nameLike = columns.filter((one) => isFree(one) && isName(one.heading));
  give(nameLike.sort((a, b) => filled(b.index) - filled(a.index))[0], lookup(known[0]?.names[0] ?? ""));
  guessByCells(columns, whole, known, isFree);
  return { headings, above: lines.slice(0, Math.max(0, start)), parts, body, columns };
}

export const titleOf = ({ heading, index }: ListColumn): string => heading || letterOf(index);

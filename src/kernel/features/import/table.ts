import Papa from "papaparse";
import type { Column } from "../../config/index.ts";
import {
  catchRefusal,
  i18nText,
  isBlank,
  LIMITS,
  normalize,
  oneLine,
  present,
  readWords,
  Refusal,
  refuse,
  slug,
} from "../../rules/index.ts";
import { isNothing } from "./nothing.ts";

export interface Row {
  name: string;
  /** The cells that state something, by path. An empty cell or a dash is not among them. */
  cells: Record<string, string>;
  /** What the cells mean, by path. An empty cell has no value. */
  values: Record<string, unknown>;
}

export interface Table {
  columns: Column[];
  /** Headings that mean nothing here. Their cells are not imported. */
  ignored: string[];
  /** Rows that hold only a name and stand above fuller ones, as "Melee weapons" does. */
  sections: string[];
  rows: Row[];
}

const DELIMITERS = ["\t", ",", ";", "|"];
/** How far down a title and its blank lines may push the headings. */
const HEADER_WITHIN = 30;
/** A row that is empty, a Markdown fence or rule, or a spreadsheet's note of its separator. */
const NO_DATA = /^([\s`:,-]*|sep=.)$/i;
const TOTAL = /^((grand |sub)?totals?|sum):?$/i;

/** A heading without its unit: "Price (gold)" is "Price". */
const headingKey = (heading: string): string => slug(heading.replace(/\(.*\)/, ""));

export const identityOf = (name: string): string => normalize(name).toLowerCase();

/** A spreadsheet copies `"Heavy" and dull` as it stands, so such a cell is given the quoting that a parser expects. */
function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  const cells = new RegExp(`("[^"]*(?:""[^"]*)*" *(?=[${delimiter}\\n]|$))|[^${delimiter}\\n]+`, "g");
  const quoted = text.replace(cells, (cell: string, wellQuoted?: string) => {
    const isProse = !wellQuoted && /^"[^"]*"/.test(cell);
    return isProse ? `"${cell.replaceAll('"', '""')}"` : cell;
  });
  return Papa.parse<string[]>(quoted, { delimiter, preview });
}

/** A spreadsheet would run such a cell as a formula. An export puts an apostrophe before it, which an import takes away. */
const FORMULA = /^(?!-\d+$)'*\s*[=+\-@\t\r]/;
const unguarded = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;

export const toCsv = (rows: (string | undefined)[][]): string => Papa.unparse(rows, { escapeFormulae: FORMULA });

const withPlainLines = (raw: string): string =>
  raw.includes("\0") ? refuse("KERNEL.Refused.encoding") : raw.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

/** What each heading is taken for. Where none is Name, the first such as "Spell Name" is. */
function guessColumns(headings: string[], byHeading: Map<string, Column>): (Column | undefined)[] {
  const columns = headings.map((heading) => byHeading.get(headingKey(heading)));
  const name = [...byHeading.values()].find(({ path }) => path === "name");
  const named = headings.findIndex(
    (heading, index) => !columns[index] && /^\p{L}+[ _]?name$/iu.test(normalize(heading)),
  );
  return named < 0 || columns.includes(name) ? columns : columns.with(named, name);
}

export interface Header {
  delimiter: string;
  row: number;
  headings: string[];
  guesses: (Column | undefined)[];
}

/** The delimiter and row at which the most headings are understood, or else the first of the widest. A title above them would fool a guess by counting alone. */
export function findHeader(raw: string, known: Column[]): Header {
  const text = withPlainLines(raw);
  const byHeading = new Map(
    known.toReversed().flatMap((column) => column.names.map((name) => [headingKey(name), column] as const)),
  );
  const candidates = DELIMITERS.flatMap((delimiter) =>
    parse(text, delimiter, HEADER_WITHIN).data.map((headings, row) => ({
      delimiter,
      row,
      headings,
      guesses: guessColumns(headings, byHeading),
    })),
  );
  const understood = ({ guesses }: Header): number => new Set(present(guesses)).size;
  const isNamed = ({ guesses }: Header): number => Number(guesses.some((column) => column?.path === "name"));
  const width = ({ headings }: Header): number => headings.filter(headingKey).length;
  const [best] = candidates.sort(
    (a, b) => isNamed(b) - isNamed(a) || (isNamed(a) ? understood(b) - understood(a) : width(b) - width(a)),
  );
  return best ?? refuse("KERNEL.Refused.noRows");
}

/** Reads pasted or opened text as a table, or refuses with the row and the cause. */
export function readTable(
  raw: string,
  header: Header,
  { keepsSections = false, columns = header.guesses } = {},
): Table {
  if (!columns.some((column) => column?.path === "name")) refuse("KERNEL.Refused.noHeader");
  const { data, errors } = parse(withPlainLines(raw), header.delimiter);
  const broken = errors.find(({ row = 0 }) => row >= header.row);
  if (broken) refuse("KERNEL.Refused.quotes", { row: (broken.row ?? 0) + 1 });

  const { headings } = header;
  const repeated = headings.find((_, index) => columns[index] && columns.indexOf(columns[index]) < index);
  if (repeated) refuse("KERNEL.Refused.repeatedColumn", { heading: normalize(repeated) });

  const isHeadings = (cells: string[]): boolean =>
    headings.every((heading, index) => headingKey(heading) === headingKey(cells[index] ?? ""));
  const body = data
    .map((cells, index) => ({ cells, row: index + 1 }))
    .slice(header.row + 1)
    .filter(({ cells }) => !NO_DATA.test(normalize(cells.join())) && !isHeadings(cells));
  if (body.length > LIMITS.rows) refuse("KERNEL.Refused.rows", { count: body.length, max: LIMITS.rows });
  if (!body.length) refuse("KERNEL.Refused.noRows");

  const nameAt = columns.findIndex((column) => column?.path === "name");
  const isBare = ({ cells }: { cells: string[] }): boolean =>
    cells.every((cell, index) => index === nameAt || isBlank(cell));
  const lastFull = body.findLastIndex((line) => !isBare(line));
  const sections = new Set(body.filter((line, index) => index < lastFull && isBare(line)));

  const seen = new Map<string, number>();
  const rows = body
    .filter((line) => keepsSections || !sections.has(line))
    .map(({ cells, row }) => {
      const result = catchRefusal(() => readRow(cells, headings, columns));
      if (result instanceof Refusal) refuse("KERNEL.Refused.row", { row, cause: result.text });
      if (TOTAL.test(result.name)) refuse("KERNEL.Refused.totalRow", { row, name: result.name });
      const first = seen.get(identityOf(result.name));
      if (first) refuse("KERNEL.Refused.repeatedName", { row, first, name: result.name });
      seen.set(identityOf(result.name), row);
      return result;
    });
  return {
    rows,
    sections: [...sections].map(({ cells }) => oneLine(cells[nameAt])),
    columns: columns.filter((column) => column !== undefined),
    ignored: headings.filter((heading, index) => normalize(heading) && !columns[index]).map(normalize),
  };
}

function readRow(cells: string[], headings: string[], columns: (Column | undefined)[]): Row {
  // An unquoted "1,200" splits in two and shifts every later cell, which would import wrong numbers.
  if (cells.slice(headings.length).some((cell) => normalize(cell))) refuse("KERNEL.Refused.extraCells");
  const filled = columns.flatMap((column, index) => {
    const cell = unguarded(cells[index] ?? "");
    return column && !isBlank(cell) ? { column, cell } : [];
  });
  const damaged = filled.find(({ cell }) => cell.includes("\uFFFD"));
  if (damaged) refuse("KERNEL.Refused.lostCharacter", { label: damaged.column.names[0] ?? "" });
  const values = Object.fromEntries(filled.map(({ column, cell }) => [column.path, column.read(cell)]));
  const stated = filled.filter(({ cell }) => !isNothing(cell));
  return {
    name: readWords(values.name, i18nText("KERNEL.name")),
    cells: Object.fromEntries(stated.map(({ column, cell }) => [column.path, oneLine(cell)])),
    values,
  };
}

export const templateOf = (columns: Column[], example: Record<string, string>): string =>
  toCsv([columns.map(({ names }) => names[0]), columns.map(({ path }) => example[path] ?? "")]);

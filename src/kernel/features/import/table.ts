import Papa from "papaparse";
import { oneLine, plain, tidy } from "../../rules/entry.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal, refuse, tried } from "../../rules/refusal.ts";

export interface Column {
  /** Where the value goes in the new document. The column that names it has the path "name". */
  path: string;
  /** The first is the heading of the template; any of them is understood. */
  names: string[];
  read(cell: string): unknown;
}

export interface Table {
  columns: Column[];
  /** Headings that mean nothing here. Their cells are not imported. */
  ignored: string[];
  rows: { name: string; cells: string[]; values: Record<string, unknown> }[];
}

const DELIMITERS = ["\t", ",", ";", "|"];
/** How far down a title and its blank lines may push the headings. */
const HEADER_WITHIN = 30;
/** A row that is empty, a Markdown fence or rule, or a spreadsheet's note of its separator. */
const NO_DATA = /^([\s`:,-]*|sep=.)$/i;
const TOTAL = /^((grand |sub)?totals?|sum):?$/i;

/** A heading without its unit: "Price (gold)" is "Price". */
const headingKey = (heading: string): string => plain(heading.replace(/\(.*\)/, ""));

export const identityOf = (name: string): string => tidy(name).toLowerCase();

/** The delimiter and row at which the most headings are understood. A title above them would fool a guess by counting. */
function findHeader(
  text: string,
  columnFor: (heading: string) => Column | undefined,
): { delimiter: string; row: number } {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, preview: HEADER_WITHIN }).data.map((cells, row) => {
      const known = cells.flatMap((cell) => columnFor(cell) ?? []);
      return { delimiter, row, score: known.some(({ path }) => path === "name") ? new Set(known).size : 0 };
    }),
  );
  const best = candidates.reduce((first, other) => (other.score > first.score ? other : first), {
    delimiter: "",
    row: 0,
    score: 0,
  });
  return best.score ? best : refuse("KERNEL.Refused.noHeader");
}

/** Reads pasted or opened text as a table, or refuses with the row and the cause. */
export function readTable(raw: string, known: Column[]): Table {
  const text = raw.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  if (text.includes("\uFFFD") || text.includes("\0")) refuse("KERNEL.Refused.encoding");
  const byHeading = new Map(
    known.toReversed().flatMap((column) => column.names.map((name) => [headingKey(name), column] as const)),
  );
  const columnFor = (heading: string): Column | undefined => byHeading.get(headingKey(heading));
  const header = findHeader(text, columnFor);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: header.delimiter });
  const broken = errors.find(({ row = 0 }) => row >= header.row);
  if (broken) refuse("KERNEL.Refused.quotes", { row: (broken.row ?? 0) + 1 });

  const headings = data[header.row] ?? [];
  const columns = headings.map(columnFor);
  const repeated = headings.find((_, index) => columns[index] && columns.indexOf(columns[index]) < index);
  if (repeated) refuse("KERNEL.Refused.repeatedColumn", { heading: tidy(repeated) });

  const isHeadings = (cells: string[]): boolean =>
    headings.every((heading, index) => headingKey(heading) === headingKey(cells[index] ?? ""));
  const body = data
    .map((cells, index) => ({ cells, row: index + 1 }))
    .slice(header.row + 1)
    .filter(({ cells }) => !NO_DATA.test(tidy(cells.join())) && !isHeadings(cells));
  if (body.length > LIMITS.rows) refuse("KERNEL.Refused.rows", { count: body.length, max: LIMITS.rows });
  if (!body.length) refuse("KERNEL.Refused.noRows");

  const seen = new Map<string, number>();
  const rows = body.map(({ cells, row }) => {
    const result = tried(() => readRow(cells, headings, columns));
    if (result instanceof Refusal) refuse("KERNEL.Refused.row", { row, cause: result.text });
    if (TOTAL.test(result.name)) refuse("KERNEL.Refused.totalRow", { row, name: result.name });
    const first = seen.get(identityOf(result.name));
    if (first) refuse("KERNEL.Refused.repeatedName", { row, first, name: result.name });
    seen.set(identityOf(result.name), row);
    return result;
  });
  return {
    rows,
    columns: columns.filter((column) => column !== undefined),
    ignored: headings.filter((heading) => tidy(heading) && !columnFor(heading)).map(tidy),
  };
}

function readRow(cells: string[], headings: string[], columns: (Column | undefined)[]): Table["rows"][number] {
  // An unquoted "1,200" splits in two and shifts every later cell, which would import wrong numbers.
  if (cells.slice(headings.length).some((cell) => tidy(cell))) refuse("KERNEL.Refused.extraCells");
  const read = columns.flatMap((column, index) => (column ? { column, cell: cells[index] ?? "" } : []));
  const values = Object.fromEntries(read.map(({ column, cell }) => [column.path, column.read(cell)]));
  return { name: String(values.name), cells: read.map(({ cell }) => oneLine(cell)), values };
}

export const templateOf = (columns: Column[], example: Record<string, string>): string =>
  Papa.unparse([columns.map(({ names }) => names[0]), columns.map(({ path }) => example[path] ?? "")]);

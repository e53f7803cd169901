/** Text whose cells are set apart by tabs, commas, semicolons or bars. */
import Papa from "papaparse";
import { isBlank, normalize, refuse } from "../../rules/index.ts";
import { type Line, MOST_ROWS } from "./sheet.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
/** How many lines decide the delimiter. */
const SAMPLE = 200;
/** After this many lines with stray quotes, each line is parsed alone, since every such line makes the parser read to the end. */
const MOST_STRAY = 50;
/** A row that is empty, a Markdown fence or rule, or a spreadsheet's note of its separator. */
const NO_DATA = /^([\s`:,-]*|sep=.?,*)$/i;

/** A spreadsheet would run such a cell as a formula. An export puts an apostrophe before it, which an import takes away. */
const FORMULA = /^(?!-\d+$)'*\s*[=+\-@\t\r]/;
const unguarded = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;

export const toCsv = (rows: (string | undefined)[][]): string => Papa.unparse(rows, { escapeFormulae: FORMULA });

/** The one that splits the most lines, and the most of them alike. The parser's own guess is misled by a title. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const split = Papa.parse<string[]>(text, { delimiter, preview: SAMPLE }).data.filter(({ length }) => length > 1);
    const alike = [...Map.groupBy(split, ({ length }) => length).values()].map(({ length }) => length);
    return split.length + Math.max(0, ...alike);
  });
  const best = Math.max(...scores);
  return (best && DELIMITERS[scores.indexOf(best)]) || "\t";
}

interface Parsed {
  cells: string[];
  hasOpenQuote?: boolean;
}

/** A line whose quoting the parser rejects, such as `"Heavy" and dull`, is taken as it stands, and swallows no other. */
function parse(text: string, delimiter: string): Parsed[] {
  const records: Parsed[] = [];
  const lineEnd = (from: number): number => (text.includes("\n", from) ? text.indexOf("\n", from) : text.length);
  for (let at = 0, strays = 0; at < text.length;) {
    const start = at;
    const end = strays < MOST_STRAY ? text.length : lineEnd(start);
    let stray: number | undefined;
    if (start === end) records.push({ cells: [] });
    Papa.parse<string[]>(text.slice(start, end), {
      delimiter,
      newline: "\n",
      step({ data, errors, meta }, parser) {
        if (errors.length) {
          stray = at;
          return parser.abort();
        }
        records.push({ cells: data });
        at = start + meta.cursor;
      },
    });
    at = (stray === undefined ? end : lineEnd(stray)) + 1;
    if (stray === undefined) continue;
    const cells = text.slice(stray, at - 1).split(delimiter);
    records.push({ cells, hasOpenQuote: cells.some((cell) => /^"[^"]*$/.test(cell)) });
    strays++;
  }
  return records;
}

export function linesIn(raw: string): Line[] {
  if (raw.includes("\0")) refuse("KERNEL.Refused.encoding");
  const text = raw.replace(/\r\n?/g, "\n");
  // Cells may hold line breaks, so only far too many lines are refused before they are parsed.
  const count = text.match(/^.*\w/gm)?.length ?? 0;
  if (count > 8 * MOST_ROWS) refuse("KERNEL.Refused.rows", { count, max: MOST_ROWS });
  return parse(text, delimiterOf(text)).flatMap(({ cells, hasOpenQuote }, index) => {
    if (NO_DATA.test(normalize(cells.join()))) return [];
    const filled = cells.flatMap((cell, column) =>
      !/\w/.test(cell) && (!cell || isBlank(cell)) ? [] : [[column, unguarded(cell)] as const],
    );
    return { number: index + 1, cells: new Map(filled), width: cells.length, hasOpenQuote };
  });
}

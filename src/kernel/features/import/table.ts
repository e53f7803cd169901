/** Reads every row of a list, and marks each problem where it is. */
import type { Column, ImportKind } from "../../config/index.ts";
import { i18nText, isBlank, oneLine, same, type Text } from "../../rules/index.ts";
import { addressOf, type Line } from "./sheet.ts";
import { type Answers, keyOf } from "./answers.ts";
import { NO_SETTINGS, readCell, type Reading, type Settings } from "./cells.ts";
import { damageColumnOf, diceIn, knownColumns } from "./extra-columns.ts";
import { type Layout, layoutOf, type ListColumn, NOTES } from "./headings.ts";
import { isNothing } from "./nothing.ts";
import { type Exported, identityOf } from "./origin.ts";
import { OTHER, type OtherFields } from "./other-fields.ts";

export interface Cell extends Partial<Reading> {
  /** As the list has it, or as it was retyped. */
  text: string;
}

/** Why a row is not imported unless the GM asks for it. */
export type Aside = "section" | "headings" | "total" | "comment";

/** A problem of a whole row. */
export type RowProblem = "noName" | "repeated" | "extraCells" | "openQuote";

export interface Row {
  line: Line;
  name: string;
  /** By the list's column. */
  shown: Map<number, Cell>;
  /** The cells that state something, by path. An empty cell or a dash is not among them. */
  cells: Record<string, string>;
  /** What the cells mean, by path. An empty cell has no value. */
  values: Record<string, unknown>;
  aside?: Aside;
  problem?: { kind: RowProblem; text: Text };
  state: "ready" | "marked" | "skipped";
}

export interface Table {
  layout: Layout;
  /** The fields that the rows can give values to. */
  columns: Column[];
  rows: Row[];
}

const COMMENT = /^(#+(\s|$)|\/\/)/;
const TOTAL = /^((grand |sub)?totals?|sum):?$/i;

function asideOf(
  { line: { cells }, name, values }: Row,
  { headings }: Layout,
  isAboveFuller: boolean,
): Aside | undefined {
  const repeats = (line: Line): boolean =>
    cells.size === line.cells.size && [...cells].every(([index, cell]) => cell === line.cells.get(index));
  if (headings && repeats(headings)) return "headings";
  if (values[OTHER]) return undefined;
  if (TOTAL.test(name)) return "total";
  if (COMMENT.test(cells.get(0) ?? "")) return "comment";
  return cells.size === 1 && isAboveFuller ? "section" : undefined;
}

class TableReader {
  readonly #kind: ImportKind;
  readonly #layout: Layout;
  readonly #answers: Answers;
  readonly #answerTo: Settings["answerTo"];
  /** A list has the same few prices and dice over and over. */
  readonly #readings = new Map<string, Reading>();
  readonly columns: Map<string, Column>;

  constructor(kind: ImportKind, layout: Layout, answers: Answers, answerTo: Settings["answerTo"]) {
    this.#kind = kind;
    this.#layout = layout;
    this.#answers = answers;
    this.#answerTo = answerTo;
    const own = layout.columns.flatMap(({ column }) => (column && !/^(notes$|dice\.)/.test(column.path) ? column : []));
    this.columns = new Map(own.map((column) => [column.path, column]));
  }

  #cellAt(line: Line, { index, column, unit }: ListColumn): Cell | undefined {
    const retyped = this.#answers.cells?.[addressOf(index, line.number)];
    const text = retyped ?? line.cells.get(index) ?? "";
    if (isBlank(text)) return undefined;
    if (!column) return { text };
    const fault = retyped === undefined ? line.faults?.get(index) : undefined;
    const key = `${index} ${fault} ${text}`;
    const remedies = this.#answers.remedies?.[index] ?? [];
    const settings = { unit: column.measure ? unit : "", remedies, answerTo: this.#answerTo };
    const reading = this.#readings.get(key) ?? readCell(column, text, settings, fault);
    this.#readings.set(key, reading);
    return { ...reading, text };
  }

  #set(row: Row, column: Column, value: unknown, text: string): void {
    if (!this.columns.has(column.path)) this.columns.set(column.path, column);
    row.values[column.path] = value;
    row.cells[column.path] = oneLine(text);
  }

  /** What a cell gives to another field must agree with that field's own cell. */
  #addImplied(row: Row, cell: Cell): void {
    for (const [column, value] of cell.also ?? []) {
      const stated = row.cells[column.path] ? row.values[column.path] : undefined;
      const joined = column.isText && stated ? `${oneLine(stated)}; ${oneLine(value)}` : value;
      if (column.isText || !stated || same(stated, value)) this.#set(row, column, joined, column.show(joined));
      else {
        const data = { label: column.names[0] ?? "", first: column.show(value), second: column.show(stated) };
        cell.problem = { text: i18nText("KERNEL.Import.Problem.disagrees", data), remedies: [] };
      }
    }
  }

  #addDice(row: Row): void {
    const part = this.#layout.columns.find(
      ({ column, index }) => column?.path.startsWith("dice.") && row.shown.has(index),
    );
    const damage = part && damageColumnOf(this.#kind);
    const dice = damage && diceIn(row.values, row.values[damage.path]);
    const cell = part && row.shown.get(part.index);
    if (!dice || !cell) return;
    const { value, problem } = readCell(damage, dice, NO_SETTINGS);
    if (problem) cell.problem = { ...problem, remedies: [] };
    else this.#set(row, damage, value, dice);
  }

  #addNotes(row: Row, notes: string[]): void {
    const prose = notes.length ? this.#kind.columns.find(({ isProse }) => isProse) : undefined;
    if (!prose) return;
    const text = notes.join("\n");
    const { value } = readCell(prose, text.replaceAll("\uFFFD", "?"), NO_SETTINGS);
    this.#set(row, prose, oneLine(row.values[prose.path]) + oneLine(value), `${row.cells[prose.path] ?? ""} ${text}`);
  }

  read(line: Line): Row {
    const row: Row = { line, name: "", shown: new Map(), cells: {}, values: {}, state: "ready" };
    const notes: string[] = [];
    for (const one of this.#layout.columns) {
      const cell = this.#cellAt(line, one);
      const { column, heading } = one;
      if (cell) row.shown.set(one.index, cell);
      if (!cell || !column) continue;
      const isNote = column.path === NOTES ? cell.value !== undefined : cell.used?.includes("describe");
      const label = heading || (column.path === NOTES ? "" : column.names[0]);
      if (isNote) notes.push(label ? `${label}: ${cell.text.trim()}` : cell.text);
      if (column.path === "name" && !isNothing(cell.text)) row.name = oneLine(cell.text);
      if (cell.value === undefined || column.path === NOTES) continue;
      row.values[column.path] = cell.value;
      if (!isNothing(cell.text)) row.cells[column.path] = oneLine(cell.text);
    }
    for (const cell of row.shown.values()) this.#addImplied(row, cell);
    this.#addDice(row);
    this.#addNotes(row, notes);
    return row;
  }
}

/** An unquoted "1,200" splits in two and shifts every later cell, which would import wrong numbers. */
export function extraColumnsOf({ line, shown }: Row, { headings }: Layout, { columns = {} }: Answers): number[] {
  const width = headings?.width ?? Infinity;
  return (line.width ?? 0) > width ? [...shown.keys()].filter((index) => index >= width && !(index in columns)) : [];
}

/** What an export has said about the entry that a row came from. */
export const exportedOf = ({ values }: Row): Exported | undefined =>
  (values[OTHER] as OtherFields | undefined)?.holders[""]?.entry;

/** An export's rows say which entry each is, so two of them may bear one name. */
function identityOfRow(row: Row): string {
  const entry = exportedOf(row);
  return `${identityOf(row.name)}\n${entry && identityOf(entry.name) === identityOf(row.name) ? entry.id : ""}`;
}

/** The row of each name in the parts before this one, whose entries this part would otherwise overwrite. */
function namesInEarlierParts(
  { parts, columns }: Layout,
  { part = 0, cells = {}, rows = {} }: Answers,
): Map<string, number> {
  const index = columns.find(({ column }) => column?.path === "name")?.index ?? 0;
  const lines = parts
    .slice(0, part)
    .flat()
    .filter(({ number }) => rows[number] !== false);
  const nameIn = (line: Line): string => cells[addressOf(index, line.number)] ?? line.cells.get(index) ?? "";
  return new Map(lines.toReversed().map((line) => [`${identityOf(nameIn(line))}\n`, line.number]));
}

interface TableOptions {
  answerTo?: Settings["answerTo"];
  /** The same list before some cells were retyped or some rows skipped. Its other rows need no second reading. */
  earlier?: Table;
}

export function readTable(
  lines: readonly Line[],
  kind: ImportKind,
  answers: Answers = {},
  { answerTo = (question) => answers.words?.[keyOf(question)], earlier }: TableOptions = {},
): Table {
  const layout = earlier?.layout ?? layoutOf(lines, kind, knownColumns(kind), answers);
  const reader = new TableReader(kind, layout, answers, answerTo);
  const lastFull = layout.body.findLastIndex(({ cells }) => cells.size > 1);
  const seen = namesInEarlierParts(layout, answers);
  const retyped = new Set(Object.keys(answers.cells ?? {}).map((address) => Number(address.replace(/^\D+/, ""))));
  for (const column of earlier?.columns ?? []) reader.columns.set(column.path, column);
  const rows = layout.body.map((line, place) => {
    const known = retyped.has(line.number) ? undefined : earlier?.rows[place];
    const row: Row = known ? { ...known, problem: undefined, state: "ready" } : reader.read(line);
    const asked = answers.rows?.[line.number];
    row.aside = asideOf(row, layout, place < lastFull);
    if (!(asked ?? !row.aside)) return { ...row, state: "skipped" as const };

    const identity = identityOfRow(row);
    const first = seen.get(identity);
    const problems: [RowProblem, unknown][] = [
      ["openQuote", line.hasOpenQuote && !asked],
      ["extraCells", extraColumnsOf(row, layout, answers).length],
      ["noName", !row.name],
      ["repeated", first],
    ];
    const [problem] = problems.find(([, isThere]) => isThere) ?? [];
    const text = i18nText(`KERNEL.Import.Problem.${problem}`, { first: String(first) });
    if (problem) row.problem = { kind: problem, text };
    if (!first) seen.set(identity, line.number);
    if (problem || [...row.shown.values()].some((cell) => cell.problem)) row.state = "marked";
    return row;
  });
  return { layout, rows, columns: [...reader.columns.values()] };
}

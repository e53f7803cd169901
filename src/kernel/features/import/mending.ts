/** What each of the grid's controls adds to the answers. */
import type { Remedy } from "../../config/index.ts";
import { recordOf } from "../../rules/index.ts";
import type { Answers } from "./answers.ts";
import { NOTES } from "./headings.ts";
import { identityOf } from "./origin.ts";
import { addressOf } from "./sheet.ts";
import { extraColumnsOf, type Row, type Table } from "./table.ts";

type Mend = (answers: Answers, table: Table, what: string[]) => Answers;

export const REMEDIES: Remedy[] = [
  "roundUp",
  "round",
  "thousands",
  "limit",
  "dice",
  "first",
  "last",
  "describe",
  "empty",
  "keep",
];

const withRows = (answers: Answers, rows: readonly Row[], isTaken: boolean): Answers => ({
  ...answers,
  rows: { ...answers.rows, ...Object.fromEntries(rows.map(({ line }) => [line.number, isTaken])) },
});

const withColumns = (answers: Answers, columns: readonly number[], path: string): Answers => ({
  ...answers,
  columns: { ...answers.columns, ...recordOf(columns.map(String), () => path) },
});

const having = ({ rows }: Table, kind: string): Row[] => rows.filter(({ problem }) => problem?.kind === kind);

/** The second Club becomes "Club (2)". */
const numberRepeats: Mend = (answers, table) => {
  const column = table.layout.columns.find((one) => one.column?.path === "name")?.index ?? 0;
  const listed = table.layout.parts.flat().map(({ cells }) => cells.get(column) ?? "");
  const taken = new Set([...listed, ...Object.values(answers.cells ?? {})].map(identityOf));
  const next = new Map<string, number>();
  const names = having(table, "repeated").map(({ name, line }) => {
    let copy = next.get(identityOf(name)) ?? 2;
    while (taken.has(identityOf(`${name} (${copy})`))) copy++;
    next.set(identityOf(name), copy + 1);
    return [addressOf(column, line.number), `${name} (${copy})`] as const;
  });
  return { ...answers, cells: { ...answers.cells, ...Object.fromEntries(names) } };
};

const remedy =
  (name: Remedy): Mend =>
  (answers, _table, [column = ""]) => ({
    ...answers,
    remedies: { ...answers.remedies, [column]: [...(answers.remedies?.[Number(column)] ?? []), name] },
  });

/** By the first word of an offer's key. */
export const MENDS: Record<string, Mend | undefined> = {
  ...recordOf(REMEDIES, remedy),
  takeBack: (answers, _table, [column = "", name]) => ({
    ...answers,
    remedies: { ...answers.remedies, [column]: answers.remedies?.[Number(column)]?.filter((one) => one !== name) },
  }),
  skipRow: (answers, _table, [row = ""]) => ({ ...answers, rows: { ...answers.rows, [row]: false } }),
  keepRow: (answers, _table, [row = ""]) => ({ ...answers, rows: { ...answers.rows, [row]: true } }),
  keepAside: (answers, { rows }, [kind]) =>
    withRows(
      answers,
      rows.filter(({ aside, line }) => aside === kind && answers.rows?.[line.number] === undefined),
      true,
    ),
  noName: (answers, table) => withRows(answers, having(table, "noName"), false),
  openQuote: (answers, table) => withRows(answers, having(table, "openQuote"), true),
  repeated: numberRepeats,
  extraCells: (answers, table) =>
    withColumns(
      answers,
      having(table, "extraCells").flatMap((row) => extraColumnsOf(row, table.layout, answers)),
      "",
    ),
  addNotes: (answers, { layout }) =>
    withColumns(
      answers,
      layout.columns.flatMap(({ column, index }) => (column ? [] : index)),
      NOTES,
    ),
};

/** A field has one column, so the one that had it is left out. Remedies are for the field that they were chosen for. */
export function withField(answers: Answers, { layout }: Table, index: number, path: string, unit?: string): Answers {
  const rivals = layout.columns.filter(({ column }) => column?.path === path && path !== NOTES).map((one) => one.index);

  return {
    ...withColumns(withColumns(answers, rivals, ""), [index], path),
    units: { ...answers.units, [index]: unit },
    remedies: rivals.includes(index) ? answers.remedies : { ...answers.remedies, [index]: [] },
  };
}

/** An import with no window. A macro gives the answers that the grid would ask for. */
import type { Question } from "../../config/index.ts";
import {
  flagReaders,
  i18nText,
  ifGiven,
  isRecord,
  listOf,
  oneLine,
  readChoice,
  readEach,
  readInteger,
  recordOf,
  refuse,
  slug,
} from "../../rules/index.ts";
import { localizeText } from "../../utils/index.ts";
import { type Answers, LEFT_OUT } from "./answers.ts";
import { requireRows } from "./draft.ts";
import { knownColumns } from "./extra-columns.ts";
import { sheetOfText } from "./files.ts";
import { kindName, layoutOf } from "./headings.ts";
import { REMEDIES } from "./mending.ts";
import { identityOf } from "./origin.ts";
import { type Counts, importKinds, importRows, review } from "./review.ts";
import { columnAt, letterOf } from "./sheet.ts";
import type { Store } from "./plan.ts";
import { readTable, type Table } from "./table.ts";

const ROW_NUMBERS = { min: 0, max: Number.MAX_SAFE_INTEGER };
const MOST_NAMED = 10;

const readRow = (raw: unknown): number => readInteger(raw, i18nText("KERNEL.Import.rows"), ROW_NUMBERS);
const readRows = (raw: unknown): number[] => listOf(raw ?? []).map(readRow);
const pairsIn = (raw: unknown = {}): [string, unknown][] =>
  isRecord(raw) ? Object.entries(raw) : refuse("KERNEL.Import.pairs");

/** A macro has no grid to mark them in, so it is told of the problems together. */
function requireNoProblems({ rows }: Table): void {
  const problems = rows
    .filter(({ state }) => state === "marked")
    .flatMap(({ line, problem, shown }) =>
      [problem, ...[...shown.values()].map((cell) => cell.problem)].flatMap((one) =>
        one ? i18nText("KERNEL.Refused.row", { row: String(line.number), cause: one.text }) : [],
      ),
    );
  if (problems.length)
    refuse("KERNEL.Import.problems", {
      count: problems.length,
      causes: problems.slice(0, MOST_NAMED).map(localizeText).join(" "),
    });
}

export async function importForMacro(store: Store, type: unknown, text: unknown, options: unknown): Promise<Counts> {
  const kinds = await importKinds();
  const label = i18nText("KERNEL.Import.kind");
  const chosen = readChoice(type, label, Object.fromEntries(kinds.map((one) => [one.type, kindName(one)])));
  const kind = kinds.find((one) => one.type === chosen) ?? refuse("KERNEL.Refused.nothingChosen");
  const given = readEach(options, {
    headingRow: ifGiven(readRow),
    ...recordOf(["columns", "units", "remedies", "cells", "words"], () => pairsIn),
    skip: readRows,
    keep: readRows,
    folder: oneLine,
    ...flagReaders("shown", "replaceEdits"),
  });
  const lines = sheetOfText(typeof text === "string" ? text : "").lines();
  const known = knownColumns(kind);
  const { headingRow } = given;
  const { columns } = layoutOf(lines, kind, known, { headingRow });
  const byColumn = <Value>(pairs: [string, unknown][], read: (raw: unknown) => Value): Record<number, Value> =>
    Object.fromEntries(
      pairs.map(([name, raw]) => {
        const column =
          columns.find(({ heading }) => slug(heading) === slug(name)) ??
          columns.find(({ index }) => letterOf(index) === name) ??
          refuse("KERNEL.Import.noColumn", { text: name });
        return [column.index, read(raw)];
      }),
    );
  const fields = Object.fromEntries(known.map(({ path, names }) => [path, names[0] ?? path]));
  const remedies = recordOf(REMEDIES, (name) => name);
  const readAddress = (address: string): string =>
    /^[A-Z]+\d+$/.test(address) && columns.some(({ index }) => index === columnAt(address))
      ? address
      : refuse("KERNEL.Import.noColumn", { text: address });
  const answers: Answers = {
    headingRow,
    columns: byColumn(given.columns, (raw) => (oneLine(raw) ? readChoice(raw, "columns", fields) : "")),
    units: byColumn(given.units, oneLine),
    remedies: byColumn(given.remedies, (raw) => listOf(raw).map((one) => readChoice(one, "remedies", remedies))),
    cells: Object.fromEntries(given.cells.map(([address, cell]) => [readAddress(address), String(cell)])),
    rows: { ...recordOf(given.keep.map(String), () => true), ...recordOf(given.skip.map(String), () => false) },
  };
  const words = new Map(given.words.map(([word, answer]) => [identityOf(word), oneLine(answer)]));
  const answerTo = ({ word, options: choices }: Question): string | undefined => {
    const answer = words.get(identityOf(word));
    return answer && answer !== LEFT_OUT && choices ? readChoice(answer, word, choices) : answer;
  };

  const table = readTable(lines, kind, answers, { answerTo });
  requireRows(table);
  requireNoProblems(table);
  const { folder, shown, replaceEdits: edits } = given;
  return (await importRows(store, table, review(kind, table, { folder, shown, edits }))).counts;
}

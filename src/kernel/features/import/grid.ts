/** What the import's window shows of a list: its headings, a page of its rows, and the questions beneath them. */
import { optionList } from "../../applications/index.ts";
import type { Column, ImportKind, Question } from "../../config/index.ts";
import { isOneOf, lengthText, metresIn, oneLine, present, slug } from "../../rules/index.ts";
import { localize, localizeText } from "../../utils/index.ts";
import { type Answers, keyOf, LEFT_OUT } from "./answers.ts";
import { knownColumns } from "./extra-columns.ts";
import { type ListColumn, titleOf } from "./headings.ts";
import { isNothing } from "./nothing.ts";
import type { RowReport } from "./plan.ts";
import { clipped, linesOf } from "./preview.ts";
import { addressOf } from "./sheet.ts";
import type { Cell, Row, Table } from "./table.ts";

/** A link that gives an answer. `key` is what the window's `mend` action is given. */
export interface Offer {
  label: string;
  key: string;
}

interface Note {
  text: string;
  offers: Offer[];
}

type Options = ReturnType<typeof optionList>;

/** A text box holds one line, so this stands in it for a line break. */
export const LINE_BREAK = " ¶ ";
const MOST_QUESTIONS = 30;
const LONGEST_NOTE = 200;
const OTHER_LENGTHS = ["ft", "yd"] as const;

export const offer = (name: string, what: string | number, data = {}): Offer => ({
  label: localize(`KERNEL.Import.Offer.${name}`, data),
  key: `${name} ${what}`,
});

/** A column's choices are its field and its unit together, as in "system.range ft". */
function headingOf(
  one: ListColumn,
  known: Column[],
): { index: number; heading: string; label: string; shown: string; isLeftOut: boolean; options: Options } {
  const options: Record<string, string> = { "": localize("KERNEL.Import.leaveOut") };
  let chosen = "";
  for (const column of known) {
    const {
      path,
      measure,
      names: [label = path],
    } = column;
    const isLength = measure && measure !== "money";
    const listed = isLength ? ["", ...OTHER_LENGTHS] : [""];
    const isOwn = path === one.column?.path;
    const same = listed.find((unit) => (isLength ? metresIn(unit) === metresIn(one.unit) : unit === one.unit));
    const own = isOwn && measure ? (same ?? one.unit) : "";
    for (const unit of new Set([...listed, own])) {
      const key = unit ? isOneOf(OTHER_LENGTHS, unit) && unit : isLength && measure;
      const name = key ? localize(`KERNEL.Import.Unit.${key}`) : unit;
      options[`${path} ${unit}`] = name ? localize("KERNEL.Import.inUnit", { label, unit: name }) : label;
    }
    if (isOwn) chosen = `${path} ${own}`;
  }
  return {
    index: one.index,
    heading: titleOf(one),
    label: localize("KERNEL.Import.column", { heading: titleOf(one) }),
    shown: options[chosen] ?? "",
    isLeftOut: !one.column,
    options: optionList(options, chosen),
  };
}

/** A cell as it was understood, or as it stands where it was not. */
function wordsOf({ text, value, also = [], problem, used = [] }: Cell, column: Column | undefined): string {
  if (!column || column.isText || problem || isNothing(text) || used.includes("describe")) return oneLine(text);
  const isLength = typeof value === "number" && column.measure && column.measure !== "money";
  const own = isLength
    ? localizeText(lengthText(value, column.measure as "metres"))
    : value !== undefined && column.show(value);
  return present([own, ...also.map(([other, given]) => other.show(given))]).join(" ");
}

function cellOf({ line, shown }: Row, one: ListColumn, answers: Answers): object {
  const cell = shown.get(one.index) ?? { text: "" };
  const address = addressOf(one.index, line.number);
  const original = oneLine(line.cells.get(one.index));
  const words = wordsOf(cell, one.column);
  const isChanged = address in (answers.cells ?? {}) || Boolean(cell.used?.length) || (!words && original !== "");
  return {
    address,
    words: clipped(words),
    text: cell.text.replaceAll("\n", LINE_BREAK),
    label: localize("KERNEL.Import.cell", { heading: titleOf(one), row: String(line.number) }),
    hint: slug(words) === slug(original) ? "" : localize("KERNEL.Import.original", { text: clipped(original) }),
    isLeftOut: !one.column,
    isChanged,
  };
}

const counted = <Key>(counts: Map<Key, number>, key: Key): void => void counts.set(key, (counts.get(key) ?? 0) + 1);

/** How many rows each remedy, question and kind of problem concerns. */
class Tally {
  readonly offered = new Map<string, number>();
  readonly used = new Map<string, number>();
  readonly rows = new Map<string, number>();
  readonly asked = new Map<string, number>();
  readonly questions = new Map<string, Question>();

  constructor({ rows }: Table, answers: Answers) {
    for (const row of rows) {
      if (row.aside && answers.rows?.[row.line.number] === undefined) counted(this.rows, row.aside);
      if (row.state === "skipped") continue;
      if (row.problem) counted(this.rows, row.problem.kind);
      const own = new Map<string, Question>();
      for (const [index, { problem, used = [], questions = [] }] of row.shown) {
        for (const remedy of problem?.remedies ?? []) counted(this.offered, `${remedy} ${index}`);
        for (const remedy of new Set(used)) counted(this.used, `${remedy} ${index}`);
        // A word that has gone into the description needs no meaning.
        for (const question of questions)
          if (!used.includes("describe") || answers.words?.[keyOf(question)]) own.set(keyOf(question), question);
      }
      for (const [key, question] of own) {
        counted(this.asked, key);
        if (!this.questions.has(key)) this.questions.set(key, question);
      }
    }
  }
}

/** `made` holds the offers that stand higher on the page. Only a cell's likeliest is made again. */
function notesOf(row: Row, report: RowReport | undefined, tally: Tally, made: Set<string>): Note[] {
  const { line, aside, problem, state } = row;
  if (report) return linesOf(report).map((text) => ({ text, offers: [] }));
  if (state === "skipped") {
    const count = tally.rows.get(aside ?? "") ?? 0;
    const offers = [offer("keepRow", line.number), ...(count > 1 ? [offer("keepAside", aside ?? "", { count })] : [])];
    return [{ text: localize(`KERNEL.Import.Aside.${aside ?? "skipped"}`), offers }];
  }
  const notes = [...row.shown].flatMap(([index, cell]): Note[] => {
    const offers = (cell.problem?.remedies ?? [])
      .map((remedy) => offer(remedy, index, { count: tally.offered.get(`${remedy} ${index}`) }))
      .filter(({ key }, place) => !made.has(key) || (!place && !cell.problem?.isAsked));
    for (const { key } of offers) made.add(key);
    return cell.problem ? [{ text: clipped(localizeText(cell.problem.text), 0, LONGEST_NOTE), offers }] : [];
  });
  if (problem) {
    const count = tally.rows.get(problem.kind) ?? 0;
    const offers = problem.kind === "noName" && count < 2 ? [] : [offer(problem.kind, "", { count })];
    notes.unshift({ text: localizeText(problem.text), offers });
  }
  // Skipping is always at hand in the row's box, so it is spelt out only where it is a likely choice.
  const isLikely =
    problem ||
    [...row.shown.values()].some((cell) => cell.problem?.remedies.every((one) => ["empty", "keep"].includes(one)));
  if (isLikely) notes.at(problem ? 0 : -1)?.offers.unshift(offer("skipRow", line.number));
  return notes;
}

function questionOf(key: string, { word, options, measure }: Question, count: number, answer = ""): object {
  const own = Object.entries(options ?? {}).filter(([value]) => value);
  const choices: Record<string, string> = {
    "": localize("KERNEL.Import.choose"),
    ...Object.fromEntries(own),
    [LEFT_OUT]: localize("KERNEL.Import.leaveOut"),
  };
  return {
    key,
    label: localize("KERNEL.Import.question", { word, count }),
    answer,
    shown: options ? choices[answer] : answer,
    options: options && optionList(choices, answer),
    measure,
  };
}

/** The questions in the order of the list. A typed one that concerns a single cell is answered in that cell. */
function questionsOf({ questions, asked }: Tally, { words = {} }: Answers): { questions: object[]; unasked: string } {
  const all = [...questions].filter(
    ([key, { options, measure }]) => options || measure || words[key] || (asked.get(key) ?? 0) > 1,
  );
  const later = new Set(all.filter(([key]) => !words[key]).slice(MOST_QUESTIONS));
  return {
    questions: all
      .filter((one) => !later.has(one))
      .map(([key, one]) => questionOf(key, one, asked.get(key) ?? 0, words[key])),
    unasked: later.size ? localize("KERNEL.Import.unasked", { count: later.size }) : "",
  };
}

/** Each remedy that is in force, so that none works unseen and each can be taken back. */
function remediesOf({ layout }: Table, { used }: Tally, { remedies = {} }: Answers): Note[] {
  return layout.columns.flatMap((one) =>
    (remedies[one.index] ?? []).flatMap((remedy) => {
      const count = used.get(`${remedy} ${one.index}`);
      const text = localize(`KERNEL.Import.Done.${remedy}`, { count: count ?? 0, heading: titleOf(one) });
      return count ? { text, offers: [offer("takeBack", `${one.index} ${remedy}`)] } : [];
    }),
  );
}

export interface GridInput {
  kind: ImportKind;
  table: Table;
  answers: Answers;
  reports: readonly RowReport[];
  /** The rows of the page, in their order. */
  page: readonly Row[];
}

export function gridOf({
  kind,
  table,
  answers,
  reports,
  page,
}: GridInput): { remedies: Note[] } & Record<string, unknown> {
  // What is imported stays in view, however wide the list is.
  const columns = table.layout.columns.toSorted((a, b) => Number(!a.column) - Number(!b.column));
  const made = new Set<string>();
  const tally = new Tally(table, answers);
  const byRow = new Map(reports.map((report) => [report.row, report]));
  const known = knownColumns(kind);
  return {
    headings: columns.map((one) => headingOf(one, known)),
    rows: page.map((row, place) => ({
      number: String(row.line.number),
      state: row.state,
      isTaken: row.state !== "skipped",
      isTabbedTo: place === 0,
      label: localize("KERNEL.Import.row", { row: String(row.line.number) }),
      cells: columns.map((one) => {
        const isNameless = one.column?.path === "name" && isOneOf(["noName", "repeated"], row.problem?.kind);
        const isMarked = row.state === "marked" && (isNameless || Boolean(row.shown.get(one.index)?.problem));
        return { ...cellOf(row, one, answers), isMarked, isTabbedTo: isMarked || place === 0 };
      }),
      notes: notesOf(row, byRow.get(row.line.number), tally, made),
    })),
    ...questionsOf(tally, answers),
    remedies: remediesOf(table, tally, answers),
  };
}

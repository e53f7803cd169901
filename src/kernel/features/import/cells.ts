/** Reads one cell with the GM's answers, or says what is wrong with it and what would mend it. */
import type { CellReader, Column, Question, Remedy } from "../../config/index.ts";
import { catchRefusal, i18nText, normalize, oneLine, Refusal, refuse, type Text } from "../../rules/index.ts";
import { LEFT_OUT } from "./answers.ts";
import type { Fault } from "./sheet.ts";

export interface Problem {
  text: Text;
  remedies: Remedy[];
  /** It waits for the answer to a question beneath the grid. */
  isAsked?: boolean;
}

export interface Reading {
  /** Nothing, where the cell has a problem or gives no value. */
  value?: unknown;
  /** What it gives to other fields. */
  also: [Column, unknown][];
  problem?: Problem;
  /** The questions that it has raised, answered or not. */
  questions: Question[];
  /** The remedies that it has needed. */
  used: Remedy[];
}

/** What the GM has said about a column. */
export interface Settings {
  unit: string;
  remedies: readonly Remedy[];
  answerTo(question: Question): string | undefined;
}

export const NO_SETTINGS: Settings = { unit: "", remedies: [], answerTo: () => undefined };

const LONGEST_WORD = 40;
const LONGEST_SEARCHED = 500;
const ERROR = /^(#(N\/A|REF!|DIV\/0!|VALUE!|NAME\?|NUM!|NULL!|SPILL!|ERROR!)|#{4,})$/i;
const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)";
/** As a spreadsheet writes a date into a text file. */
const DATE = new RegExp(
  `^(\\d\\d?[- ]${MONTH}([- ]\\d+)?|${MONTH}-\\d+|\\d\\d?([/.])\\d\\d?\\5(19|20)\\d\\d|\\d{4}-\\d\\d-\\d\\d)( [\\d:]+)?$`,
  "i",
);

/** Reads a text once. It is `waiting` where only an answer is lacking. */
function attempt(column: Column, text: string, settings: Settings): Reading & { isWaiting: boolean } {
  const reading = { also: [], questions: [], used: [], isWaiting: false } as ReturnType<typeof attempt>;
  const remedies: Remedy[] = [];
  const wait = (problem: Text): never => {
    reading.isWaiting = true;
    throw new Refusal(problem);
  };
  const reader: CellReader = {
    unit: settings.unit,
    also: (other, value) => void reading.also.push([other, value]),
    allow(remedy, problem) {
      if (settings.remedies.includes(remedy)) return void reading.used.push(remedy);
      remedies.push(remedy);
      wait(problem);
    },
    meaning(question) {
      const word = question.word.slice(0, LONGEST_WORD);
      if (word !== question.word) refuse("KERNEL.Import.Problem.word", { word });
      reading.questions.push(question);
      return settings.answerTo(question) || wait(i18nText("KERNEL.Import.Problem.asked", { word }));
    },
  };
  const value = catchRefusal(() => column.read(text, reader));
  return value instanceof Refusal
    ? { ...reading, also: [], problem: { text: value.text, remedies, isAsked: reading.isWaiting && !remedies.length } }
    : { ...reading, value };
}

/** What could be meant by the first value of a cell such as "80/320", "15 (hide)" or "1d6*", the likeliest first. */
function firstValuesIn(cell: string): string[] {
  const text = normalize(cell).slice(0, 2 * LONGEST_WORD);
  const ends = [...text.matchAll(/[([;/+*~:x×-]|,(?!\d{3})| (or|to|per|and) /gi)].map(({ index }) => index);
  const starts = ends.toReversed().map((end) => text.slice(0, end).trim());
  const [dice = ""] = /\b\d*d\d+( ?[+-] ?\d+\b)?/i.exec(cell.slice(0, LONGEST_SEARCHED)) ?? [];
  const [withUnit = "", number = ""] = /(-?\d+(?:[.,]\d+)*) ?\p{L}*/u.exec(text) ?? [];
  const likeliest = text.startsWith(dice) ? [...starts, dice] : [dice, ...starts];
  return [...likeliest, withUnit, number].filter((one) => /[\p{L}\d]/u.test(one) && one !== text);
}

/** The far end of "0-2" or "80/320", or the second of "1d6/1d8". */
const lastValuesIn = (cell: string): string[] =>
  /^(?:[\d.,]+ ?(?:[-/~]|to)|\d*d\d+ ?\/) ?(d?\d[^/-]*)$/i.exec(normalize(cell))?.slice(1) ?? [];

function faultIn(column: Column, text: string): Fault | undefined {
  if (ERROR.test(normalize(text))) return "error";
  return !column.isText && DATE.test(normalize(text)) ? "date" : undefined;
}

const isAboutType = ({ topic }: Question): boolean => topic === "damageType";

const NOTHING: Reading = { also: [], questions: [], used: [] };

/** Offers some remedies for a problem, and carries out the first that the GM has chosen. */
function mended(
  failed: Reading,
  problem: Text,
  remedies: Partial<Record<Remedy, false | (() => Reading)>>,
  settings: Settings,
): Reading {
  const offered = (Object.keys(remedies) as Remedy[]).filter((remedy) => remedies[remedy]);
  const chosen = offered.find((remedy) => settings.remedies.includes(remedy));
  const mend = chosen && remedies[chosen];
  if (!chosen || !mend) return { ...failed, problem: { ...failed.problem, text: problem, remedies: offered } };
  const { questions, used, ...reading } = mend();
  return { ...reading, questions: [...failed.questions, ...questions], used: [chosen, ...used] };
}

export function readCell(column: Column, text: string, settings: Settings, stored?: Fault): Reading {
  const read = (cell: string): Reading => attempt(column, cell, settings);
  const fault = stored ?? faultIn(column, text) ?? (text.includes("\uFFFD") ? "lostCharacter" : undefined);
  if (fault) {
    const keep = Boolean(column.isText) && ["date", "lostCharacter"].includes(fault) && (() => read(text));
    const empty = column.path !== "name" && (() => NOTHING);
    return mended(NOTHING, i18nText(`KERNEL.Import.Problem.${fault}`), { keep, empty }, settings);
  }

  const reading = attempt(column, text, settings);
  // A cell that waits for a remedy needs no other.
  if (!reading.problem || reading.problem.remedies.length) return reading;
  const word = oneLine(text);
  const isSingle = !column.isList;
  if (isSingle && !reading.isWaiting && word.length <= LONGEST_WORD && !/\d/.test(word)) {
    const question = { topic: column.path, word };
    const answer = settings.answerTo(question);
    if (answer) return { ...(answer === LEFT_OUT ? NOTHING : read(answer)), questions: [question] };
    reading.questions.push(question);
    reading.problem.text = i18nText("KERNEL.Import.Problem.word", { word });
  }
  // Dice mean the same without their type, but a number does not without its unit.
  const mayCut = isSingle && (!reading.isWaiting || (/\d/.test(text) && reading.questions.some(isAboutType)));
  const [first, last] = [firstValuesIn, lastValuesIn].map((valuesIn) => {
    const part = (mayCut ? valuesIn(text) : [])
      .map((one) => attempt(column, one, settings))
      .find(({ problem, isWaiting, questions }) => !problem || (isWaiting && !questions.some(isAboutType)));
    return part && (() => part);
  });
  return mended(reading, reading.problem.text, { first, last, describe: !column.isText && (() => NOTHING) }, settings);
}

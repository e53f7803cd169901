/** Dice as lists have them: with their damage type, another game's stat, or as a range. */
import type { CellReader, Column } from "../../config/index.ts";
import { readValue } from "../../data/index.ts";
import {
  addedTerm,
  catchRefusal,
  findChoice,
  i18nText,
  nameFromKey,
  normalize,
  oneLine,
  passes,
  range,
  recordOf,
  Refusal,
  refuse,
  type Spec,
  type Text,
  valueAt,
} from "../../rules/index.ts";
import { LEFT_OUT } from "./answers.ts";

/** The field that holds a formula's damage type. */
export interface TypeField {
  column: Column;
  options: Record<string, string>;
}

const LONGEST = 200;
const USUAL_SIDES = [4, 6, 8, 10, 12, 20];
/** Words that follow a term, as in "1d4 fire" and "1d8 (slashing) + 2". */
const TYPE_WORDS = /(?<=[\d)])(?:[ ,]*\(([\p{L} /&,.]+)\)|[ ,]*(?!d\b)(\p{L}[\p{L} /&,.]*?))(?= ?(?:[+-] ?\d|\+|$))/gu;

/** Dice that give just the totals from `low` to `high`, the usual ones if any do. */
export function diceFor(low: number, high: number): string {
  const ways = range(10).flatMap((index) => {
    const count = index + 1;
    const sides = (high - low) / count + 1;
    return USUAL_SIDES.includes(sides) ? { count, sides, bonus: low - count } : [];
  });
  const [best] = ways.sort((a, b) => Math.abs(a.bonus) - Math.abs(b.bonus));
  const { count, sides, bonus } = best ?? { count: 1, sides: high - low + 1, bonus: low - 1 };
  return normalize(`${count}d${sides} ${addedTerm(bonus)}`);
}

function withoutRange(text: string, reader: CellReader): string {
  return text.replace(/^(\d+) ?(?:-|~|to) ?(\d+)(?![\dd])/, (whole, low: string, high: string) => {
    if (Number(low) >= Number(high)) return whole;
    const dice = diceFor(Number(low), Number(high));
    reader.allow("dice", i18nText("KERNEL.Import.Problem.range", { text: whole, dice }));
    return dice;
  });
}

/** The first type goes to its own field, and any other stays on its term. */
function withoutTypes(text: string, { column, options }: TypeField, reader: CellReader): string {
  let first: string | undefined;
  return text.replace(/ (plus|and) (?=\d)/gi, " + ").replace(TYPE_WORDS, (_, bracketed?: string, bare = "") => {
    const word = (bracketed ?? oneLine(bare)).replace(/ ?\b(damage|dmg)\b\.?|\.$/gi, "");
    const type = word && (findChoice(word, options) ?? reader.meaning({ topic: "damageType", word, options }));
    if (!type || type === LEFT_OUT) return "";
    if (!first) reader.also(column, (first = type));
    return type === first ? "" : `[${type}]`;
  });
}

/** The word that a formula was refused for, if it stands where a stat would. */
function unknownName({ text }: Refusal, formula: string): RegExp | undefined {
  const token = valueAt(text, "key") === "KERNEL.Refused.formulaName" ? oneLine(valueAt(text, "data.token")) : "";
  const term = /^\p{L}+$/u.test(token) && new RegExp(`(?<=^|[+*/(-] ?)${token}(?= ?(?:[+*/)-]|$))`, "iu");
  return term && /\d/.test(formula) && term.test(formula) ? term : undefined;
}

export function readFormula(
  cell: string,
  spec: Spec & { kind: "formula" },
  label: Text,
  reader: CellReader,
  types?: TypeField,
): unknown {
  const read = (text: string): unknown => readValue(spec, text, label);
  let text = withoutRange(normalize(cell), reader);
  // A list means "this or that" by these, where a formula would divide.
  if (/\/ ?(\d*d\d|\d+ ?- ?\d+$)/i.test(text) && /^\d*d\d+([+-]\d+)? ?\//i.test(text))
    refuse("KERNEL.Import.Problem.twoValues", { text: text.slice(0, 40) });
  if (text.length > LONGEST || passes(() => read(text))) return read(text);
  if (types) text = withoutTypes(text, types, reader);
  const names = typeof spec.check === "function" ? [] : spec.check.names;
  for (let left = names.length; left > 0; left--) {
    const result = catchRefusal(() => read(text));
    const term = result instanceof Refusal && unknownName(result, text);
    if (!term) break;
    text = text.replace(term, (word) => {
      const name = reader.meaning({ topic: "name", word, options: recordOf(names, nameFromKey) });
      return name === LEFT_OUT ? "0" : nameFromKey(name);
    });
  }
  return read(text);
}

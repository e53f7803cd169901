/** Numbers as lists have them: with a unit, as a fraction, or with the noise of a spreadsheet's arithmetic. */
import type { CellReader } from "../../config/index.ts";
import {
  type Bounds,
  clamp,
  i18nText,
  metresIn,
  normalize,
  readInteger,
  refuse,
  slug,
  sum,
  type Text,
} from "../../rules/index.ts";
import { LEFT_OUT } from "./answers.ts";

const ANY = { min: 0, max: Number.MAX_SAFE_INTEGER };
const LONGEST = 60;
/** A number, and then perhaps its unit. */
const TERM = /^([+-]?) ?((?:[.,]?\d)(?:[\d.,'’/⁄ ]*\d)?(?:e[+-]?\d+)?)\.? ?-?(\p{L}[\p{L}. ]*|['’])?$/iu;

const tidy = (value: number): number => Number(value.toPrecision(12));

function unsigned(text: string, label: Text, reader: Pick<CellReader, "allow">): number {
  // Any other, such as 20/60, is two values.
  const [, above, below] = /^(1(?=.(?:[2-8]|10|100)$)|[23](?=.[34]$))[/⁄](\d+)$/.exec(text) ?? [];
  if (above) return Number(above) / Number(below);
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    reader.allow("thousands", i18nText("KERNEL.Import.Problem.thousands", { text }));
    return Number(text.replace(".", ""));
  }
  if (/^(\d*[.,]?\d+e[+-]?\d+|0?[.,]\d+|\d+[.,]\d{4,}|\d{4,}[.,]\d+)$/i.test(text))
    return tidy(Number(text.replace(",", ".")));
  const [, whole = text, sign, decimals = "0"] = /^(.*)([.,])(\d{1,2})$/.exec(text) ?? [];
  return readInteger(sign ? `${whole}${sign}00` : whole, label, ANY) + Number(`0.${decimals}`);
}

export interface Units {
  /** How many of the field's own units one of these is, where that is known. */
  worth: (unit: string) => number | undefined;
  /** The field's own unit in words. With it, an unknown unit is asked about. */
  measure?: string;
}

export const lengthUnits = (measure: string): Units => ({ measure, worth: (unit) => metresIn(unit.replace("’", "'")) });

export const namedUnits = (names: readonly string[], measure?: string): Units => ({
  measure,
  worth: (unit) => (["", ...names.map(slug)].includes(slug(unit)) ? 1 : undefined),
});

/** What a GM says that a unit is worth, such as 0.1 or 1/10. */
function readWorth(answer: string, word: string): number {
  if (answer === LEFT_OUT) return 1;
  const [above = NaN, below = 1, more] = normalize(answer).replace(",", ".").split("/").map(Number);
  const worth = above / below;
  return worth > 0 && Number.isFinite(worth) && more === undefined
    ? worth
    : refuse("KERNEL.Refused.number", { label: word, text: answer.slice(0, LONGEST) });
}

export function worthOf(unit: string, { worth, measure }: Units, reader: CellReader): number | undefined {
  const word = unit.replace(/ (pieces?|coins?)$/i, "").replace(/\./g, "");
  const known = worth(unit) ?? worth(word);
  if (known !== undefined || !measure || (/ /.test(word) && unit !== reader.unit)) return known;
  return readWorth(reader.meaning({ topic: measure, word, measure }), word);
}

/** "1,200 gold", "$30", "1E+02", "1/4" or "1 gp 5 sp", in the field's own unit. */
export function readAmount(cell: string, label: Text, units: Units, reader: CellReader): number {
  const text = normalize(cell).replace(/[¼½¾⅛]/g, (sign) => sign.normalize("NFKC"));
  const unreadable = (): never => refuse("KERNEL.Refused.number", { label, text: text.slice(0, 40) });
  if (text.length > LONGEST) unreadable();
  const hasSign = /\p{Sc}/u.test(text);
  const parts = text.replace(/^(= ?)?\p{Sc}? ?| ?\p{Sc}$/gu, "").split(/(?<=\p{L}\.?),? (?=\d)/u);
  const terms = parts.map((part) => TERM.exec(part) ?? unreadable());
  // "1 gp 5 sp" is one amount, but "10 to 20" and "5 ft, 10 ft" are not.
  const named = new Set(terms.flatMap(([, , , unit]) => (unit && !/^(to|or|x)$/i.test(unit) ? slug(unit) : [])));
  if (terms.length > 1 && named.size < terms.length) unreadable();
  const amounts = terms.map(
    ([, sign, digits = "", unit = hasSign ? "" : reader.unit]) =>
      Number(`${sign}1`) * unsigned(digits, label, reader) * (worthOf(unit, units, reader) ?? unreadable()),
  );
  return tidy(sum(amounts)) + 0;
}

export function withinBounds(value: number, label: Text, { min, max }: Bounds, reader: CellReader): number {
  if (value < min || value > max) reader.allow("limit", i18nText("KERNEL.Refused.range", { label, value, min, max }));
  return clamp(value, min, max);
}

/** A price rounds up, so that nothing becomes free. */
export function wholeOf(value: number, label: Text, isMoney: boolean, reader: CellReader): number {
  if (Number.isInteger(value)) return value;
  reader.allow(isMoney ? "roundUp" : "round", i18nText("KERNEL.Import.Problem.fraction", { label }));
  return (isMoney ? Math.ceil(value) : Math.round(value)) + 0;
}

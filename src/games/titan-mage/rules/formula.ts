import {
  addedTerm,
  diceIn,
  evaluate,
  type Formula,
  isBlank,
  normalize,
  notation,
  parseFormula,
  parseStored,
  roundUp,
  type Scope,
  sum,
  termsOf,
  type Vocabulary,
} from "../../../kernel/rules/index.ts";
import { STATS } from "./character.ts";
import { DAMAGE_KINDS } from "./damage.ts";

export const FORMULA_NAMES: Vocabulary = {
  names: [...STATS, "level", "extra", "extraMp"],
  dice: true,
  types: DAMAGE_KINDS,
};

/** What the formula of an item's rule may name. */
export const RULE_FORMULA: Vocabulary = {
  ...FORMULA_NAMES,
  names: [...STATS, "level", "extraMp", "damage", "severity"],
};

/** Foundry's dice notation takes any words in square brackets as a label. */
export const withoutFlavor = (text: string): string => text.replace(/\[[^\]]*\]/g, " ");

/** Whether a stat, "level" or "extra" stands as a whole word outside any [flavor]. */
export function namesStats(text: string): boolean {
  const words = withoutFlavor(normalize(text).toLowerCase()).split(/[^\p{L}\p{M}]+/u);
  return words.some((word) => FORMULA_NAMES.names.includes(word));
}

/** Whether a chat roll needs translating before Foundry can read it. */
export const usesTitanNotation = (text: string): boolean => withoutFlavor(text).includes("~") || namesStats(text);

/** A formula's dice in Foundry's notation, and the number that it adds to them. */
export interface Split {
  dice: string;
  flat: number;
}

/** A tilde roll is the higher die less the lower. */
const withoutTildes = (text: string): string =>
  text
    .replace(/~ ?\(? ?2 ?d ?(\d+) ?\)?/gi, "abs(1d$1 - 1d$1)")
    .replace(/~ ?\( ?1?d(\d+) ?, ?1?d(\d+) ?\)/gi, "abs(1d$1 - 1d$2)");

export const withTildes = (notation: string): string =>
  notation.replace(/abs\(1d(\d+) - 1d(\d+)\)/g, (_, a: string, b: string) =>
    a === b ? `~(2d${a})` : `~(d${a},d${b})`,
  );

/** Each fraction rounds up by itself, so Power/4 + Reflex/4 is two lookups in the book's table. */
function roundingEach(formula: Formula): Formula {
  if (formula.kind === "brackets" || formula.kind === "typed")
    return { ...formula, inner: roundingEach(formula.inner) };
  if (formula.kind === "call") {
    const values = formula.values.map(roundingEach);
    const [inner] = values;
    // Notation is read again when a boon joins it, and must not grow each time.
    const isRounded = formula.name === "ceil" && inner?.kind === "call" && inner.name === "ceil";
    return isRounded ? inner : { ...formula, values };
  }
  if (formula.kind !== "operation") return formula;
  const operation = { ...formula, left: roundingEach(formula.left), right: roundingEach(formula.right) };
  return formula.operator === "/" ? { kind: "call", name: "ceil", values: [operation] } : operation;
}

export function readFormula(raw: unknown, scope: Scope = {}, names = FORMULA_NAMES): Split {
  if (isBlank(raw)) return { dice: "", flat: 0 };
  const terms = termsOf(roundingEach(parseFormula(withoutTildes(normalize(raw)), names))).map(({ sign, term }) => ({
    sign,
    text: notation(term, scope),
    // A term whose dice are counted by a name, as in `(extraMp)d6`, may turn out to have none.
    value: evaluate(diceIn(term).length ? parseStored(notation(term, scope)) : term, scope),
  }));
  // A number with a kind of its own stays with the dice, where that kind is read.
  const hasDice = ({ text }: { text: string }): boolean => /\dd\d|\[/.test(text);
  const split = {
    dice: terms
      .filter(hasDice)
      .map(({ sign, text }) => `${sign} ${text}`)
      .join(" ")
      .replace(/^\+ /, "")
      .replace(/^-/, "0 -"),
    flat: roundUp(
      sum(terms.filter((term) => !hasDice(term)).map(({ sign, value }) => (sign === "-" ? -value : value))),
    ),
  };
  // Dialogs and boons read the notation again, so it has to keep to the limits too.
  parseFormula(joined(split), FORMULA_NAMES);
  return split;
}

/** The whole formula in Foundry's notation. */
export const joined = ({ dice, flat }: Split): string => (dice ? dice + addedTerm(flat) : String(flat));

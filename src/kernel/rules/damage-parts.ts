import {
  type DiceTerm,
  evaluate,
  type Face,
  type Formula,
  fromFaces,
  parseStored,
  termsOf,
  typesIn,
  unrounded,
} from "./formula.ts";
import { catchRefusal, Refusal } from "./refusal.ts";
import { clamp, sum } from "./values.ts";

/** One damage type's share of a roll. It is exact, so that a hit can be rounded once. */
export interface DamagePart {
  type: string;
  amount: number;
}

/** What a formula takes away from one type, past all of it, comes off the others. */
function withoutDebts(parts: DamagePart[]): DamagePart[] {
  let debt = -sum(parts.map(({ amount }) => Math.min(0, amount)));
  return parts.map(({ type, amount }) => {
    const paid = clamp(amount, 0, debt);
    debt -= paid;
    return { type, amount: Math.max(0, amount) - paid };
  });
}

/** Splits a formula by type. A term with no type of its own has the `usual` one, which comes first. */
export function partsOfFormula(formula: Formula, thrown: (dice: DiceTerm) => number, usual: string): DamagePart[] {
  const terms = termsOf(unrounded(formula)).map(({ sign, term }) => ({
    type: typesIn(term).find(Boolean) ?? usual,
    amount: Number(`${sign}1`) * evaluate(term, {}, thrown),
  }));
  return byType(terms.toSorted((a, b) => Number(b.type === usual) - Number(a.type === usual)));
}

/** The same for stored notation, and dice that are already on the table. */
export function damageParts(text: string, faces: readonly Face[], usual: string): DamagePart[] {
  const parts = catchRefusal(() => partsOfFormula(parseStored(text), fromFaces(faces), usual));
  return parts instanceof Refusal ? [] : parts;
}

/** The type of a formula that has one on all its dice, as `2d6[fire] + 3` has. */
export function typeOfDice(text: string): string {
  const types = typesIn(parseStored(text));
  return types.includes("") ? "" : (types[0] ?? "");
}

/** Adds up the parts that have one type. */
export const byType = (parts: readonly DamagePart[]): DamagePart[] =>
  withoutDebts(
    [...new Set(parts.map(({ type }) => type))].map((type) => ({
      type,
      amount: sum(parts.map((one) => (one.type === type ? one.amount : 0))),
    })),
  );

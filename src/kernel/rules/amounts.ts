/** An amount of money or of things, which may be left to dice: "200", or "4d6 × 10". */
import { boundsOf, diceIn, notation, parseFormula, requireNoRange, roundUp, type Vocabulary } from "./formula.ts";
import { LIMITS } from "./limits.ts";
import { type Bounds, normalize, readInteger, within } from "./parsing.ts";
import { refuse } from "./refusal.ts";
import type { Text } from "./text.ts";

const AMOUNT: Vocabulary = { names: [], dice: true, largest: LIMITS.money };

/** Here an x between two numbers multiplies, though Foundry would read "2d6x100" as dice that explode. */
const asFormula = (text: string): string =>
  text
    .replace(/(?<=[\d%)] ?)x(?= ?[\d(d])/gi, "*")
    .replace(/\d{1,3}(?:,\d{3})+(?!\d)/g, (grouped) => grouped.replaceAll(",", ""));

/** An amount in the form in which it is stored and shown. One without dice is worked out. */
export function readAmount(raw: unknown, label: Text, max: number = LIMITS.money): string {
  const text = normalize(raw);
  if (!/(?:^|[^\p{L}])d ?[\d%]|[\d)] ?[-+*/×x] ?[\d(]/iu.test(text))
    return String(readInteger(raw, label, { min: 1, max }));
  requireNoRange(text);
  const formula = parseFormula(asFormula(text), AMOUNT);
  const most = roundUp(boundsOf(formula).max);
  if (!diceIn(formula).length) return String(within(most, label, { min: 1, max }));
  if (most < 1 || most > max) refuse("KERNEL.Refused.amountRange", { label, text, max });
  return notation(formula, {}).replaceAll("*", "×");
}

export const isRolled = (amount: string): boolean => !/^\d+$/.test(amount);

/** An amount that has been read, in Foundry's dice notation. */
export const amountFormula = (amount: string): string => amount.replaceAll("×", "*");

/** The least and the most that an amount can come to. */
export function amountBounds(amount: string): Bounds {
  const { min, max } = boundsOf(parseFormula(amount, AMOUNT));
  return { min: amountFrom(min), max: amountFrom(max) };
}

/** Deals some things out one at a time, starting with the person at `first`, and says how many each gets. */
export const evenShares = (amount: number, people: number, first = 0): number[] =>
  Array.from(
    { length: people },
    (_, index) => Math.ceil((amount - ((index + people - (first % people)) % people)) / people) + 0,
  );

/** What a roll of an amount gives. It rounds up, and never takes anything away. */
export const amountFrom = (total: number): number => Math.max(0, roundUp(total));

import { evaluate, type Formula, roundUp } from "./formula.ts";
import { LIMITS } from "./limits.ts";
import { refuse } from "./refusal.ts";
import { range, sum } from "./values.ts";

/** The exact chance of each total, from `lowest` upward. */
export interface Distribution {
  lowest: number;
  chances: number[];
}

export const constant = (value: number): Distribution => ({ lowest: value, chances: [1] });

export const die = (sides: number, lowest = 1): Distribution => ({
  lowest,
  chances: range(sides).map(() => 1 / sides),
});

export function add(...parts: Distribution[]): Distribution {
  return parts.reduce((a, b) => {
    const chances = new Array<number>(a.chances.length + b.chances.length - 1).fill(0);
    a.chances.forEach((first, i) => {
      b.chances.forEach((second, j) => (chances[i + j] = (chances[i + j] ?? 0) + first * second));
    });
    return { lowest: a.lowest + b.lowest, chances };
  }, constant(0));
}

export const repeat = (count: number, one: Distribution): Distribution => add(...range(count).map(() => one));

export const negate = ({ lowest, chances }: Distribution): Distribution => ({
  lowest: -(lowest + chances.length - 1),
  chances: chances.toReversed(),
});

/** Combining larger spreads than this pair by pair would stall a dialog. */
const MOST_PAIRS = 4_000_000;

function combine(
  operate: (...values: number[]) => number,
  [a = constant(0), b = constant(0)]: Distribution[],
): Distribution {
  if (a.chances.length * b.chances.length > MOST_PAIRS) refuse("KERNEL.Refused.tooWide");
  const byTotal = new Map<number, number>();
  a.chances.forEach((first, i) => {
    b.chances.forEach((second, j) => {
      const total = roundUp(operate(a.lowest + i, b.lowest + j));
      if (first && second) byTotal.set(total, (byTotal.get(total) ?? 0) + first * second);
    });
  });
  const totals = [...byTotal.keys()].sort((x, y) => x - y);
  const [lowest = 0, highest = 0] = [totals[0], totals.at(-1)];
  if (highest - lowest > LIMITS.pool) refuse("KERNEL.Refused.tooWide");
  return { lowest, chances: range(highest - lowest + 1).map((index) => byTotal.get(lowest + index) ?? 0) };
}

/** The exact spread of a formula without names, in which each step rounds up. */
export function distributionOf(formula: Formula): Distribution {
  const number = (value = 0): Formula => ({ kind: "number", value });
  switch (formula.kind) {
    case "dice":
      return formula.modifiers.length || formula.count * formula.sides > LIMITS.pool
        ? refuse("KERNEL.Refused.tooWide")
        : repeat(formula.count, die(formula.sides));
    case "typed":
    case "brackets":
      return distributionOf(formula.inner);
    case "call":
      return formula.values
        .map(distributionOf)
        .reduce(
          (a, b, index) =>
            combine(
              (x, y) => evaluate({ ...formula, values: index ? [number(x), number(y)] : [number(y)] }, {}),
              [a, b],
            ),
          constant(0),
        );
    case "operation":
      return combine(
        (x, y) => evaluate({ ...formula, left: number(x), right: number(y) }, {}),
        [formula.left, formula.right].map(distributionOf),
      );
    default:
      return constant(roundUp(evaluate(formula, {})));
  }
}

export function atLeast({ lowest, chances }: Distribution, total: number): number {
  if (total <= lowest) return 1;
  // Fifteen digits drop the noise of adding binary fractions, so that an even chance is exactly 0.5.
  return Math.min(1, Number(sum(chances.slice(total - lowest)).toPrecision(15)));
}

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

export function atLeast({ lowest, chances }: Distribution, total: number): number {
  if (total <= lowest) return 1;
  // Fifteen digits drop the noise of adding binary fractions, so that an even chance is exactly 0.5.
  return Math.min(1, Number(sum(chances.slice(total - lowest)).toPrecision(15)));
}

import { expect, it } from "vitest";
import { SeededDice } from "../../../src/kernel/rules/dice.ts";
import { totalOf } from "../../../src/kernel/rules/formula.ts";
import { range, sum } from "../../../src/kernel/rules/values.ts";

it.each([
  ["2d6 + 1", 8],
  ["2d20kh", 13.825],
  ["2d20kl", 7.175],
  ["4d6dl", 12.245],
  ["1d6x", 4.2],
  ["1d6xo", 3.5 + 3.5 / 6],
  ["1d6r", 3.5 + 2.5 / 6],
  ["1d6rr<3", 4.5],
  ["1d6min3", 4],
  ["abs(1d4 - 1d4)", 1.25],
])("seeded dice give %s its mean", (text, mean) => {
  const dice = new SeededDice(1);
  expect(sum(range(40_000).map(() => totalOf(text, dice.roll(text)))) / 40_000).toBeCloseTo(mean, 1);
});

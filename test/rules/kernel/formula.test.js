import { expect, it } from "vitest";
import { evaluate, notation, parseFormula, roundUp, totalOf } from "../../../src/kernel/rules/formula.ts";
import { Refusal, tried } from "../../../src/kernel/rules/refusal.ts";
import { fc, refusalOf } from "../support.js";

const WORDS = { names: ["power", "level"], dice: true };
const SCOPE = { power: 5, level: 2 };

it.each([
  ["2 + 3 * 4", 14],
  ["(2+3)×4", 20],
  [" POWER / 2 ", 2.5],
  ["@stats.power.total + Level", 7],
  ["max(1, power - 9)", 1],
  ["-power", -5],
  ["2 D 6 + 1", 13],
])("reads %j", (text, value) => {
  expect(evaluate(parseFormula(text, WORDS), SCOPE)).toBe(value);
});

it.each([
  ["1d6 +", "formulaEnd"],
  ["1d6 fire", "formula"],
  ["luck", "formulaName"],
  ["101d6", "dice"],
  ["60d6 + 41d4", "dice"],
  ["1d0", "faces"],
  ["1+".repeat(101), "formulaLength"],
  ["[[1d6]]", "formula"],
  ["alert(1)", "formulaName"],
  ["1/0", "formulaZero"],
])("refuses %j", (text, cause) => {
  expect(refusalOf(() => evaluate(parseFormula(text, WORDS), SCOPE))).toBe(cause);
});

it("rounds up once, without binary noise", () => {
  expect([1.1 * 10, 2.01, -0.5].map(roundUp)).toEqual([11, 3, 0]);
});

it("totals dice that are already on the table", () => {
  expect(
    totalOf("ceil(2d6 + 5 / 2)", [
      { sides: 6, result: 2 },
      { sides: 6, result: 5 },
    ]),
  ).toBe(10);
});

it("gives a refusal, or notation that means the same, whatever is typed", () => {
  const pieces = fc.constantFrom(
    "1",
    "20",
    "d6",
    "2d4",
    "power",
    "+",
    "-",
    "*",
    "/",
    "(",
    ")",
    " ",
    "max(",
    ",",
    "@",
    ".5",
    "d",
  );
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: pieces, maxLength: 9 }), fc.string()), (text) => {
      const value = tried(() => evaluate(parseFormula(text, WORDS), SCOPE));
      if (value instanceof Refusal) return;
      expect(
        evaluate(parseFormula(notation(parseFormula(text, WORDS), SCOPE), { names: [], dice: true }), {}),
      ).toBeCloseTo(value);
    }),
    { numRuns: 10_000 },
  );
});

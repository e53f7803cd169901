import { expect, it } from "vitest";
import {
  evaluate,
  notation,
  parseFormula,
  requireNoRange,
  roundUp,
  totalOf,
} from "../../../src/kernel/rules/formula.ts";
import { catchRefusal, Refusal } from "../../../src/kernel/rules/refusal.ts";
import { fc, refusalOf } from "../support.ts";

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
  ["1d6²", "formula"],
  ["1d6 + 1½", "formula"],
  ["9999*9999*9999", "formulaTotal"],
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
      const value = catchRefusal(() => evaluate(parseFormula(text, WORDS), SCOPE));
      if (value instanceof Refusal) return;
      expect(
        evaluate(parseFormula(notation(parseFormula(text, WORDS), SCOPE), { names: [], dice: true }), {}),
      ).toBeCloseTo(value);
    }),
    { numRuns: 10_000 },
  );
});

const sixes = (count) => Array(count).fill({ sides: 6, result: 2 });

it.each(["1d6/(1d2-1)", "1d6/(2-1d3)", "1/abs(1d6-1d6)", "1/floor(1d4/2)", "1/min(1d4-1, 9)", "1/0d6"])(
  "refuses %s, which some throw divides by zero",
  (text) => {
    expect(refusalOf(() => parseFormula(text, WORDS))).toBe("formulaZero");
  },
);

it("refuses to roll a divisor that a stat lets reach zero", () => {
  const formula = parseFormula("1d6/(1d4 + power - 2)", WORDS);
  expect(notation(formula, { power: 2 })).toBe("1d6 / (1d4 + 2 - 2)");
  expect(refusalOf(() => notation(formula, { power: 1 }))).toBe("formulaZero");
});

it.each([35, 67])("reads back and totals the notation of %i dice", (count) => {
  const text = notation(parseFormula(Array(count).fill("d6").join("+"), WORDS), {});
  expect(notation(parseFormula(text, WORDS), {})).toBe(text);
  expect(totalOf(text, sixes(count))).toBe(2 * count);
});

it("totals whatever a card has stored", () => {
  const thrown = (result) => totalOf("ceil(1d6 / (1d2 - 1))", [...sixes(1), { sides: 2, result }]);
  expect([thrown(2), thrown(1)]).toEqual([2, 0]);
  expect(totalOf(Array(90).fill("(1d6 + 1)").join(" + "), sixes(90))).toBe(270);
});

it("tells a range from a subtraction", () => {
  const causes = (texts) => texts.map((text) => refusalOf(() => requireNoRange(text)));
  expect(causes(["2-12", "2 – 12", "1-6+1"])).toEqual(Array(3).fill("formulaRange"));
  expect(causes(["12-2", "1-12d4", "1d6-8", "-3"])).toEqual(Array(4).fill(undefined));
});

it("gives every throw of an accepted formula its own total", () => {
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("d2", "1", "2", "0.5", "0.0000001", "power"),
      fc.tuple(tie("formula"), fc.constantFrom(..."+-*/"), tie("formula")).map((parts) => `(${parts.join("")})`),
      fc.tuple(fc.constantFrom("abs", "floor", "round"), tie("formula")).map(([name, inner]) => `${name}(${inner})`),
    ),
  }));
  fc.assert(
    fc.property(formula, fc.array(fc.constantFrom(1, 2), { minLength: 8, maxLength: 8 }), (text, results) => {
      const stored = catchRefusal(() => notation(parseFormula(text, WORDS), SCOPE));
      if (stored instanceof Refusal) return;
      const faces = results.map((result) => ({ sides: 2, result }));
      const left = [...results];
      expect(totalOf(stored, faces)).toBe(roundUp(evaluate(parseFormula(text, WORDS), SCOPE, () => left.shift())));
    }),
    { numRuns: 3000 },
  );
});

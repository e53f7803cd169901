import fc from "fast-check";
import { expect, it } from "vitest";
import { HEALTH as TERRA, hitAt } from "../../../src/games/terra-magia/rules/foes.ts";
import { HEALTH as TITAN } from "../../../src/games/titan-mage/rules/foes.ts";
import {
  atLevel,
  averageOf,
  diceFor,
  healthGain,
  inPieces,
  range,
  ROLES,
  sum,
} from "../../../src/kernel/rules/index.ts";

const CURVE = [
  [1, 8],
  [3, 12],
  [6, 24],
];

it("reads a curve between its points, below its first and past its last", () => {
  expect([0, 1, 2, 4, 6, 8].map((level) => atLevel(CURVE, level))).toEqual([6, 8, 10, 16, 24, 32]);
});

it("gives every role more health at each level, in both games", () => {
  for (const curve of ROLES.flatMap((role) => [TERRA[role], TITAN[role]]))
    for (const level of range(20)) expect(atLevel(curve, level + 1)).toBeGreaterThan(atLevel(curve, level));
});

it("moves a foe's health with each level, however little it has, and never to nothing", () => {
  expect([healthGain(CURVE, 40, 1, 2), healthGain(CURVE, 1, 1, 2), healthGain(CURVE, 1, 3, 0)]).toEqual([10, 1, 0]);
});

it("finds dice within half a point of any hit", () => {
  expect(diceFor(6.5, 8)).toBe("1d8 + 2");
  for (const level of range(20))
    for (const sides of [4, 6, 8, 10])
      expect(
        Math.abs(averageOf(diceFor(hitAt("brute", level + 1), sides)) - hitAt("brute", level + 1)),
      ).toBeLessThanOrEqual(0.5);
});

it("cuts any total into pieces that a modifier can hold", () => {
  fc.assert(
    fc.property(fc.integer({ min: -2_000, max: 2_000 }), (total) => {
      expect(sum(inPieces(total))).toBe(total);
      expect(inPieces(total).every((piece) => piece !== 0 && Math.abs(piece) <= 99)).toBe(true);
    }),
    { seed: 24 },
  );
});

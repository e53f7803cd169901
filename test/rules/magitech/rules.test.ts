import { expect, it } from "vitest";
import { xpCost } from "../../../src/games/magitech/rules/experience.ts";
import { earnLuck, spendLuck } from "../../../src/games/magitech/rules/luck.ts";
import { damageOf, judge, poolOf, spread, successesOf } from "../../../src/games/magitech/rules/pool.ts";
import { bareState } from "../../../src/kernel/engine/index.ts";
import { atLeast } from "../../../src/kernel/rules/odds.ts";
import { fc, refusalOf } from "../support.ts";

const pool = (given) =>
  poolOf({ dice: [], difficulty: [], favor: 0, edge: false, nullified: false, luck: false, ...given });
const result = (faces, difficulty, given) =>
  judge(successesOf({ faces: [...faces].map(Number), mastery: false, edge: false, ...given }), difficulty);
const pass = (extra) => ({ passed: true, extra });
const withLuck = (luck) => ({ ...bareState(), luck });
const FAIL = { passed: false, extra: 0 };

it("examples 1 and 2: counts 5s and 6s, and 4s with Mastery", () => {
  expect([false, true].map((mastery) => result("66554432211", 3, { mastery }))).toEqual([pass(1), pass(3)]);
});

it("example 3: passes at exactly the DT", () => {
  expect([2, 3].map((difficulty) => result("5641", difficulty))).toEqual([pass(0), FAIL]);
});

it("example 4: adds 2 for an Edge, unless it is nullified, even one from Luck", () => {
  expect(
    [false, true].map((nullified) => result("54321", 3, pool({ base: 5, edge: true, luck: true, nullified }))),
  ).toEqual([pass(0), FAIL]);
});

it("example 5: adds up to three favor dice", () => {
  expect([
    pool({ base: 5, favor: 3 }).size,
    result("44612353", 4, { mastery: true, edge: true }),
    refusalOf(() => pool({ base: 5, favor: 4 })),
  ]).toEqual([8, pass(2), "range"]);
});

it("example 6: stops a pool at 0, only after everything is added", () => {
  expect([
    pool({ base: 2, dice: [-3] }).size,
    result("", 2),
    result("", 2, { edge: true }),
    pool({ base: 1, dice: [-2, 2] }).size,
  ]).toEqual([0, FAIL, pass(0), 1]);
});

it("example 7: refuses a reroll at 0 Luck", () => {
  expect([result("6322", 3), refusalOf(() => spendLuck(spendLuck(withLuck(1), "reroll").state, "reroll"))]).toEqual([
    FAIL,
    "noLuck",
  ]);
});

it("example 8: drops only the penalties for Luck", () => {
  expect([
    pool({ base: 6, dice: [-2], difficulty: [2], luck: true }),
    result("543321", 2, { edge: true }),
    pool({ base: 6, dice: [-2, 1], difficulty: [-1], luck: true }),
  ]).toEqual([
    { size: 6, edge: true, shift: 0, shortfall: 0 },
    pass(1),
    { size: 7, edge: true, shift: -1, shortfall: 0 },
  ]);
});

it("example 10: gives no Luck without a Flaw", () => {
  expect([refusalOf(() => earnLuck(withLuck(0), 0)), earnLuck(withLuck(0), 1).state.luck]).toEqual(["noFlaw", 1]);
});

it("example 11: carries extra successes into damage", () => {
  expect([damageOf(5, result("65444321", 2, { mastery: true }).extra, 3), damageOf(1, 0, 9)]).toEqual([5, 0]);
});

it("example 12: prices XP by the current rating", () => {
  const cost = (growth, rating) => xpCost(bareState(), growth, rating);
  expect([cost("skills", 3), cost("attributes", 2), cost("defenses", 2), cost("skills", 0)]).toEqual([9, 8, 10, 3]);
});

it("has the odds that counting every throw gives", () => {
  const throws = (count) =>
    count ? throws(count - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [face, ...rest])) : [[]];
  const face = fc.integer({ min: 2, max: 6 });
  const changes = fc.record({ successFace: face, masteryFace: face, edgeSuccesses: fc.nat(4) }, { requiredKeys: [] });
  fc.assert(
    fc.property(
      fc.nat(4),
      fc.boolean(),
      fc.boolean(),
      fc.nat(6),
      changes,
      (size, mastery, edge, difficulty, exceptions) => {
        const scoring = { mastery, edge, exceptions };
        const passes = throws(size).filter((faces) => successesOf({ faces, ...scoring }) >= difficulty);
        expect(atLeast(spread({ size, ...scoring }), difficulty)).toBeCloseTo(passes.length / 6 ** size, 12);
      },
    ),
  );
});

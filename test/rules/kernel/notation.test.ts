import { expect, it } from "vitest";
import { damageDealt, mixedDamageDealt } from "../../../src/games/terra-magia/rules/damage.ts";
import { isTimeUp, stepOf } from "../../../src/kernel/engine/time.ts";
import { damageParts } from "../../../src/kernel/rules/damage-parts.ts";
import { secondsOf, waitAfterTurn, waitAfterUse } from "../../../src/kernel/rules/effects.ts";
import { notation, parseFormula, totalOf } from "../../../src/kernel/rules/formula.ts";
import { fc, refusalOf } from "../support.ts";

const WORDS = { names: ["power"], dice: true, types: ["fire", "slashing"] };
const written = (text) => notation(parseFormula(text, WORDS), { power: 5 });
const faces = (sides, ...results) => results.map((result) => ({ sides, result }));

it.each([
  ["4D6KH3", "4d6kh3"],
  ["2d20kl", "2d20kl"],
  ["2d20k", "2d20kh"],
  ["1d6x", "1d6x"],
  ["2d6r<3", "2d6r<3"],
  ["3d6min2 + d8max6", "3d6min2 + 1d8max6"],
  ["d%", "1d100"],
  ["1d8 + 1d6 [ Fire ]", "1d8 + 1d6[fire]"],
  ["(1d6 + Power)[fire]", "(1d6 + 5)[fire]"],
])("writes %j in Foundry's notation", (typed, expected) => {
  expect(written(typed)).toBe(expected);
});

it.each([
  ["1d6[frost]", "formulaType"],
  ["1d1x", "formulaEndless"],
  ["1d6x>0", "formulaEndless"],
  ["1d4rr<5", "formulaEndless"],
  ["50d100x>1", "dice"],
  ["(1d8 + 1d6[fire]) / 2", "formulaMixed"],
])("refuses %j", (typed, cause) => {
  expect(refusalOf(() => written(typed))).toBe(cause);
});

it("refuses a type where there is no damage", () => {
  expect(refusalOf(() => parseFormula("1d6[fire]", { names: [], dice: true }))).toBe("formulaUntyped");
});

it("leaves out the dice that were set aside", () => {
  const kept = [6, 1, 4].map((result) => ({ sides: 6, result, term: 0, isDropped: result === 1 }));
  expect(totalOf("3d6kh2 + 1d6", [...kept, ...faces(6, 3)])).toBe(13);
});

it("splits damage by type, exactly, and gives untyped terms the usual one", () => {
  expect(damageParts("ceil(1d8 + 5 / 2 + 1d6[fire])", [...faces(8, 3), ...faces(6, 5)], "slashing")).toEqual([
    { type: "slashing", amount: 5.5 },
    { type: "fire", amount: 5 },
  ]);
  expect(damageParts("1d4 + 1d6[fire] - 3", [...faces(4, 1), ...faces(6, 5)], "slashing")).toMatchObject([
    { amount: 0 },
    { amount: 3 },
  ]);
});

it("resists each type apart, and rounds the hit once", () => {
  const parts = [
    { type: "slashing", amount: 5, resist: true },
    { type: "fire", amount: 3, resist: true },
  ];
  expect(mixedDamageDealt(parts, {}).amount).toBe(4);
  expect(mixedDamageDealt([parts[0], { type: "fire", amount: 3, weak: true }], { glancing: true }).amount).toBe(5);
  expect(mixedDamageDealt([parts[0], { type: "fire", amount: 3, immune: true }], {}).amount).toBe(3);
});

it("deals the same whether damage that is resisted alike comes whole or in parts", () => {
  const body = fc.record({ resist: fc.boolean(), weak: fc.boolean() });
  fc.assert(
    fc.property(fc.array(fc.nat(40), { minLength: 1 }), body, fc.boolean(), (amounts, resisted, saved) => {
      const whole = damageDealt(
        amounts.reduce((a, b) => a + b),
        { ...resisted, saved },
      );
      expect(
        mixedDamageDealt(
          amounts.map((amount) => ({ type: "fire", amount, ...resisted })),
          { saved },
        ).amount,
      ).toBe(whole.amount);
    }),
  );
});

it("keeps an effect through its last round, until the turn in which it was given", () => {
  expect([secondsOf({ value: 3, unit: "rounds" }), secondsOf({ value: 3, unit: "rest" })]).toEqual([18, null]);
  const order = [2, 1].map((initiative) => ({ who: "", rank: { initiative: [initiative], line: "" } }));
  const place = { fight: "f", round: 1, rank: order[1].rank };
  const timing = { startedAt: 0, duration: { value: 3, unit: "rounds" }, place };
  const inTurn = (turn) => () => ({ id: "f", startedAt: 0, order, reached: { round: 4, step: stepOf(turn, false) } });
  expect([17, 18].map((now) => isTimeUp(timing, now, () => undefined))).toEqual([false, true]);
  expect([isTimeUp(timing, 18, inTurn(0)), isTimeUp(timing, 18, inTurn(1)), isTimeUp(timing, 24, inTurn(0))]).toEqual([
    false,
    true,
    true,
  ]);
});

it("brings an ability back after its rounds, or on its die", () => {
  const [rounds, die] = [
    { kind: "rounds", value: 2 },
    { kind: "die", value: 5 },
  ];
  expect([
    waitAfterUse(rounds),
    waitAfterTurn({ ...rounds, wait: 2 }, 0),
    waitAfterTurn({ ...rounds, wait: 1 }, 0),
  ]).toEqual([2, 1, 0]);
  expect([4, 5, 6].map((face) => waitAfterTurn({ ...die, wait: 1 }, face))).toEqual([1, 0, 0]);
});

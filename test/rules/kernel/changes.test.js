import { expect, it } from "vitest";
import { changesBetween, reverse } from "../../../src/kernel/rules/changes.ts";
import { dealOut } from "../../../src/kernel/rules/values.ts";
import { refusalOf } from "../support.js";

const POLICY = { whole: ["life"], fleeting: ["turn"] };
const undone = (before, after, now) => reverse(now, changesBetween(before, after, POLICY), POLICY, String);

it("moves a number back by as much as it moved", () => {
  expect(undone({ gold: 10 }, { gold: 7 }, { gold: 2 })).toEqual({ gold: 5 });
});

it("refuses where a whole piece has changed since", () => {
  expect(refusalOf(() => undone({ life: { stage: 1 } }, { life: { stage: 2 } }, { life: { stage: 3 } }))).toBe(
    "changedSince",
  );
});

it("gives an action back while its turn lasts, and not after", () => {
  const turn = (round, major) => ({ turn: { combat: "c", round, major } });
  expect([turn(1, 2), turn(2, 2)].map((now) => undone(turn(1, 0), turn(1, 1), now))).toEqual([turn(1, 1), turn(2, 2)]);
});

it("takes one thing out of a list and keeps later ones, unless that thing has changed", () => {
  const held = (...things) => ({ held: things.map(([id, count]) => ({ id, count })) });
  expect(undone(held(), held(["a", 1]), held(["a", 1], ["b", 1]))).toEqual(held(["b", 1]));
  expect(refusalOf(() => undone(held(), held(["a", 2]), held(["a", 1])))).toBe("changedSince");
});

it("deals targets so that every attacker has one and every target is taken", () => {
  expect([dealOut(3, ["a", "b"]), dealOut(1, ["a", "b"]), dealOut(2, [])]).toEqual([
    [["a"], ["b"], ["a"]],
    [["a", "b"]],
    [[], []],
  ]);
});

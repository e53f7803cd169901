import { expect, it } from "vitest";
import { PLAIN_UNDO } from "../../../src/kernel/engine/history.ts";
import { dealOut } from "../../../src/kernel/rules/values.ts";
import { undoing } from "../support.ts";

const POLICY = { ...PLAIN_UNDO, whole: ["life"], fleeting: ["turn"] };

/** Undoes the step from the first state to the second, after the others. */
const undone = (start, ...states) =>
  undoing(
    start,
    states.map((state) => () => ({ state })),
    [0],
    POLICY,
  );

it("moves a number back by as much as it moved", () => {
  expect(undone({ gold: 10 }, { gold: 7 }, { gold: 2 }).state).toEqual({ gold: 5 });
});

it("names the later step that spent what is being taken back, unless it has been earned again", () => {
  const spent = [{ gold: 0 }, { gold: 10 }, { gold: 4 }];
  expect(undone(...spent)).toMatchObject({ conflict: "gold", event: { changes: [{ from: 10, to: 4 }] } });
  expect(undone(...spent, { gold: 20 }).state).toEqual({ gold: 10 });
});

it("stops where a whole piece has changed since", () => {
  expect(undone({ life: { stage: 1 } }, { life: { stage: 2 } }, { life: { stage: 3 } }).conflict).toBe("life");
});

it("gives an action back while its turn lasts, and not after", () => {
  const turn = (round, major) => ({ turn: { combat: "c", round, major } });
  expect([turn(1, 2), turn(2, 2)].map((now) => undone(turn(1, 0), turn(1, 1), now).state)).toEqual([
    turn(1, 1),
    turn(2, 2),
  ]);
});

it("takes one thing out of a list and keeps later ones, unless that thing has changed", () => {
  const held = (...things) => ({ held: things.map(([id, count]) => ({ id, count })) });
  expect(undone(held(), held(["a", 1]), held(["a", 1], ["b", 1])).state).toEqual(held(["b", 1]));
  expect(undone(held(), held(["a", 2]), held(["a", 1])).conflict).toBe("held");
});

it("deals targets so that every attacker has one and every target is taken", () => {
  expect([dealOut(3, ["a", "b"]), dealOut(1, ["a", "b"]), dealOut(2, [])]).toEqual([
    [["a"], ["b"], ["a"]],
    [["a", "b"]],
    [[], []],
  ]);
});

import { expect, it } from "vitest";
import { move, recordMove } from "../../../src/games/titan-mage/rules/movement.ts";
import { NEW_TURN } from "../../../src/games/titan-mage/rules/turn.ts";
import { movesSince, refundMoves } from "../../../src/kernel/rules/moves.ts";
import { after, fc } from "../support.ts";
import { character } from "./support.ts";

const FIGHTER = character({ turn: { ...NEW_TURN, combat: "fight", round: 1 } });
const spentAfter = (...legs) => {
  const { minor, major } = after(FIGHTER, ...legs.map((tiles) => (state) => move(state, tiles, 6))).turn;
  return [minor, major];
};

it("takes the minor action for the first Movement and the major for the second", () => {
  expect([[6], [7], [13]].map((legs) => spentAfter(...legs))).toEqual([
    [1, 0],
    [1, 1],
    [1, 1],
  ]);
});

it("costs the same in small steps as in one move", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(1, 1.5), { minLength: 1, maxLength: 10 }), (legs) => {
      expect(spentAfter(...legs)).toEqual(spentAfter(legs.reduce((sum, leg) => sum + leg)));
    }),
  );
});

it("returns just what the moves since a place cost, whatever was spent before them", () => {
  const legs = fc.array(fc.constantFrom(0, 1, 1.5, 5, 9), { minLength: 1, maxLength: 6 });
  const walk = (state, lengths, name) =>
    after(
      state,
      ...lengths.map((tiles, step) => (next) => recordMove(next, tiles, 6, { from: name + step, card: "" })),
    );
  fc.assert(
    fc.property(fc.nat(1), fc.nat(1), legs, legs, (minor, major, kept, takenBack) => {
      const before = walk({ ...FIGHTER, turn: { ...FIGHTER.turn, minor, major } }, kept, "kept");
      const moved = walk(before, takenBack, "back");
      const { turn } = refundMoves(moved, movesSince(moved, "back0")).state;
      expect({ ...turn, history: [] }).toEqual({ ...before.turn, history: [] });
    }),
  );
});

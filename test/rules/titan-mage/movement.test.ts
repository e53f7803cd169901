import { expect, it } from "vitest";
import { move } from "../../../src/games/titan-mage/rules/movement.ts";
import { NEW_TURN } from "../../../src/games/titan-mage/rules/turn.ts";
import { after, fc } from "../support.ts";
import { character } from "./support.ts";

const FIGHTER = character({ turn: { ...NEW_TURN, combat: "fight", round: 1 } });
const spentAfter = (...legs) => {
  const { minor, major } = after(FIGHTER, ...legs.map((tiles) => (state) => move(state, tiles, 6))).turn;
  return [minor, major];
};

it("takes the minor action for the first Movement and the major for the second, and gives them back", () => {
  expect([[6], [7], [13], [7, -1], [7, -7]].map((legs) => spentAfter(...legs))).toEqual([
    [1, 0],
    [1, 1],
    [1, 1],
    [1, 0],
    [0, 0],
  ]);
});

it("costs the same in small steps as in one move", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(1, 1.5), { minLength: 1, maxLength: 10 }), (legs) => {
      expect(spentAfter(...legs)).toEqual(spentAfter(legs.reduce((sum, leg) => sum + leg)));
    }),
  );
});

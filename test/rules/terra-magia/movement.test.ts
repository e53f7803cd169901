import { expect, it } from "vitest";
import { majorsToMove, metresFor } from "../../../src/games/terra-magia/rules/movement.ts";
import { NEW_TURN } from "../../../src/games/terra-magia/rules/turn.ts";
import { fc } from "../support.ts";
import { character } from "./support.ts";

const after = (moved, moves, table = {}) =>
  character({ table, turn: { ...NEW_TURN, combat: "fight", round: 1, moved: moved * 100, moves } });

it("takes a Major for each Speed of metres that is begun", () => {
  expect([0, 1, 6, 7, 18, 19].map((metres) => majorsToMove(after(0, 0), metres, 6))).toEqual([0, 1, 1, 2, 3, 4]);
});

it("charges nothing for what is left of a move that was paid for", () => {
  expect([2, 3].map((metres) => majorsToMove(after(4, 1), metres, 6))).toEqual([0, 1]);
});

it("goes as far for some Majors as those Majors pay for, and no farther", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), fc.nat(3), fc.nat(3), fc.nat(2), (speed, moves, majors, freeMoves) => {
      const state = after(Math.max(0, moves * speed - 0.5), moves, { freeMoves });
      const reach = metresFor(state, majors, speed);
      expect([reach, reach + 0.5].map((metres) => majorsToMove(state, metres, speed))).toEqual([majors, majors + 1]);
    }),
  );
});

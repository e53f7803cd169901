/** Our ruling: each Speed of metres that someone begins in their own turn takes a Major. */
import { change } from "../../../kernel/engine/index.ts";
import { changed, i18nText, LIMITS, movesNeeded, unpaidMoves } from "../../../kernel/rules/index.ts";
import { ruled } from "./book.ts";
import type { TerraCreature } from "./creature.ts";
import { takeAction, type TerraWorld } from "./engine.ts";
import type { State } from "./state.ts";

/** A turn's record counts centimetres. */
const PER_METRE = 100;

/** Each step on a slant is rounded, and that must not add up to a further move. */
const LEEWAY = 0.05;

export const metresMoved = ({ turn: { moved = 0 } }: State): number => moved / PER_METRE;

const movesAfter = (state: State, metres: number, speed: number): number =>
  Math.max(state.turn.moves ?? 0, Math.min(LIMITS.actions, movesNeeded(metresMoved(state) + metres - LEEWAY, speed)));

/** The Majors that going this much farther would take. What is left of a move that was paid for is free. */
export const majorsToMove = (state: State, metres: number, speed: number): number =>
  unpaidMoves(state, movesAfter(state, metres, speed), ruled(state, "freeMoves"));

/** How much farther someone can go this turn for some Majors. */
export const metresFor = (state: State, majors: number, speed: number): number =>
  Math.max(0, (Math.max(state.turn.moves ?? 0, ruled(state, "freeMoves")) + majors) * speed - metresMoved(state));

/** Adds to this turn's movement. The Majors bleed as any others do, and going too far is only told. */
export function move(world: TerraWorld, mover: TerraCreature, metres: number, speed: number): void {
  if (!metres) return;
  if (!speed) return world.addFacts(mover, i18nText("TM.Fact.cannotMove"));
  const majors = majorsToMove(mover.state, metres, speed);
  change(world, mover, (state) => {
    const moved = Math.round((metresMoved(state) + metres) * PER_METRE);
    return changed(state, { turn: { ...state.turn, moved, moves: movesAfter(state, metres, speed) } });
  });
  if (majors) takeAction(world, mover, "major", majors);
}

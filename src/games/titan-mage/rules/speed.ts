/** How fast a creature is, from plain data. */
import { addedTo, totalOfRows } from "../../../kernel/engine/index.ts";
import { sum } from "../../../kernel/rules/index.ts";
import { BOOK, isOn, ruled } from "./book.ts";
import { blockShare, gearOf, itemsInForce, modifiersOn, type TitanCreature } from "./creature.ts";
import { effectsWith } from "./effects.ts";
import { speedOf } from "./equipment.ts";
import type { State } from "./state.ts";

const QUARTERS = 4;

/** Their speed with all that adds to it and weighs on it, and halved if they are exhausted. */
export function currentSpeed(creature: TitanCreature): number {
  const { state, traits, items } = creature;
  const burdens = itemsInForce(items).map(({ armor, speedPenalty }) =>
    speedPenalty && !(armor && isOn(state, "ignoresArmorSpeed")) ? speedPenalty : 0,
  );
  const blocks = effectsWith(state, ({ block }) => block).map((one) => blockShare(one, "speed", gearOf(creature)));
  const parts = [traits.speed, totalOfRows(modifiersOn(creature, "speed")), ...blocks, -sum(burdens)];
  return speedOf(parts, Boolean(state.conditions.exhausted));
}

/** How much farther the moves that are paid for go, with the half tile of a diagonal that is not counted. */
export function tilesPaidFor(state: State, speed: number, willMove: boolean): number {
  const { moved = 0, moves = 0 } = state.turn;
  const paid = Math.max(moves, ruled(state, "freeMoves"));
  const extra = paid || willMove ? addedTo(BOOK, { state }, "tiles") : 0;
  return Math.max(0, paid * speed + extra + 0.5 - moved / QUARTERS);
}

import { addedTo } from "../../../kernel/engine/index.ts";
import {
  changed,
  i18nText,
  inOrder,
  LIMITS,
  movesNeeded,
  noteMove,
  type PastMove,
  range,
  unpaidMoves,
} from "../../../kernel/rules/index.ts";
import { BOOK, ruled } from "./book.ts";
import type { Result, State } from "./state.ts";
import { spendAction } from "./turn.ts";

/** A diagonal costs a tile and a half until it is rounded, and one that also climbs a quarter more. */
const QUARTERS = 4;

export const tilesMoved = ({ turn: { moved = 0 } }: State): number => Math.floor(moved / QUARTERS);

/** The tiles that one Movement action covers. */
export const movementOf = (speed: number, { grappled, fallen }: State["conditions"]): number =>
  grappled ? 0 : fallen ? Math.min(1, speed) : speed;

/** How much farther the moves that are paid for go, with the half tile of a diagonal that is not counted. */
export function tilesPaidFor(state: State, speed: number, willMove: boolean): number {
  const { moved = 0, moves = 0 } = state.turn;
  const paid = Math.max(moves, ruled(state, "freeMoves"));
  const extra = paid || willMove ? addedTo(BOOK, { state }, "tiles") : 0;
  return Math.max(0, paid * speed + extra + 0.5 - moved / QUARTERS);
}

/** Adds to this turn's movement. Each `speed` tiles that it begins take a Movement action, and going too far is only told. */
export function move(state: State, tiles: number, speed: number): Result {
  const { moved: before = 0, moves: taken = 0 } = state.turn;
  if (!tiles) return changed(state, {});
  if (!speed) return changed(state, {}, i18nText("TI.Fact.cannotMove"));
  const moved = before + Math.round(tiles * QUARTERS);
  const whole = Math.floor(moved / QUARTERS);
  const counted = Math.max(Math.min(1, whole), whole - addedTo(BOOK, { state }, "tiles"));
  const moves = Math.max(taken, Math.min(LIMITS.actions, movesNeeded(counted, speed)));
  const paid = unpaidMoves(state, moves, ruled(state, "freeMoves"));
  return inOrder(state, ...range(paid).map(() => (next: State) => spendAction(next, "minor")), (next) =>
    changed(next, { turn: { ...next.turn, moved, moves } }),
  );
}

/** Makes a move, and adds it to the turn's history with what it cost. */
export const recordMove = (state: State, tiles: number, speed: number, made: Pick<PastMove, "from" | "card">): Result =>
  inOrder(
    state,
    (next) => move(next, tiles, speed),
    (next) => noteMove(next, state, made),
  );

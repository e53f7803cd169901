import { changed, i18nText, inOrder, LIMITS, movesNeeded, range } from "../../../kernel/rules/index.ts";
import type { Result, State } from "./state.ts";
import { spendAction } from "./turn.ts";

/** A diagonal costs a tile and a half until it is rounded, and one that also climbs a quarter more. */
const QUARTERS = 4;

/** The tiles that one Movement action covers. */
export const movementOf = (speed: number, { grappled, fallen }: State["conditions"]): number =>
  grappled ? 0 : fallen ? Math.min(1, speed) : speed;

/** Gives back the action that a Movement took. The major one was the last to go. */
const regainMove = (state: State): Result => {
  const action = (state.turn.moves ?? 0) > 1 && state.turn.major ? "major" : "minor";
  return changed(state, { turn: { ...state.turn, [action]: Math.max(0, state.turn[action] - 1) } });
};

/** Adds to this turn's movement. Each `speed` tiles that it begins take a Movement action, and going too far is only told. */
export function move(state: State, tiles: number, speed: number): Result {
  const { moved: before = 0, moves: taken = 0 } = state.turn;
  if (tiles > 0 && !speed) return changed(state, {}, i18nText("TI.Fact.cannotMove"));
  const moved = Math.max(0, before + Math.round(tiles * QUARTERS));
  const needed = Math.min(LIMITS.actions, movesNeeded(Math.floor(moved / QUARTERS), speed));
  const moves = tiles < 0 ? Math.min(needed, taken) : Math.max(needed, taken);
  return inOrder(
    state,
    ...range(Math.abs(moves - taken)).map(() => (tiles < 0 ? regainMove : (next: State) => spendAction(next, "minor"))),
    (next) => changed(next, { turn: { ...next.turn, moved, moves } }),
  );
}

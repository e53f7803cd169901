import { addedTo } from "../../../kernel/engine/index.ts";
import { changed, i18nText, inOrder, LIMITS, movesNeeded, range, recordOf, sum } from "../../../kernel/rules/index.ts";
import { BOOK, ruled } from "./book.ts";
import { MOVE_COSTS, type PastMove, type Result, type State } from "./state.ts";
import { spendAction } from "./turn.ts";

/** A diagonal costs a tile and a half until it is rounded, and one that also climbs a quarter more. */
const QUARTERS = 4;

/** Foundry takes back no more moves than this. */
const MOVES_KEPT = 100;

/** The tiles that one Movement action covers. */
export const movementOf = (speed: number, { grappled, fallen }: State["conditions"]): number =>
  grappled ? 0 : fallen ? Math.min(1, speed) : speed;

/** Adds to this turn's movement. Each `speed` tiles that it begins take a Movement action, and going too far is only told. */
export function move(state: State, tiles: number, speed: number): Result {
  const { moved: before = 0, moves: taken = 0 } = state.turn;
  if (!tiles) return changed(state, {});
  if (!speed) return changed(state, {}, i18nText("TI.Fact.cannotMove"));
  const moved = before + Math.round(tiles * QUARTERS);
  const whole = Math.floor(moved / QUARTERS);
  const counted = Math.max(Math.min(1, whole), whole - addedTo(BOOK, { state }, "tiles"));
  const moves = Math.max(taken, Math.min(LIMITS.actions, movesNeeded(counted, speed)));
  const paid = Math.max(0, moves - Math.max(taken, ruled(state, "freeMoves")));
  return inOrder(state, ...range(paid).map(() => (next: State) => spendAction(next, "minor")), (next) =>
    changed(next, { turn: { ...next.turn, moved, moves } }),
  );
}

/** Makes a move, and adds it to the turn's history with what it cost. */
export function recordMove(state: State, tiles: number, speed: number, made: Pick<PastMove, "from" | "card">): Result {
  return inOrder(
    state,
    (next) => move(next, tiles, speed),
    (next) => {
      const costs = recordOf(MOVE_COSTS, (key) => (next.turn[key] ?? 0) - (state.turn[key] ?? 0));
      const history = [...(state.turn.history ?? []), { ...made, ...costs }].slice(-MOVES_KEPT);
      return changed(next, { turn: { ...next.turn, history } });
    },
  );
}

/** The moves that are taken back by putting a token back at a place: the last one that began there, and all after it. */
export function movesSince({ turn: { history = [] } }: State, place: string): PastMove[] {
  const first = history.findLastIndex(({ from }) => from === place);
  return first < 0 ? [] : history.slice(first);
}

export const refundMoves = (state: State, moves: readonly PastMove[]): Result =>
  changed(state, {
    turn: {
      ...state.turn,
      ...recordOf(MOVE_COSTS, (key) => Math.max(0, (state.turn[key] ?? 0) - sum(moves.map((one) => one[key])))),
    },
  });

export function forgetMoves(state: State, moves: readonly PastMove[]): Result {
  const history = (state.turn.history ?? []).filter(({ card }) => !moves.some((one) => one.card === card));
  return changed(state, { turn: { ...state.turn, history } });
}

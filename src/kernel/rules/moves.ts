/** The moves of a turn, in a game where moving spends actions, and how they are taken back. */
import { group, integer, list, text } from "./spec.ts";
import { changed, type Outcome } from "./text.ts";
import { recordOf, sum } from "./values.ts";

/** The counts in a turn's record that a move adds to. */
export const MOVE_COSTS = ["major", "minor", "moved", "moves"] as const;

/** Foundry takes back no more moves than this. */
const MOVES_KEPT = 100;

/** A move that can be taken back, with what it added to each count. */
export interface PastMove extends Record<(typeof MOVE_COSTS)[number], number> {
  /** The place where it began. */
  from: string;
  /** The id that its card has, if it posted one. */
  card: string;
}

export interface TurnMoves {
  /** How far they have moved, in their game's smallest step, and how many moves that has taken. */
  moved?: number;
  moves?: number;
  /** Their moves since this turn began, oldest first. */
  history?: PastMove[];
}

export interface Mover {
  turn: TurnMoves & { major: number; minor: number };
}

const tally = () => integer(0, Number.MAX_SAFE_INTEGER);

/** The stored fields of `TurnMoves`. */
export const MOVE_FIELDS = {
  moved: tally(),
  moves: tally(),
  history: list(group({ from: text(), card: text(), ...recordOf(MOVE_COSTS, tally) })),
};

const withTurn = <State extends Mover>(state: State, changes: Partial<Mover["turn"]>): Outcome<State> =>
  changed<State>({ ...state, turn: { ...state.turn, ...changes } }, {});

/** How many of the turn's moves are still to be paid for, once it needs this many. */
export const unpaidMoves = ({ turn: { moves = 0 } }: Mover, needed: number, free: number): number =>
  Math.max(0, needed - Math.max(moves, free));

/** Adds a move to the turn's history, with all that has been spent since the state before it. */
export function noteMove<State extends Mover>(
  state: State,
  before: Mover,
  made: Pick<PastMove, "from" | "card">,
): Outcome<State> {
  const costs = recordOf(MOVE_COSTS, (key) => (state.turn[key] ?? 0) - (before.turn[key] ?? 0));
  return withTurn(state, { history: [...(state.turn.history ?? []), { ...made, ...costs }].slice(-MOVES_KEPT) });
}

/** The moves that are taken back by putting a token back at a place: the last one that began there, and all after it. */
export function movesSince({ turn: { history = [] } }: Mover, place: string): PastMove[] {
  const first = history.findLastIndex(({ from }) => from === place);
  return first < 0 ? [] : history.slice(first);
}

export const refundMoves = <State extends Mover>(state: State, moves: readonly PastMove[]): Outcome<State> =>
  withTurn(
    state,
    recordOf(MOVE_COSTS, (key) => Math.max(0, (state.turn[key] ?? 0) - sum(moves.map((one) => one[key])))),
  );

export const forgetMoves = <State extends Mover>(state: State, moves: readonly PastMove[]): Outcome<State> =>
  withTurn(state, {
    history: (state.turn.history ?? []).filter(({ card }) => !moves.some((one) => one.card === card)),
  });

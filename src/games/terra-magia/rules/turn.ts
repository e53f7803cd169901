import { addedTo } from "../../../kernel/engine/index.ts";
import {
  clamp,
  i18nText,
  inOrder,
  LIMITS,
  publicLine,
  range,
  recordOfTurn,
  type TurnId,
} from "../../../kernel/rules/index.ts";
import { MAJOR, MODERATE } from "./ailments.ts";
import { BOOK, ruled, ruledFacts } from "./book.ts";
import { takeDamage } from "./damage.ts";
import { countBorrowedRound } from "./dying.ts";
import { isDown, type Result, type State, type Turn, unchanged } from "./state.ts";

/** Slowest first. */
export const ACTIONS = ["major", "minor", "reaction"] as const;
export type Action = (typeof ACTIONS)[number];

export const NEW_TURN: Turn = {
  combat: "",
  round: 0,
  major: 0,
  minor: 0,
  reaction: 0,
  majorGained: 0,
  minorGained: 0,
  reactionGained: 0,
  moved: 0,
  moves: 0,
  history: [],
  bled: false,
  deathStep: "due",
  started: false,
  ended: false,
};

/** Entering or leaving an encounter is no new turn, so it brings no death check until their own turn comes. */
export function turnRecord(stored: Turn, id: TurnId | null, isOwnTurn = false): Turn {
  const isNewTurn = isOwnTurn || stored.combat === id?.combat;
  return recordOfTurn(stored, { ...NEW_TURN, deathStep: isNewTurn ? "due" : "done" }, id);
}

export function actionsAllowed(state: State, action: Action): number {
  const { exhaustion } = state.ailments;
  const usual = {
    major: exhaustion >= MAJOR ? 1 : ruled(state, "majorActions") - Number(exhaustion >= MODERATE),
    minor: exhaustion ? 0 : 1,
    reaction: 1,
  };
  const more = state.extraActions[action] + addedTo(BOOK, { state }, action) + (state.turn[`${action}Gained`] ?? 0);
  return clamp(usual[action] + more, 0, LIMITS.actions);
}

export const actionsLeft = (state: State, action: Action): number => actionsAllowed(state, action) - state.turn[action];

/** The quickest action left that can pay for one. */
export const payerOf = (state: State, action: Action): Action | undefined =>
  ACTIONS.slice(0, ACTIONS.indexOf(action) + 1).findLast((one) => actionsLeft(state, one) > 0);

const withTurn = (state: State, turn: Partial<Turn>, ...facts: Result["facts"]): Result => ({
  state: { ...state, turn: { ...state.turn, ...turn } },
  facts,
});

function bleed(state: State, spares: boolean): Result {
  const amount = ruled(state, "bleedingDamage");
  if (!amount) return unchanged(state);
  const hurt = (next: State): Result =>
    takeDamage(next, amount, { spares, direct: true, movesStage: !state.turn.bled });
  return inOrder(
    state,
    (next) =>
      withTurn(
        next,
        { bled: next.turn.bled || isDown(next.life) },
        publicLine("TM.Fact.bleeds", { amount }),
        ...ruledFacts(next, "bleedingDamage"),
      ),
    hurt,
  );
}

/** With no action left to pay, the thing is still done, and still bleeds. */
function spendOne(state: State, action: Action, spares: boolean): Result {
  const payer = payerOf(state, action);
  const name = i18nText(`TM.Action.${payer ?? action}`);
  const pay = (next: State): Result =>
    payer
      ? withTurn(next, { [payer]: next.turn[payer] + 1 }, i18nText("KERNEL.Turn.spends", { name }))
      : unchanged(next, i18nText("KERNEL.Turn.overspends", { name }));
  const { bleeding } = state.ailments;
  const bleeds = (payer ?? action) === "major" ? bleeding > 0 : action === "reaction" && bleeding >= MODERATE;
  return inOrder(state, pay, bleeds && state.life.state !== "dead" ? (next) => bleed(next, spares) : unchanged);
}

/** Actions are counted in combat only. */
export function spendAction(state: State, action: Action | "", count = 1, spares = false): Result {
  if (!action || !state.turn.combat) return unchanged(state);
  if (count === 1) return spendOne(state, action, spares);
  return inOrder(state, ...range(count).map(() => (next: State) => spendOne(next, action, spares)));
}

export const gainActions = (state: State, action: Action, count: number): Result =>
  withTurn(state, { [`${action}Gained`]: (state.turn[`${action}Gained`] ?? 0) + count });

export const regainAction = (state: State, action: Action): Result =>
  withTurn(state, { [action]: Math.max(0, state.turn[action] - 1) });

/** The end of a turn in a round, which may be an earlier one than the turn that is on record. */
export function endTurn(state: State, round: number): Result {
  const isOnRecord = state.turn.round === round;
  if (isOnRecord && state.turn.ended) return unchanged(state);
  return countBorrowedRound(isOnRecord ? { ...state, turn: { ...state.turn, ended: true } } : state);
}

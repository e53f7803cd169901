import { bareState } from "../../../kernel/engine/index.ts";
import { inOrder, publicLine, refuse } from "../../../kernel/rules/index.ts";
import { ruled } from "./book.ts";
import { getUp, stabilize } from "./dying.ts";
import { isDown, type Life, type Result, type State } from "./state.ts";

export const FLASHBACK_COST = 3;
export const RESCUES = ["stable", "up"] as const;
export type Rescue = (typeof RESCUES)[number];

export const rerollCost = (hasSeenFailure: boolean, roller = bareState()): number =>
  ruled(roller, "rerollCost") + Number(hasSeenFailure);

export const buyAdvantage = (state: State): Result => spendTokens(state, ruled(state, "advantageCost"));

export function spendTokens(state: State, cost: number): Result {
  if (state.tokens < cost) refuse("TM.Refused.tokens", { held: state.tokens, cost });
  return {
    state: { ...state, tokens: state.tokens - cost },
    facts: cost ? [publicLine(cost === 1 ? "TM.Fact.spendsToken" : "TM.Fact.spendsTokens", { cost })] : [],
  };
}

export function rescueCost(life: Life, rescue: Rescue): number {
  if (!isDown(life)) refuse("TM.Refused.notDying");
  if (rescue === "up") return life.state === "stable" ? 2 : 3;
  return life.state === "stable" ? refuse("TM.Refused.alreadyStable") : 1;
}

export const rescue = (state: State, kind: Rescue): Result =>
  inOrder(state, (next) => spendTokens(next, rescueCost(next.life, kind)), kind === "up" ? getUp : stabilize);

import { inOrder, publicLine, refuse } from "../../../kernel/rules/index.ts";
import { getUp, stabilize } from "./dying.ts";
import { isDown, type Life, type Result, type State } from "./state.ts";

export const TOKEN_COSTS = { advantage: 3, flashback: 3 } as const;
export const RESCUES = ["stable", "up"] as const;
export type Rescue = (typeof RESCUES)[number];

export const rerollCost = (hasSeenFailure: boolean): number => (hasSeenFailure ? 2 : 1);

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

/** Earning and spending Luck. */
import { type Bearer, exceptionReading, type Reading } from "../../../kernel/engine/index.ts";
import { i18nText, publicLine, refuse, requireEnough } from "../../../kernel/rules/index.ts";
import { ruled, ruledFacts } from "./book.ts";
import type { Result, State } from "./character.ts";

export type LuckUse = "reroll" | "force" | "avoid" | "edge";

export const luckCost = (state: Bearer, use: LuckUse): number => ruled(state, `${use}Cost`);

export const hasLuckFor = (state: State, use: LuckUse): boolean => state.luck >= luckCost(state, use);

export const luckReading = (use: LuckUse): Reading => exceptionReading(`${use}Cost`);

export function spendLuck(state: State, use: LuckUse): Result {
  const cost = luckCost(state, use);
  if (cost && !state.luck) refuse("MC.Refused.noLuck");
  requireEnough(i18nText("MC.Actor.FIELDS.luck.label"), state.luck, cost);
  return {
    state: { ...state, luck: state.luck - cost },
    facts: [publicLine(`MC.Fact.Spends.${use}`, { cost }), ...ruledFacts(state, `${use}Cost`)],
  };
}

/** A Flaw is the only source of Luck. */
export function earnLuck(state: State, flaws: number): Result {
  if (!flaws && !ruled(state, "luckWithoutFlaw")) refuse("MC.Refused.noFlaw");
  const luck = ruled(state, "luckEarned");
  return {
    state: { ...state, luck: state.luck + luck },
    facts: [
      publicLine("MC.Fact.earns", { luck }),
      ...ruledFacts(state, "luckEarned"),
      ...(flaws ? [] : ruledFacts(state, "luckWithoutFlaw")),
    ],
  };
}

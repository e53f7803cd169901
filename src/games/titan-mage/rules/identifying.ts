/** Identifying an item. The book says only what the trade skills allow, so the check and its numbers are our ruling. */
import { DIFFICULTIES } from "./character.ts";
import type { Check } from "./check.ts";

/** One step of difficulty. */
const TRADE_BONUS = 5;

/** `trades` are the slugs of the holder's trade skills. An alchemist knows any potion. */
export function identifyingCheck(
  trades: readonly string[],
  kind: "potion" | "weapon" | "other",
  difficulty: number,
): Check {
  const isExpert = trades.includes("appraisal") || (kind === "weapon" && trades.includes("smithing"));
  return {
    stat: "focus",
    modifier: isExpert ? TRADE_BONUS : 0,
    difficulty: kind === "potion" && trades.includes("alchemy") ? DIFFICULTIES.trivial : difficulty,
  };
}

import { contest, judge, type Verdict } from "./check.ts";

export const RESULTS = ["hit", "glancing", "miss"] as const;
export type AttackResult = (typeof RESULTS)[number];

/** Penetration cancels armor, but never makes a target easier to hit than an unarmored one. */
export const attackThreshold = (base: number, armorRating: number, penetration: number): number =>
  base + Math.max(0, armorRating - penetration);

/** An exact match glances, and so does a tie with the defence. Both together still halve only once. */
export function attackResult(total: number, threshold: number, defence?: Verdict): AttackResult {
  const attack = judge(total, threshold);
  if (!attack.success) return "miss";
  const winner = defence ? contest(attack, defence) : "action";
  if (winner === "defence") return "miss";
  return winner === "tie" || !attack.degrees ? "glancing" : "hit";
}

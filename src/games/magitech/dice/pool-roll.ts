import { type CheckResult, successOrFailure } from "../../../kernel/chat/index.ts";
import type { DifficultyScale } from "../../../kernel/dice/index.ts";
import { i18nText, LIMITS } from "../../../kernel/rules/index.ts";
import { outcomeOf, type RollData } from "../rules/outcome.ts";
import { DIFFICULTIES, judge, successesOf } from "../rules/pool.ts";

/** A pool of d6 whose total is its successes. Its options hold the DT. */
export class MagitechRoll extends foundry.dice.Roll {
  get #result(): { passed: boolean; extra: number } | null {
    const { difficulty = null } = this.options as { difficulty?: number | null };
    return difficulty === null || this.total === undefined ? null : judge(this.total, difficulty);
  }

  /** Null where there is no DT. */
  get success(): boolean | null {
    return this.#result?.passed ?? null;
  }

  get extra(): number | null {
    return this.#result?.extra ?? null;
  }
}

export const DIFFICULTY: DifficultyScale = {
  label: i18nText("MC.Roll.difficulty"),
  steps: DIFFICULTIES,
  names: "MC.Difficulty",
  min: 0,
  max: LIMITS.stat,
};

export function resultOf(data: RollData): CheckResult {
  const outcome = outcomeOf(data);
  return {
    ...(outcome ? successOrFailure(outcome.passed) : { verdict: "", tone: "even" }),
    total: String(successesOf(data)),
    detail: data.faces.join(" "),
  };
}

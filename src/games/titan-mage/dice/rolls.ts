import { type CheckResult, successOrFailure } from "../../../kernel/chat/index.ts";
import { type DifficultyScale, type OddsChart, oddsChart } from "../../../kernel/dice/index.ts";
import { catchRefusal, distributionOf, i18nText, LIMITS, parseFormula, Refusal } from "../../../kernel/rules/index.ts";
import { DIFFICULTIES } from "../rules/character.ts";
import { FORMULA_NAMES, withTildes } from "../rules/formula.ts";

/** d12 + stat. Its options hold the difficulty. */
export class TitanCheckRoll extends foundry.dice.Roll {
  /** Null where there is no difficulty. */
  get success(): boolean | null {
    const { difficulty = null } = this.options as { difficulty?: number | null };
    return difficulty === null || this.total === undefined ? null : this.total >= difficulty;
  }
}

/** Damage or healing, in which a tilde roll stands as `abs(1dX - 1dY)`. */
export class TitanDamageRoll extends foundry.dice.Roll {}

export const DIFFICULTY: DifficultyScale = {
  label: i18nText("TI.Check.difficulty"),
  steps: DIFFICULTIES,
  names: "TI.Difficulty",
  min: 0,
  max: LIMITS.stat,
};

export function verdictOf(total: number, difficulty: number | null): Omit<CheckResult, "total"> {
  if (difficulty === null) return { verdict: "", tone: "even", detail: "" };
  return { ...successOrFailure(total >= difficulty), detail: i18nText("TI.Check.against", { difficulty }) };
}

/** A formula with too many totals has no chart, and rolls all the same. */
export function chartOf(formula: string, difficulty: number | null): OddsChart | undefined {
  const spread = catchRefusal(() => distributionOf(parseFormula(formula, FORMULA_NAMES)));
  return spread instanceof Refusal ? undefined : { ...oddsChart(spread, difficulty), formula: withTildes(formula) };
}

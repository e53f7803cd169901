import { type CheckResult, type Reason, successOrFailure } from "../../../kernel/chat/index.ts";
import { type DifficultyScale, evaluated, facesOf, type OddsChart, oddsChart } from "../../../kernel/dice/index.ts";
import {
  catchRefusal,
  damageParts,
  distributionOf,
  type Face,
  i18nText,
  LIMITS,
  parseFormula,
  Refusal,
  roundUp,
  signed,
  totalOf,
} from "../../../kernel/rules/index.ts";
import type { Transaction } from "../../../kernel/transactions/index.ts";
import { type Audience, audienceFor } from "../../../kernel/utils/index.ts";
import type { TitanActorModel } from "../data/actor/creature.ts";
import type { Attack } from "../data/message.ts";
import { DIFFICULTIES, type Stat, statName } from "../rules/character.ts";
import { critMultiplier, DISTRACTED_BONUS, type Hit, hitOf, withTypedParts } from "../rules/damage.ts";
import { FORMULA_NAMES, joined, readFormula, type Split, withTildes } from "../rules/formula.ts";
import type { Boon } from "../rules/state.ts";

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

export interface Check {
  stat: Stat;
  difficulty: number | null;
  modifier: number;
}

export const DIFFICULTY: DifficultyScale = {
  label: i18nText("TI.Check.difficulty"),
  steps: DIFFICULTIES,
  names: "TI.Difficulty",
  min: 0,
  max: LIMITS.stat,
};

export const checkBoons = (creature: TitanActorModel): Boon[] => creature.liveBoons.filter(({ check }) => check);

/** The formula of a check, and why. A Clover Potion's die joins the check that uses it up. */
export function planCheck(
  creature: TitanActorModel,
  { stat, modifier }: Check,
  boons: readonly Boon[] = [],
): { formula: string; reasons: Reason[] } {
  const { total } = creature.stats[stat];
  const reasons = [
    { name: statName(stat), amount: signed(total) },
    ...(modifier ? [{ name: i18nText("TI.Check.modifier"), amount: signed(modifier) }] : []),
    ...boons.map(({ name, check }) => ({ name, amount: `+${check}`.replace("+-", "−") })),
  ];
  return {
    formula: joined({ dice: ["1d12", ...boons.map(({ check }) => check)].join(" + "), flat: total + modifier }),
    reasons,
  };
}

export function rollCheckDice(formula: string, difficulty: number | null, audience: Audience): Promise<TitanCheckRoll> {
  const options: object = { difficulty };
  return evaluated(new TitanCheckRoll(formula, {}, options), audience);
}

export function verdictOf(total: number, difficulty: number | null): Omit<CheckResult, "total"> {
  if (difficulty === null) return { verdict: "", tone: "even", detail: "" };
  return { ...successOrFailure(total >= difficulty), detail: i18nText("TI.Check.against", { difficulty }) };
}

/** The dice that one user rolls for one card. */
export class CardDice {
  readonly rolls: Roll[] = [];
  readonly #audience: Audience;

  constructor(audience: Audience = audienceFor()) {
    this.#audience = audience;
  }

  async roll({ dice, flat }: Split): Promise<{ faces: Face[]; total: number }> {
    if (!dice) return { faces: [], total: Math.max(0, flat) };
    const roll = await evaluated(new TitanDamageRoll(joined({ dice, flat })), this.#audience);
    this.rolls.push(roll);
    return { faces: facesOf(roll), total: Math.max(0, roll.total ?? 0) };
  }
}

/** Rolls a formula that a ruling turns out to need, such as a potion's. */
export async function ruledTotal(transaction: Transaction, text: string): Promise<number> {
  const split = readFormula(text);
  return Math.max(
    0,
    split.dice ? ((await transaction.roll(new TitanDamageRoll(joined(split)))).total ?? 0) : split.flat,
  );
}

/** A formula with too many totals has no chart, and rolls all the same. */
export function chartOf(formula: string, difficulty: number | null): OddsChart | undefined {
  const spread = catchRefusal(() => distributionOf(parseFormula(formula, FORMULA_NAMES)));
  return spread instanceof Refusal ? undefined : { ...oddsChart(spread, difficulty), formula: withTildes(formula) };
}

export function hitFrom({ mode, dice, faces, flat, crit }: Attack, distracted = false): Hit {
  const multiplier = crit
    ? critMultiplier(crit.faces, crit.presence + (distracted ? DISTRACTED_BONUS : 0), crit.each)
    : 1;
  if (!dice.includes("[")) return hitOf(mode, dice ? totalOf(dice, faces) : 0, flat, multiplier);
  const parts = damageParts(dice, faces, "");
  return withTypedParts(hitOf(mode, roundUp(parts.find(({ type }) => !type)?.amount ?? 0), flat, multiplier), parts);
}

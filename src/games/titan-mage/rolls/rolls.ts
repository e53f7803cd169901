import { type Audience, audienceFor } from "../../../kernel/chat/audience.ts";
import { type Reason, successOrFailure } from "../../../kernel/chat/views.ts";
import type { CheckResult } from "../../../kernel/features/roll-request/roll-request.ts";
import { facesOf, rolled } from "../../../kernel/rolls/dice.ts";
import { type OddsChart, oddsChart } from "../../../kernel/rolls/odds-chart.ts";
import type { Scale } from "../../../kernel/rolls/scale.ts";
import { type Face, parseFormula, totalOf } from "../../../kernel/rules/formula.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { distributionOf } from "../../../kernel/rules/odds.ts";
import { Refusal, tried } from "../../../kernel/rules/refusal.ts";
import { phrase, signed } from "../../../kernel/rules/text.ts";
import type { Transaction } from "../../../kernel/transactions/transaction.ts";
import type { Blow } from "../data/message.ts";
import type { Adventurer } from "../models/adventurer.ts";
import { DIFFICULTIES, type Stat, statName } from "../rules/character.ts";
import { critMultiplier, DISTRACTED_BONUS, type Hit, hitOf } from "../rules/damage.ts";
import { joined, readFormula, type Split, withTildes, WORDS } from "../rules/formula.ts";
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

export const DIFFICULTY: Scale = {
  label: phrase("TI.Check.difficulty"),
  steps: DIFFICULTIES,
  names: "TI.Difficulty",
  min: 0,
  max: LIMITS.stat,
};

export const checkBoons = (adventurer: Adventurer): Boon[] => adventurer.liveBoons.filter(({ check }) => check);

/** The formula of a check, and why. A Clover Potion's die joins the check that uses it up. */
export function planCheck(
  adventurer: Adventurer,
  { stat, modifier }: Check,
  boons: readonly Boon[] = [],
): { formula: string; reasons: Reason[] } {
  const { total } = adventurer.stats[stat];
  const reasons = [
    { name: statName(stat), amount: signed(total) },
    ...(modifier ? [{ name: phrase("TI.Check.modifier"), amount: signed(modifier) }] : []),
    ...boons.map(({ name, check }) => ({ name, amount: `+${check}` })),
  ];
  return {
    formula: joined({ dice: ["1d12", ...boons.map(({ check }) => check)].join(" + "), flat: total + modifier }),
    reasons,
  };
}

export function throwCheck(formula: string, difficulty: number | null, audience: Audience): Promise<TitanCheckRoll> {
  const options: object = { difficulty };
  return rolled(new TitanCheckRoll(formula, {}, options), audience);
}

export function verdictOf(total: number, difficulty: number | null): Omit<CheckResult, "total"> {
  if (difficulty === null) return { verdict: "", tone: "even", detail: "" };
  return { ...successOrFailure(total >= difficulty), detail: phrase("TI.Check.against", { difficulty }) };
}

/** The dice that one user rolls for one card. */
export class Throws {
  readonly rolls: Roll[] = [];
  readonly #audience: Audience;

  constructor(audience: Audience = audienceFor()) {
    this.#audience = audience;
  }

  async roll({ dice, flat }: Split): Promise<{ faces: Face[]; total: number }> {
    if (!dice) return { faces: [], total: Math.max(0, flat) };
    const roll = await rolled(new TitanDamageRoll(joined({ dice, flat })), this.#audience);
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
  const spread = tried(() => distributionOf(parseFormula(formula, WORDS)));
  return spread instanceof Refusal ? undefined : { ...oddsChart(spread, difficulty), formula: withTildes(formula) };
}

export function hitFrom({ mode, dice, faces, flat, crit }: Blow, distracted = false): Hit {
  const multiplier = crit
    ? critMultiplier(crit.faces, crit.presence + (distracted ? DISTRACTED_BONUS : 0), crit.each)
    : 1;
  return hitOf(mode, dice ? totalOf(dice, faces) : 0, flat, multiplier);
}

import type { Reason } from "../../../kernel/chat/views.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase, signed, type Text } from "../../../kernel/rules/text.ts";
import { sum } from "../../../kernel/rules/values.ts";
import type { Being } from "../models/being.ts";
import { amountText } from "../models/describe.ts";
import type { WeaponModel } from "../models/equipment.ts";
import { skillName } from "../models/settings.ts";
import { type Influence, influences, type Occasion, totalOn } from "../rules/modifiers.ts";
import { statName } from "../rules/stats.ts";

/** What the roller chooses about any check. */
export interface Choices {
  advantage: number;
  disadvantage: number;
  /** Situational modifiers that were switched, by key. */
  switched: Record<string, boolean>;
  /** Terra Tokens buy one more advantage. */
  boost: boolean;
}

export interface Check extends Occasion, Choices {
  threshold: number | null;
  /** Dice that the occasion brings, such as those of poor materials. */
  extras?: { name: Text; value: number }[];
}

export const NO_CHOICES: Choices = { advantage: 0, disadvantage: 0, switched: {}, boost: false };

export interface Plan {
  title: Text;
  bonus: number;
  net: number;
  threshold: number | null;
  /** What modifiers add to the threshold. */
  shift: number;
  reasons: Reason[];
  rows: Influence[];
}

export const checkTitle = ({ stat, skill }: Pick<Occasion, "stat" | "skill">): Text =>
  skill ? phrase("TM.Check.pair", { stat: statName(stat), skill: skillName(skill) }) : statName(stat);

export function requireFewDice(net: number): void {
  if (Math.abs(net) >= LIMITS.dice) refuse("KERNEL.Refused.dice", { max: LIMITS.dice });
}

/** The dice that a check will roll, and why. The dialog and the roll both read this. */
export function planCheck(being: Being, check: Check, weapon?: WeaponModel): Plan {
  const rows = influences(being.sources(weapon), ["dice", "bonus", "threshold"], check, check.switched);
  const dice = [
    { name: skillName(check.skill), value: being.rank(check.skill) },
    ...(check.extras ?? []),
    { name: phrase("TM.Check.advantage"), value: check.advantage },
    { name: phrase("TM.Check.disadvantage"), value: -check.disadvantage },
    { name: phrase("TM.Field.tokens"), value: Number(check.boost) },
  ].filter(({ value }) => value);
  const { total } = being.stats[check.stat];
  const net = sum(dice.map(({ value }) => value)) + totalOn(rows, "dice");
  requireFewDice(net);
  return {
    title: checkTitle(check),
    bonus: total + totalOn(rows, "bonus"),
    net,
    threshold: check.threshold === null ? null : check.threshold + totalOn(rows, "threshold"),
    shift: totalOn(rows, "threshold"),
    reasons: [
      { name: statName(check.stat), amount: signed(total) },
      ...dice.map(({ name, value }) => ({ name, amount: amountText("dice", value) })),
      ...rows.filter(({ on }) => on).map(({ name, kind, value }) => ({ name, amount: amountText(kind, value) })),
    ],
    rows,
  };
}

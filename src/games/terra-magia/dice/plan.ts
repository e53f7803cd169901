import type { Reason } from "../../../kernel/chat/index.ts";
import { i18nText, LIMITS, refuse, signed, sum, type Text } from "../../../kernel/rules/index.ts";
import type { CreatureModel } from "../data/actor/creature.ts";
import { amountText, checkTitle } from "../data/item/describe.ts";
import type { WeaponModel } from "../data/item/equipment.ts";
import { skillName } from "../data/settings.ts";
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

export function requireFewDice(net: number): void {
  if (Math.abs(net) >= LIMITS.dice) refuse("KERNEL.Refused.dice", { max: LIMITS.dice });
}

/** The dice that a check will roll, and why. The dialog and the roll both read this. */
export function planCheck(creature: CreatureModel, check: Check, weapon?: WeaponModel): Plan {
  const rows = influences(creature.sources(weapon), ["dice", "bonus", "threshold"], check, check.switched);
  const dice = [
    { name: skillName(check.skill), value: creature.rank(check.skill) },
    ...(check.extras ?? []),
    { name: i18nText("TM.Check.advantage"), value: check.advantage },
    { name: i18nText("TM.Check.disadvantage"), value: -check.disadvantage },
    { name: i18nText("TM.Actor.FIELDS.tokens.label"), value: Number(check.boost) },
  ].filter(({ value }) => value);
  const { total } = creature.stats[check.stat];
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

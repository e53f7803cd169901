import { type Reading, totalOfRows } from "../../../kernel/engine/index.ts";
import {
  addedTerm,
  type Dice,
  i18nText,
  LIMITS,
  nameFromKey,
  present,
  type Reason,
  refuse,
  signed,
  sum,
  type Text,
} from "../../../kernel/rules/index.ts";
import { type ExceptionName, EXCEPTIONS, ruled, ruledReasons } from "./book.ts";
import type { CheckDice } from "./check.ts";
import { modifiersOn, scopeOf, type TerraCreature, type Wielded } from "./creature.ts";
import { amountText, type Influence, influences, type Occasion, totalOn } from "./modifiers.ts";
import { type Stat, statName } from "./stats.ts";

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
  /** The exception that moves its threshold from the book's, and others that its threshold has taken in already. */
  rule?: ExceptionName | undefined;
  named?: ExceptionName[];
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
export function planCheck(creature: TerraCreature, check: Check, weapon?: Wielded): Plan {
  const { rank = 0, name = nameFromKey(check.skill) } = creature.traits.skills[check.skill] ?? {};
  const rows = influences(modifiersOn(creature, ["dice", "bonus", "threshold"], weapon), check, check.switched);
  const dice = [
    { name, value: rank },
    ...(check.extras ?? []),
    { name: i18nText("TM.Check.advantage"), value: check.advantage },
    { name: i18nText("TM.Check.disadvantage"), value: -check.disadvantage },
    { name: i18nText("TM.Actor.FIELDS.tokens.label"), value: Number(check.boost) },
  ].filter(({ value }) => value);
  const total = scopeOf(creature)[check.stat];
  const raises = modifiersOn(creature, ["stat"]).filter(({ stat }) => stat === check.stat);
  const { rule, named = [] } = check;
  const shift = totalOn(rows, "threshold") + (rule ? ruled(creature.state, rule) - EXCEPTIONS[rule].book : 0);
  const net = sum(dice.map(({ value }) => value)) + totalOn(rows, "dice");
  requireFewDice(net);
  return {
    title: titleOfCheck(check.stat, check.skill && name),
    bonus: total + totalOn(rows, "bonus"),
    net,
    threshold: check.threshold === null ? null : check.threshold + shift,
    shift,
    reasons: [
      { name: statName(check.stat), amount: signed(total - totalOfRows(raises)) },
      ...raises.map(({ name, value }) => ({ name, amount: signed(value) })),
      ...dice.map(({ name, value }) => ({ name, amount: amountText("dice", value) })),
      ...rows.filter(({ on }) => on).map(({ name, kind, value }) => ({ name, amount: amountText(kind, value) })),
      ...ruledReasons(creature.state, [...named, ...present([rule])]),
    ],
    rows,
  };
}

export const titleOfCheck = (stat: Stat, skill: Text): Text =>
  skill ? i18nText("TM.Check.pair", { stat: statName(stat), skill }) : statName(stat);

export const checkFormula = ({ bonus, net }: Pick<Plan, "bonus" | "net">): string =>
  `1d20${addedTerm(bonus)}${addedTerm(net, "d4")}`;

export function throwCheck(
  dice: Dice,
  { bonus, net, threshold }: Pick<Plan, "bonus" | "net" | "threshold">,
): CheckDice {
  const faces = dice.roll(checkFormula({ bonus, net }), { kind: "check", threshold }).map(({ result }) => result);
  return { d20: faces[0] ?? 0, d4s: faces.slice(1), net, bonus };
}

/** Rolls the d4s that the dice would lack at other nets. */
export function withSpareD4s(dice: Dice, thrown: CheckDice, nets: readonly number[]): CheckDice {
  const lacking = Math.max(0, ...nets.map(Math.abs)) - thrown.d4s.length;
  if (lacking <= 0) return thrown;
  requireFewDice(lacking);
  return { ...thrown, d4s: [...thrown.d4s, ...dice.roll(`${lacking}d4`).map(({ result }) => result)] };
}

/** A check that has been rolled. */
export interface RolledCheck {
  title: Text;
  dice: CheckDice;
  reasons: Reason[];
  threshold: number | null;
  /** What the roller's modifiers added to the threshold. */
  shift?: number;
  /** The d20 that a reroll set aside. */
  discarded?: number;
}

export function rollCheck(dice: Dice, roller: TerraCreature, check: Check): RolledCheck {
  const plan = planCheck(roller, check);
  const { title, reasons, threshold, shift } = plan;
  return { title, dice: throwCheck(dice, plan), reasons, threshold, ...(shift && { shift }) };
}

/** What a check goes by, as a record keeps it. */
export const checkReading = ({ stat, skill, uses }: Occasion): Reading => ({
  of: "check",
  key: [stat, skill, ...uses].join(),
});

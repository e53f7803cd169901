/** What an attack, a spell or a potion does to each of its targets. */
import type { Fact } from "../../../kernel/rules/index.ts";
import { afterResisting } from "./ailments.ts";
import { type AttackResult, attackResult, attackThreshold } from "./attack.ts";
import { checkTotal, type Dice, judge, THRESHOLDS } from "./check.ts";
import { damageDealt, mixedDamageDealt, type Susceptibility, type TypedDamage } from "./damage.ts";

export interface AttackRoll {
  /** An attack meets armor and can glance. A check only succeeds or fails. */
  kind: "attack" | "check";
  dice: Dice;
  base: number;
  penetration: number;
}

/** The target's side. Each roll is a total, and is absent until it is made. */
export interface TargetDefense {
  armor: number;
  /** Advantages that the attacker has against this target alone. */
  extraDice: number;
  defence?: number;
  save?: { total: number | undefined; threshold: number; negates: boolean };
  resist?: number;
  override: AttackResult | null;
  scale: number;
  adjust: number;
}

export const thresholdFor = (attackRoll: AttackRoll, armor: number): number =>
  attackRoll.kind === "attack" ? attackThreshold(attackRoll.base, armor, attackRoll.penetration) : attackRoll.base;

export const totalFor = ({ dice }: AttackRoll, extraDice: number): number =>
  checkTotal({ ...dice, net: dice.net + extraDice });

export function hitResult(
  attackRoll: AttackRoll | null,
  { armor, extraDice, defence, override }: TargetDefense,
): AttackResult {
  if (override || !attackRoll) return override ?? "hit";
  const [total, threshold] = [totalFor(attackRoll, extraDice), thresholdFor(attackRoll, armor)];
  if (attackRoll.kind === "check") return total >= threshold ? "hit" : "miss";
  return attackResult(total, threshold, defence === undefined ? undefined : judge(defence, THRESHOLDS.average));
}

export interface Hit {
  result: AttackResult;
  /** Whether anything at all reaches the target. */
  lands: boolean;
  damage: number;
  facts: Fact[];
  severity: number;
}

export const hasSaved = ({ save }: TargetDefense): boolean => save?.total !== undefined && save.total >= save.threshold;

/** What is left of a severity after the target's roll to resist it, if they made one. */
export const severityLeft = (incoming: number, resist: number | undefined): number =>
  resist === undefined || incoming < 0 ? incoming : afterResisting(incoming, judge(resist, THRESHOLDS.average));

/** A save for half effect halves the severity along with the damage. `parts` stand in for damage of several types. */
export function resolveHit(
  attackRoll: AttackRoll | null,
  targetDefense: TargetDefense,
  load: { damage: number; doused: boolean; severity: number; parts?: TypedDamage[] },
  body: Susceptibility,
): Hit {
  const { save, resist, scale, adjust } = targetDefense;
  const result = hitResult(attackRoll, targetDefense);
  const saved = hasSaved(targetDefense);
  if (result === "miss" || (saved && save?.negates)) return { result, lands: false, damage: 0, facts: [], severity: 0 };
  const whole = { glancing: result === "glancing", saved, scale, adjust };
  const { amount, facts } = load.parts
    ? mixedDamageDealt(load.parts, whole)
    : damageDealt(load.damage, { ...whole, ...body, doused: load.doused });
  const severity = severityLeft(saved ? Math.ceil(load.severity / 2) : load.severity, resist);
  return { result, lands: true, damage: amount, facts, severity };
}

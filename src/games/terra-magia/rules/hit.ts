/** What an attack, a spell or a potion does to each of its targets. */
import type { Fact } from "../../../kernel/rules/index.ts";
import { afterResisting } from "./ailments.ts";
import { type AttackResult, attackResult, attackThreshold } from "./attack.ts";
import { checkTotal, type Dice, judge, THRESHOLDS } from "./check.ts";
import { damageDealt, type Susceptibility } from "./damage.ts";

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

/** A save for half effect halves the severity along with the damage. */
export function resolveHit(
  attackRoll: AttackRoll | null,
  targetDefense: TargetDefense,
  load: { damage: number; doused: boolean; severity: number },
  body: Susceptibility,
): Hit {
  const { save, resist, scale, adjust } = targetDefense;
  const result = hitResult(attackRoll, targetDefense);
  const saved = save?.total !== undefined && save.total >= save.threshold;
  if (result === "miss" || (saved && save.negates)) return { result, lands: false, damage: 0, facts: [], severity: 0 };
  const { amount, facts } = damageDealt(load.damage, {
    ...body,
    glancing: result === "glancing",
    saved,
    doused: load.doused,
    scale,
    adjust,
  });
  const incoming = saved ? Math.ceil(load.severity / 2) : load.severity;
  const severity =
    resist === undefined || incoming < 0 ? incoming : afterResisting(incoming, judge(resist, THRESHOLDS.average));
  return { result, lands: true, damage: amount, facts, severity };
}

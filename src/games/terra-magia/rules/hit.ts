/** What an attack, a spell or a potion does to each of its targets. */
import type { Fact } from "../../../kernel/rules/index.ts";
import { afterResisting } from "./ailments.ts";
import { type AttackResult, attackResult, attackThreshold } from "./attack.ts";
import { type CheckDice, checkTotal, judge, THRESHOLDS } from "./check.ts";
import { effectSources } from "./creature.ts";
import { damageText, familiesOf } from "./damage-types.ts";
import { type Circumstances, damageDealt, mixedDamageDealt, takeDamage, type TypedDamage } from "./damage.ts";
import { type Source, susceptibility } from "./modifiers.ts";
import type { Result, State } from "./state.ts";

export interface AttackRoll {
  /** An attack meets armor and can glance. A check only succeeds or fails. */
  kind: "attack" | "check";
  dice: CheckDice;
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
  const total = totalFor(attackRoll, extraDice);
  const threshold = thresholdFor(attackRoll, armor);
  if (attackRoll.kind === "check") return total >= threshold ? "hit" : "miss";
  return attackResult(total, threshold, defence === undefined ? undefined : judge(defence, THRESHOLDS.average));
}

export const hasSaved = ({ save }: TargetDefense): boolean => save?.total !== undefined && save.total >= save.threshold;

/** What is left of a severity after the target's roll to resist it, if they made one. */
export const severityLeft = (incoming: number, resist: number | undefined): number =>
  resist === undefined || incoming < 0 ? incoming : afterResisting(incoming, judge(resist, THRESHOLDS.average));

/** Whether anything at all reaches the target. */
export const lands = (attackRoll: AttackRoll | null, defense: TargetDefense): boolean =>
  hitResult(attackRoll, defense) !== "miss" && !(defense.save?.negates && hasSaved(defense));

/** Damage on its way to someone. Only what is so is set, since each hit is kept on its card. */
export interface Hit extends Pick<Circumstances, "glancing" | "saved" | "scale" | "adjust"> {
  amount: number;
  direct: boolean;
  /** The amount by its types. A bare number has none, so nothing resists it. */
  parts?: TypedDamage[];
}

/** Adds what some sources do about a part's type. */
export function susceptibleTo(part: TypedDamage, sources: readonly Source[]): TypedDamage {
  if (!sources.length) return part;
  const { resist, weak, immune } = susceptibility(sources, familiesOf(part.type));
  return { ...part, ...(resist && { resist }), ...(weak && { weak }), ...(immune && { immune }) };
}

/** What a hit comes to on someone with these effects, and why. */
export function damageOf(state: State, hit: Hit): { amount: number; facts: Fact[] } {
  const parts = hit.parts?.map((part) => susceptibleTo(part, effectSources(state))) ?? [];
  const { amount, facts } =
    parts.length > 1 ? mixedDamageDealt(parts, hit) : damageDealt(hit.amount, { ...hit, ...parts[0] });
  const damage = damageText(amount, parts.length > 1 ? "" : (parts[0]?.type ?? ""));
  return { amount, facts: [{ key: "TM.Fact.takes", data: { damage }, amount }, ...facts] };
}

export function takeHit(state: State, hit: Hit): Result {
  const { amount, facts } = damageOf(state, hit);
  const taken = takeDamage(state, amount, hit);
  return { state: taken.state, facts: [...facts, ...taken.facts] };
}

/** What an attack, a spell or a potion does to each of its targets. */
import { effectsOf, exceptionText, modifiersOf } from "../../../kernel/engine/index.ts";
import { type ActorRef, type Fact, i18nText, recordOf } from "../../../kernel/rules/index.ts";
import { afterResisting } from "./ailments.ts";
import { type AttackResult, attackResult, attackThreshold } from "./attack.ts";
import { EXCEPTIONS, ruled, ruledFacts } from "./book.ts";
import { type CheckDice, checkTotal, judge, THRESHOLDS } from "./check.ts";
import { damageText, familiesOf } from "./damage-types.ts";
import { type Circumstances, damageDealt, mixedDamageDealt, takeDamage, type TypedDamage } from "./damage.ts";
import { type Modifier, susceptibility } from "./modifiers.ts";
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
  /** What the attacker's rules add to the total against this target alone. */
  bonus?: number | undefined;
  defence?: number;
  save?: { total: number | undefined; threshold: number; negates: boolean };
  resist?: number;
  override: AttackResult | null;
}

export const thresholdFor = (attackRoll: AttackRoll, armor: number): number =>
  attackRoll.kind === "attack" ? attackThreshold(attackRoll.base, armor, attackRoll.penetration) : attackRoll.base;

export const totalFor = (
  { dice }: AttackRoll,
  { extraDice, bonus = 0 }: Pick<TargetDefense, "extraDice" | "bonus">,
): number => checkTotal({ ...dice, net: dice.net + extraDice }) + bonus;

export function hitResult(
  attackRoll: AttackRoll | null,
  { armor, defence, override, ...added }: TargetDefense,
): AttackResult {
  if (override || !attackRoll) return override ?? "hit";
  const total = totalFor(attackRoll, added);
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
  /** What a glancing hit deals, where it is not the book's half, and the attacker's item that says so. */
  glance?: { value: number; by?: ActorRef | undefined };
  /** It leaves its target 1 HP. */
  spares?: boolean;
  /** The amount by its types. A bare number has none, so nothing resists it. */
  parts?: TypedDamage[];
}

/** Adds what some modifiers do about a part's type. */
export function susceptibleTo(part: TypedDamage, rows: readonly Modifier[]): TypedDamage {
  if (!rows.length) return part;
  const { resist, weak, immune } = susceptibility(rows, familiesOf(part.type));
  return { ...part, ...(resist && { resist }), ...(weak && { weak }), ...(immune && { immune }) };
}

/** A hit's types, with what its target's effects do about each. */
export function partsOn(state: State, { parts = [] }: Partial<Hit>): TypedDamage[] {
  const guards = effectsOf(state).flatMap((effect) => modifiersOf(effect).filter((row) => !row.if?.length));
  return parts.map((part) => susceptibleTo(part, guards));
}

/** What a hit comes to on someone with these effects, and why. */
export function damageOf(state: State, hit: Hit): { amount: number; facts: Fact[] } {
  const parts = partsOn(state, hit);
  const met = {
    savePercent: hit.saved,
    resistPercent: parts.some(({ resist }) => resist),
    weakPercent: parts.some(({ weak }) => weak),
  };
  const used = (["savePercent", "resistPercent", "weakPercent"] as const).filter((rule) => met[rule]);
  const percents = {
    ...recordOf(used, (rule) => ruled(state, rule)),
    ...(hit.glance && { glancingPercent: hit.glance.value }),
  };
  const given = { ...hit, percents };
  const { amount, facts } =
    parts.length > 1 ? mixedDamageDealt(parts, given) : damageDealt(hit.amount, { ...given, ...parts[0] });
  const damage = damageText(amount, parts.length > 1 ? "" : (parts[0]?.type ?? ""));
  const line = hit.glance && exceptionText("TM", EXCEPTIONS.glancingPercent, "glancingPercent", hit.glance.value);
  const named = hit.glance?.by && line ? [i18nText("KERNEL.Rule.line", { rule: hit.glance.by, line })] : [];
  return {
    amount,
    facts: [{ key: "TM.Fact.takes", data: { damage }, amount }, ...named, ...ruledFacts(state, ...used), ...facts],
  };
}

export function takeHit(state: State, hit: Hit): Result {
  const { amount, facts } = damageOf(state, hit);
  const taken = takeDamage(state, amount, hit);
  return { state: taken.state, facts: [...facts, ...taken.facts] };
}

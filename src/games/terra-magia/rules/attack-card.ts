/** What the card of an attack, a spell, a potion or a trap holds, and what its rows come to. */
import { halved, type Inflicted, type TargetRow, type UseCard } from "../../../kernel/engine/index.ts";
import {
  type ActorRef,
  type Audience,
  type DamagePart,
  damageParts,
  type Face,
  refuse,
  roundUp,
  sum,
  totalOf,
  typeOfDice,
} from "../../../kernel/rules/index.ts";
import type { AttackResult } from "./attack.ts";
import { checkTotal, THRESHOLDS } from "./check.ts";
import type { TerraCreature } from "./creature.ts";
import type { DamageType } from "./damage-types.ts";
import {
  type AttackRoll,
  hasSaved,
  type Hit,
  hitResult,
  lands,
  severityLeft,
  type TargetDefense,
  thresholdFor,
  totalFor,
} from "./hit.ts";
import { damageAgainst, type Properties } from "./matchup.ts";
import type { Occasion } from "./modifiers.ts";
import type { RolledCheck } from "./plan.ts";
import type { Ailment, PoolKey, TerraEffect } from "./state.ts";

export interface Amount {
  formula: string;
  faces: Face[];
  rerolled?: boolean;
}

export interface RolledAttack extends AttackRoll, Pick<RolledCheck, "reasons" | "discarded" | "shift"> {
  /** What a target that is added later needs to know: the check, and the dice that came from the first target's own state. */
  occasion?: Occasion;
  openings?: number;
}

/** One attacker's part of a card. A trap's has no name. */
export interface Attack {
  who: ActorRef;
  name: string;
  properties: Properties;
  attackRoll: RolledAttack | null;
  damage: (Amount & { type: DamageType | ""; doused: boolean; direct: boolean }) | null;
  healing: (Amount & { pool: PoolKey; toUser?: boolean }) | null;
  ailment: { key: Ailment; severity: number } | null;
  effects: Inflicted<TerraEffect>[];
  /** The id of the sustained spell that its effects last for. */
  casting?: string;
}

export const TARGET_ROLLS = ["defence", "save", "resist"] as const;
export type TargetRollKind = (typeof TARGET_ROLLS)[number];

/** A target's own roll, which is as private as its roller's mode. */
export type TargetRoll = RolledCheck & { audience: Audience };

export interface Row extends TargetRow {
  attack: number;
  armor: number;
  extraDice: number;
  targetRolls: Partial<Record<TargetRollKind, TargetRoll>>;
  override: AttackResult | null;
  scale: number;
  adjust: number;
  /** The id of the injury to cure, where the target has several. */
  injury?: string;
}

export interface AttackData extends UseCard<Row> {
  text: string;
  attacks: Attack[];
  save: { skill: string; threshold: number; negates: boolean } | null;
  cures: boolean;
}

export const amountTotal = (amount: Amount | null): number =>
  amount ? Math.max(0, totalOf(amount.formula, amount.faces)) : 0;

/** The type that a formula's damage is mainly of. Its terms can have types of their own. */
export const mainType = (formula: string, usual: string): DamageType | "" =>
  (formula.includes("[") ? (damageParts(formula, [], usual || typeOfDice(formula))[0]?.type ?? usual) : usual) as
    DamageType | "";

/** Each type's part of some damage. There are none where it is all of one type. */
export function partsOf(damage: Attack["damage"]): DamagePart[] {
  const parts = damage?.formula.includes("[") ? damageParts(damage.formula, damage.faces, damage.type) : [];
  return parts.length > 1 ? parts : [];
}

export const attackOf = ({ attacks }: AttackData, { attack }: Row): Attack =>
  attacks[attack] ?? refuse("KERNEL.Refused.notACard");

export function defenseOf({ save }: AttackData, row: Row): TargetDefense {
  const { armor, extraDice, override, targetRolls } = row;
  // A threshold that the roller's own modifiers shifted counts as the same shift in their total.
  const total = (thrown: RolledCheck | undefined, against: number): number | undefined =>
    thrown && checkTotal(thrown.dice) + against - (thrown.threshold ?? against);
  return {
    armor,
    extraDice,
    override,
    defence: total(targetRolls.defence, THRESHOLDS.average),
    resist: total(targetRolls.resist, THRESHOLDS.average),
    save: save ? { ...save, total: total(targetRolls.save, save.threshold) } : undefined,
  };
}

export const resultOn = (card: AttackData, row: Row): AttackResult =>
  hitResult(attackOf(card, row).attackRoll, defenseOf(card, row));

export const landsOn = (card: AttackData, row: Row): boolean =>
  lands(attackOf(card, row).attackRoll, defenseOf(card, row));

/** A row's damage as it meets its target. */
export function hitOn(card: AttackData, row: Row, target: TerraCreature): Hit | null {
  const { damage, properties } = attackOf(card, row);
  if (!damage) return null;
  const { type, doused, direct } = damage;
  const mixed = partsOf(damage);
  const rolled = mixed.length ? mixed : [{ type, amount: amountTotal(damage) }];
  const parts = damageAgainst(
    properties,
    target,
    rolled.map((part) => (doused && part.type === "fire" ? { ...part, doused } : part)),
  );
  const hit: Hit = { amount: roundUp(sum(parts.map(({ amount }) => amount))), direct, parts };
  if (resultOn(card, row) === "glancing") hit.glancing = true;
  if (hasSaved(defenseOf(card, row))) hit.saved = true;
  if (row.scale !== 1) hit.scale = row.scale;
  if (row.adjust) hit.adjust = row.adjust;
  return hit;
}

/** Where an attack also does damage, the adjustment is to that. */
export const healingOf = ({ healing, damage }: Attack, { scale, adjust }: Row): Partial<Record<PoolKey, number>> =>
  healing ? { [healing.pool]: Math.max(0, Math.ceil(amountTotal(healing) * scale) + (damage ? 0 : adjust)) } : {};

/** A save for half effect halves a severity along with the damage. */
export function severityOn(card: AttackData, row: Row): number {
  const severity = attackOf(card, row).ailment?.severity ?? 0;
  const defense = defenseOf(card, row);
  return severityLeft(hasSaved(defense) ? Math.ceil(severity / 2) : severity, defense.resist);
}

/** The kind of ailment that an effect is resisted as, if any. */
export const resistedAs = ({ data, severity = 0 }: Inflicted<TerraEffect>): string =>
  severity > 0 ? data.system.resisted : "";

/** The effects that reach a row's target, after their own rolls. */
export function effectsOnRow(card: AttackData, row: Row): Inflicted<TerraEffect>[] {
  const { effects } = attackOf(card, row);
  const defense = defenseOf(card, row);
  return (hasSaved(defense) ? halved(effects) : effects)
    .map((one) => (resistedAs(one) ? { ...one, severity: severityLeft(one.severity ?? 0, defense.resist) } : one))
    .filter(({ severity }) => severity !== 0);
}

/** A defence stops an attack only with more degrees than it has. */
export function degreesToStop(card: AttackData, row: Row): number {
  const { attackRoll } = attackOf(card, row);
  return attackRoll ? totalFor(attackRoll, row.extraDice) - thresholdFor(attackRoll, row.armor) + 1 : 0;
}

/** What the card of an attack, a spell, a potion or a trap holds, and what its rows come to. */
import {
  atDegrees,
  halved,
  type Inflicted,
  madeAt,
  type Rider,
  ridersOn,
  type TargetRow,
  totalOfRiders,
  type UseCard,
} from "../../../kernel/engine/index.ts";
import {
  type ActorRef,
  type Audience,
  byType,
  type DamagePart,
  damageParts,
  type Face,
  type Reason,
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
import { type Attacking, damageAgainst, type Edge, type Properties } from "./matchup.ts";
import type { Occasion } from "./modifiers.ts";
import type { RolledCheck } from "./plan.ts";
import type { Ailment, PoolKey, TerraEffect } from "./state.ts";

export interface Amount {
  formula: string;
  faces: Face[];
  rerolled?: boolean;
  /** The modifiers that are part of its formula. */
  reasons?: Reason[];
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
  glance?: Hit["glance"];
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
  /** What the attacker's rules add to the total against this target alone, and those rules. */
  bonus?: number;
  edges?: Edge[];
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

export const amountTotal = (amount: Amount | null, degrees = 0): number =>
  amount ? Math.max(0, totalOf(atDegrees(amount.formula, degrees), amount.faces)) : 0;

/** The type that a formula's damage is mainly of. Its terms can have types of their own. */
export const mainType = (formula: string, usual: string): DamageType | "" =>
  (formula.includes("[")
    ? (damageParts(atDegrees(formula), [], usual || typeOfDice(atDegrees(formula)))[0]?.type ?? usual)
    : usual) as DamageType | "";

/** Each type's part of some damage, with its riders. */
export function partsOf(
  damage: NonNullable<Attack["damage"]>,
  riders: readonly Rider[] = [],
  degrees = 0,
): DamagePart[] {
  const { formula, faces, type } = damage;
  const mixed = formula.includes("[") ? damageParts(atDegrees(formula, degrees), faces, type) : [];
  const parts = mixed.length > 1 ? mixed : [{ type, amount: amountTotal(damage, degrees) }];
  const added = riders.flatMap((rider) =>
    rider.formula.includes("[")
      ? damageParts(rider.formula, rider.faces, type)
      : { type, amount: totalOfRiders([rider]) },
  );
  return added.length ? byType([...parts, ...added]) : parts;
}

export const attackOf = ({ attacks }: AttackData, { attack }: Row): Attack =>
  attacks[attack] ?? refuse("KERNEL.Refused.notACard");

export function defenseOf({ save }: AttackData, row: Row): TargetDefense {
  const { armor, extraDice, bonus, override, targetRolls } = row;
  // A threshold that the roller's own modifiers shifted counts as the same shift in their total.
  const total = (thrown: RolledCheck | undefined, against: number): number | undefined =>
    thrown && checkTotal(thrown.dice) + against - (thrown.threshold ?? against);
  return {
    armor,
    extraDice,
    bonus,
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

/** How far a row's roll is from its threshold, on either side. What has no roll has none. */
export function degreesOn(card: AttackData, row: Row): number {
  const { attackRoll } = attackOf(card, row);
  const margin = attackRoll ? totalFor(attackRoll, row) - thresholdFor(attackRoll, row.armor) : 0;
  return Math.max(0, resultOn(card, row) === "miss" ? -margin : margin);
}

/** The riders that count on a row. */
export function ridersOnRow(card: AttackData, row: Row, kind: "damage" | "healing"): Rider[] {
  const { riders } = madeAt(card, row.attack);
  return riders ? ridersOn(riders, kind, row, degreesOn(card, row)) : [];
}

export function attackingOn(card: AttackData, attack: number, user?: TerraCreature): Attacking {
  const { sources = [], using } = madeAt(card, attack);
  return { ...(card.attacks[attack] ?? refuse("KERNEL.Refused.notACard")).properties, sources, using, user };
}

/** A row's damage as it meets its target. */
export function hitOn(card: AttackData, row: Row, target: TerraCreature, user?: TerraCreature): Hit | null {
  const { damage, glance } = attackOf(card, row);
  if (!damage) return null;
  const { doused, direct } = damage;
  const rolled = partsOf(damage, ridersOnRow(card, row, "damage"), degreesOn(card, row));
  const parts = damageAgainst(
    attackingOn(card, row.attack, user),
    target,
    rolled.map((part) => (doused && part.type === "fire" ? { ...part, doused } : part)),
  );
  const hit: Hit = { amount: roundUp(sum(parts.map(({ amount }) => amount))), direct, parts };
  if (resultOn(card, row) === "glancing") Object.assign(hit, { glancing: true }, glance && { glance });
  if (hasSaved(defenseOf(card, row))) hit.saved = true;
  if (row.scale !== 1) hit.scale = row.scale;
  if (row.adjust) hit.adjust = row.adjust;
  return hit;
}

/** Where an attack also does damage, the adjustment is to that. */
export function healingOf(card: AttackData, row: Row): Partial<Record<PoolKey, number>> {
  const { healing, damage } = attackOf(card, row);
  const total = amountTotal(healing, degreesOn(card, row)) + totalOfRiders(ridersOnRow(card, row, "healing"));
  return healing ? { [healing.pool]: Math.max(0, Math.ceil(total * row.scale) + (damage ? 0 : row.adjust)) } : {};
}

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
  return attackRoll ? totalFor(attackRoll, row) - thresholdFor(attackRoll, row.armor) + 1 : 0;
}

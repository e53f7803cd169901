/** Applies a row of an attack's card to its target. */
import { type Inflicted, type Target, targetRef } from "../../../kernel/data/index.ts";
import { type Fact, i18nText, oneLine, publicLine, refuse, type Text, valueAt } from "../../../kernel/rules/index.ts";
import { applyRule, giveEffect, halved } from "../../../kernel/table/index.ts";
import type { Transaction } from "../../../kernel/transactions/index.ts";
import { localizeText } from "../../../kernel/utils/index.ts";
import { creatureAt, type CreatureModel } from "../data/actor/creature.ts";
import { damageText } from "../data/item/describe.ts";
import { InjuryModel } from "../data/item/traits.ts";
import type { Attack, Row, StrikeData, TargetRollKind } from "../data/message.ts";
import { amountTotal, partsOf } from "../dice/damage-roll.ts";
import { checkTotal, THRESHOLDS } from "../rules/check.ts";
import type { DamageType, Susceptibility } from "../rules/damage.ts";
import { hasSaved, type Hit, resolveHit, severityLeft, type TargetDefense } from "../rules/hit.ts";
import { ruleFor } from "../rules/intents.ts";
import type { PoolKey } from "../rules/state.ts";
import { cure } from "./injuries.ts";

const UNTYPED = { resist: false, weak: false, immune: false };

export function rowFor(target: Target<CreatureModel>, attack = 0, extraDice = 0): Row {
  return {
    who: targetRef(target),
    attack,
    armor: target.model.armorRating,
    extraDice,
    targetRolls: {},
    override: null,
    scale: 1,
    adjust: 0,
    applied: false,
  };
}

export const attackOf = ({ attacks }: StrikeData, { attack }: Row): Attack =>
  attacks[attack] ?? refuse("KERNEL.Refused.notACard");

export function defenseOf({ save }: StrikeData, row: Row): TargetDefense {
  // A threshold that the roller's own modifiers shifted counts as the same shift in their total.
  const total = (answer: TargetRollKind, against: number): number | undefined => {
    const thrown = row.targetRolls[answer];
    return thrown && checkTotal(thrown.dice) + against - (thrown.threshold ?? against);
  };
  return {
    ...row,
    defence: total("defence", THRESHOLDS.average),
    resist: total("resist", THRESHOLDS.average),
    ...(save && { save: { ...save, total: total("save", save.threshold) } }),
  };
}

export function hitOn(strike: StrikeData, row: Row, target: CreatureModel | undefined): Hit {
  const { attackRoll, damage, ailment } = attackOf(strike, row);
  const bodyFor = (type: string): Susceptibility =>
    (damage && target?.susceptibilityTo(type as DamageType | "")) ?? UNTYPED;
  const doused = damage?.doused ?? false;
  const parts = partsOf(damage).map((part) => ({
    ...part,
    ...bodyFor(part.type),
    doused: doused && part.type === "fire",
  }));
  const load = {
    damage: amountTotal(damage),
    doused,
    severity: ailment?.severity ?? 0,
    ...(parts.length > 0 && { parts }),
  };
  return resolveHit(attackRoll, defenseOf(strike, row), load, bodyFor(damage?.type ?? ""));
}

/** Where a blow also does damage, the adjustment is to that. */
export const healingOf = ({ healing, damage }: Attack, { scale, adjust }: Row): Partial<Record<PoolKey, number>> =>
  healing ? { [healing.pool]: Math.max(0, Math.ceil(amountTotal(healing) * scale) + (damage ? 0 : adjust)) } : {};

/** "Takes 7 fire", or plain damage where it was of several types. */
export const takesFact = (amount: number, damage: NonNullable<Attack["damage"]>): Fact =>
  i18nText("TM.Fact.takes", { damage: damageText(amount, partsOf(damage).length ? "" : damage.type) });

/** The kind of ailment that an effect is resisted as, if any. */
export const resistedAs = ({ data, severity = 0 }: Inflicted): string =>
  severity > 0 ? oneLine(valueAt(data.system, "resisted")) : "";

/** The effects that reach a row's target, after their own rolls. */
export function effectsFor(strike: StrikeData, row: Row): Inflicted[] {
  const { effects = [] } = attackOf(strike, row);
  const defense = defenseOf(strike, row);
  return (hasSaved(defense) ? halved(effects) : effects)
    .map((one) => (resistedAs(one) ? { ...one, severity: severityLeft(one.severity ?? 0, defense.resist) } : one))
    .filter(({ severity }) => severity !== 0);
}

/** A spell's own modifiers become an effect with its name and picture. */
function grant(
  transaction: Transaction,
  target: CreatureModel,
  { title, img, boon }: StrikeData,
  { who }: Attack,
): void {
  if (!boon?.modifiers.length) return;
  const { modifiers, rounds, casting } = boon;
  const system = { modifiers, duration: { value: rounds, unit: casting ? "none" : "rounds" } };
  giveEffect(
    transaction,
    target,
    { data: { name: localizeText(title), type: "effect", img, system } },
    { caster: who.uuid, casting },
  );
}

/** `injury` is the id of the one to cure, where the target has several. */
export async function applyHit(transaction: Transaction, strike: StrikeData, row: Row, injury?: string): Promise<void> {
  const target = creatureAt(row.who);
  const attack = attackOf(strike, row);
  const { damage, healing, ailment } = attack;
  const { lands, damage: amount, facts, severity } = hitOn(strike, row, target);
  if (!lands) return transaction.addFacts(target, publicLine("TM.Fact.unaffected"));
  if (damage) {
    transaction.addFacts(target, publicLine("KERNEL.Fact.struck"), takesFact(amount, damage), ...facts);
    transaction.apply(target, ruleFor({ kind: "hit", amount, direct: damage.direct }));
  }
  if (healing) await applyRule(transaction, target, ruleFor({ kind: "heal", amounts: healingOf(attack, row) }));
  if (transaction.state(target).life.state === "dead") return;
  if (ailment) transaction.apply(target, ruleFor({ kind: "ailment", ailment: ailment.key, by: severity }));
  const injuries = strike.cures ? transaction.itemsOf(target, InjuryModel) : [];
  const cured = injuries.find(({ id }) => id === injury) ?? injuries[0];
  if (cured) cure(transaction, target, cured);
  grant(transaction, target, strike, attack);
  for (const effect of effectsFor(strike, row))
    giveEffect(transaction, target, effect, { caster: attack.name && attack.who.uuid, casting: attack.casting });
}

export const blankStrike = (title: Text, attacks: Attack[]): StrikeData => ({
  title,
  text: "",
  attacks,
  rows: [],
  save: null,
  boon: null,
  cures: false,
});

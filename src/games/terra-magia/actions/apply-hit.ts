/** Applies a row of an attack's card to its target. */
import { type Target, targetRef } from "../../../kernel/data/index.ts";
import { i18nText, publicLine, refuse, ROUND_SECONDS } from "../../../kernel/rules/index.ts";
import { applyRule, type Transaction } from "../../../kernel/transactions/index.ts";
import { localizeText } from "../../../kernel/utils/index.ts";
import { creatureAt, type CreatureModel } from "../data/actor/creature.ts";
import { damageText } from "../data/item/describe.ts";
import { BoonModel, InjuryModel } from "../data/item/traits.ts";
import type { Attack, Row, StrikeData, TargetRollKind } from "../data/message.ts";
import { amountTotal } from "../dice/damage-roll.ts";
import { checkTotal, THRESHOLDS } from "../rules/check.ts";
import { type Hit, resolveHit, type TargetDefense } from "../rules/hit.ts";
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
  const load = { damage: amountTotal(damage), doused: damage?.doused ?? false, severity: ailment?.severity ?? 0 };
  return resolveHit(
    attackRoll,
    defenseOf(strike, row),
    load,
    damage && target ? target.susceptibilityTo(damage.type) : UNTYPED,
  );
}

/** Where a blow also does damage, the adjustment is to that. */
export const healingOf = ({ healing, damage }: Attack, { scale, adjust }: Row): Partial<Record<PoolKey, number>> =>
  healing ? { [healing.pool]: Math.max(0, Math.ceil(amountTotal(healing) * scale) + (damage ? 0 : adjust)) } : {};

export function clearLapsedBoons(transaction: Transaction, creature: CreatureModel): void {
  for (const boon of creature.itemsOf(BoonModel).filter(({ isLive }) => !isLive))
    transaction.deleteItem(creature, boon.id);
}

function grant(
  transaction: Transaction,
  target: CreatureModel,
  { title, img, boon }: StrikeData,
  { who }: Attack,
): void {
  if (!boon?.modifiers.length) return;
  const { modifiers, rounds, casting } = boon;
  const endsAt = casting ? null : transaction.state(target).now + rounds * ROUND_SECONDS;
  clearLapsedBoons(transaction, target);
  transaction.createItem(target, {
    name: localizeText(title),
    type: "boon",
    img,
    system: { modifiers, endsAt, casting, caster: who.uuid },
  });
  transaction.tell(target, publicLine("TM.Fact.gains", { name: title }));
}

/** `injury` is the id of the one to cure, where the target has several. */
export async function applyHit(transaction: Transaction, strike: StrikeData, row: Row, injury?: string): Promise<void> {
  const target = creatureAt(row.who);
  const attack = attackOf(strike, row);
  const { damage, healing, ailment } = attack;
  const { lands, damage: amount, facts, severity } = hitOn(strike, row, target);
  if (!lands) return transaction.tell(target, publicLine("TM.Fact.unaffected"));
  if (damage) {
    transaction.tell(
      target,
      publicLine("KERNEL.Fact.struck"),
      i18nText("TM.Fact.takes", { damage: damageText(amount, damage.type) }),
      ...facts,
    );
    transaction.apply(target, ruleFor({ kind: "hit", amount, direct: damage.direct }));
  }
  if (healing) await applyRule(transaction, target, ruleFor({ kind: "heal", amounts: healingOf(attack, row) }));
  if (transaction.state(target).life.state === "dead") return;
  if (ailment) transaction.apply(target, ruleFor({ kind: "ailment", ailment: ailment.key, by: severity }));
  const injuries = strike.cures ? transaction.itemsOf(target, InjuryModel) : [];
  const cured = injuries.find(({ id }) => id === injury) ?? injuries[0];
  if (cured) cure(transaction, target, cured);
  grant(transaction, target, strike, attack);
}

/** Carries a strike's rows onto their targets. */
import { say } from "../../../kernel/language.ts";
import { ROUND_SECONDS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import type { Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import type { Answer, Blow, Row, StrikeData } from "../data/message.ts";
import type { Being } from "../models/being.ts";
import { damageText } from "../models/describe.ts";
import { BoonModel, InjuryModel } from "../models/traits.ts";
import { amountTotal } from "../rolls/damage-roll.ts";
import { checkTotal, THRESHOLDS } from "../rules/check.ts";
import { intend } from "../rules/intents.ts";
import type { PoolKey } from "../rules/state.ts";
import { impact, type Impact, type Reception } from "../rules/strike.ts";
import { applyRule, beingAt } from "./apply-rule.ts";
import { cure } from "./injuries.ts";

const UNTYPED = { resist: false, weak: false, immune: false };

export function rowFor(target: Being, blow = 0, extraDice = 0): Row {
  return {
    who: actorRef(target.parent),
    blow,
    armor: target.armorRating,
    extraDice,
    answers: {},
    override: null,
    scale: 1,
    adjust: 0,
    applied: false,
  };
}

export const blowOf = ({ blows }: StrikeData, { blow }: Row): Blow => blows[blow] ?? refuse("KERNEL.Refused.notACard");

export function receptionOf({ save }: StrikeData, row: Row): Reception {
  // A threshold that the roller's own modifiers shifted counts as the same shift in their total.
  const total = (answer: Answer, against: number): number | undefined => {
    const thrown = row.answers[answer];
    return thrown && checkTotal(thrown.dice) + against - (thrown.threshold ?? against);
  };
  return {
    ...row,
    defence: total("defence", THRESHOLDS.average),
    resist: total("resist", THRESHOLDS.average),
    ...(save && { save: { ...save, total: total("save", save.threshold) } }),
  };
}

export function impactOf(strike: StrikeData, row: Row, target: Being | undefined): Impact {
  const { aim, damage, ailment } = blowOf(strike, row);
  const load = { damage: amountTotal(damage), doused: damage?.doused ?? false, severity: ailment?.severity ?? 0 };
  return impact(aim, receptionOf(strike, row), load, damage && target ? target.susceptibilityTo(damage.type) : UNTYPED);
}

/** Where a blow also does damage, the adjustment is to that. */
export const healingOf = ({ healing, damage }: Blow, { scale, adjust }: Row): Partial<Record<PoolKey, number>> =>
  healing ? { [healing.pool]: Math.max(0, Math.ceil(amountTotal(healing) * scale) + (damage ? 0 : adjust)) } : {};

export function clearLapsedBoons(transaction: Transaction, being: Being): void {
  for (const boon of being.itemsOf(BoonModel).filter(({ isLive }) => !isLive)) transaction.deleteItem(being, boon.id);
}

function grant(transaction: Transaction, target: Being, { title, img, boon }: StrikeData, { who }: Blow): void {
  if (!boon?.modifiers.length) return;
  const { modifiers, rounds, casting } = boon;
  const endsAt = casting ? null : transaction.state(target).now + rounds * ROUND_SECONDS;
  clearLapsedBoons(transaction, target);
  transaction.createItem(target, {
    name: say(title),
    type: "boon",
    img,
    system: { modifiers, endsAt, casting, caster: who.uuid },
  });
  transaction.tell(target, news("TM.Fact.gains", { name: title }));
}

/** `injury` is the id of the one to cure, where the target has several. */
export async function applyRow(transaction: Transaction, strike: StrikeData, row: Row, injury?: string): Promise<void> {
  const target = beingAt(row.who);
  const blow = blowOf(strike, row);
  const { damage, healing, ailment } = blow;
  const { lands, damage: amount, facts, severity } = impactOf(strike, row, target);
  if (!lands) return transaction.tell(target, news("TM.Fact.unaffected"));
  if (damage) {
    transaction.tell(
      target,
      news("KERNEL.Fact.struck"),
      phrase("TM.Fact.takes", { damage: damageText(amount, damage.type) }),
      ...facts,
    );
    transaction.apply(target, intend({ kind: "hit", amount, direct: damage.direct }));
  }
  if (healing) await applyRule(transaction, target, intend({ kind: "heal", amounts: healingOf(blow, row) }));
  if (transaction.state(target).life.state === "dead") return;
  if (ailment) transaction.apply(target, intend({ kind: "ailment", ailment: ailment.key, by: severity }));
  const injuries = strike.cures ? transaction.itemsOf(target, InjuryModel) : [];
  const cured = injuries.find(({ id }) => id === injury) ?? injuries[0];
  if (cured) cure(transaction, target, cured);
  grant(transaction, target, strike, blow);
}

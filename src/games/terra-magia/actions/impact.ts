/** Carries a strike's rows onto their targets. */
import { say } from "../../../kernel/language.ts";
import type { Ledger } from "../../../kernel/outcomes/ledger.ts";
import { whoIs } from "../../../kernel/outcomes/who.ts";
import { ROUND_SECONDS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import type { Being } from "../models/being.ts";
import type { Answer, Blow, Row, StrikeData } from "../models/cards.ts";
import { damageText } from "../models/describe.ts";
import { BoonModel, InjuryModel } from "../models/traits.ts";
import { amountTotal } from "../rolls/damage-roll.ts";
import { changeAilment } from "../rules/ailments.ts";
import { checkTotal, THRESHOLDS } from "../rules/check.ts";
import { heal, takeDamage } from "../rules/damage.ts";
import type { PoolKey } from "../rules/state.ts";
import { impact, type Impact, type Reception } from "../rules/strike.ts";
import { cure } from "./injuries.ts";
import { beingAt, settle } from "./settle.ts";

const UNTYPED = { resist: false, weak: false, immune: false };

export function rowFor(target: Being, blow = 0, extraDice = 0): Row {
  return {
    who: whoIs(target.parent),
    blow,
    armor: target.armorRating,
    extraDice,
    answers: {},
    override: null,
    scale: 1,
    adjust: 0,
    applied: null,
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

export function clearLapsedBoons(ledger: Ledger, being: Being): void {
  for (const boon of being.itemsOf(BoonModel).filter(({ isLive }) => !isLive)) ledger.deleteItem(being, boon.id);
}

function grant(ledger: Ledger, target: Being, { title, img, boon }: StrikeData, { who }: Blow): void {
  if (!boon?.modifiers.length) return;
  const { modifiers, rounds, casting } = boon;
  const endsAt = casting ? null : ledger.state(target).now + rounds * ROUND_SECONDS;
  clearLapsedBoons(ledger, target);
  ledger.createItem(target, {
    name: say(title),
    type: "boon",
    img,
    system: { modifiers, endsAt, casting, caster: who.uuid },
  });
  ledger.tell(target, news("TM.Fact.gains", { name: title }));
}

/** `injury` is the id of the one to cure, where the target has several. */
export async function applyRow(ledger: Ledger, strike: StrikeData, row: Row, injury?: string): Promise<void> {
  const target = beingAt(row.who);
  const blow = blowOf(strike, row);
  const { damage, healing, ailment } = blow;
  const { lands, damage: amount, facts, severity } = impactOf(strike, row, target);
  if (!lands) return ledger.tell(target, news("TM.Fact.unaffected"));
  if (damage) {
    ledger.tell(
      target,
      news("KERNEL.Fact.struck"),
      phrase("TM.Fact.takes", { damage: damageText(amount, damage.type) }),
      ...facts,
    );
    ledger.apply(target, (state) => takeDamage(state, amount, damage));
  }
  if (healing) await settle(ledger, target, (state) => heal(state, healingOf(blow, row)));
  if (ledger.state(target).life.state === "dead") return;
  if (ailment) ledger.apply(target, (state) => changeAilment(state, ailment.key, severity));
  const injuries = strike.cures ? target.itemsOf(InjuryModel) : [];
  const cured = injuries.find(({ id }) => id === injury) ?? injuries[0];
  if (cured) cure(ledger, target, cured);
  grant(ledger, target, strike, blow);
}

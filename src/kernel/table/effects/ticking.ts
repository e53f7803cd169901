/** What effects do as their bearer's turn starts and ends, and the checks that end them. */
import type { FollowUps } from "../../chat/index.ts";
import { gameOf } from "../../config/index.ts";
import { type ActorModel, current, EffectModel, type Tick, TICK_NAMES } from "../../data/index.ts";
import { toRollFormula } from "../../dice/index.ts";
import {
  catchRefusal,
  clamp,
  i18nText,
  LIMITS,
  publicLine,
  Refusal,
  refuse,
  ROUND_SECONDS,
  type Text,
  totalOf,
  valueAt,
} from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";
import { documentAt, latestTurnOf, localizeText, now } from "../../utils/index.ts";
import { bearerOf, removeEffect } from "./giving.ts";

/** Nothing where the formula has no value at this severity, as when it divides by zero. */
async function amountOf(transaction: Transaction, { formula }: Tick, severity: number): Promise<number | undefined> {
  const notation = catchRefusal(() => toRollFormula(formula || "0", TICK_NAMES, { severity }));
  if (notation instanceof Refusal) return undefined;
  const total = /\dd\d/.test(notation)
    ? (await transaction.roll(new foundry.dice.Roll(notation))).total
    : totalOf(notation, []);
  return Number.isFinite(total) ? clamp(total ?? 0, 0, LIMITS.pool) : undefined;
}

/** The tracker has moved on by the time that a turn's end is ruled, so an effect's last round still counts. */
const isTicking = (effect: EffectModel): boolean =>
  effect.isActive || (!effect.isDormant && now() - (effect.endsAt ?? 0) < ROUND_SECONDS);

function fade(transaction: Transaction, bearer: ActorModel, effect: EffectModel): void {
  const { name: label, severity: from } = effect;
  if (from === 1) return removeEffect(transaction, effect);
  transaction.editItem(bearer, effect, { severity: from - 1 });
  transaction.addFacts(bearer, i18nText("KERNEL.Fact.moves", { label, from, to: from - 1 }));
}

export async function tickEffects(transaction: Transaction, bearer: ActorModel, when: Tick["when"]): Promise<void> {
  for (const effect of bearer.isFallen ? [] : bearer.itemsOf(EffectModel).filter(isTicking)) {
    for (const tick of effect.inForce(effect.ticks).filter((one) => one.when === when)) {
      transaction.relyOnItem(effect);
      transaction.addFacts(bearer, publicLine("KERNEL.Effect.ticks", { name: effect.name }));
      const amount = await amountOf(transaction, tick, effect.severity);
      if (amount === undefined) transaction.addFacts(bearer, i18nText("KERNEL.Effect.noValue", { text: tick.formula }));
      else await gameOf(bearer.parent)?.effects?.tick(transaction, bearer.parent, tick.kind, amount);
    }
    if (when === "start") continue;
    const fades = effect.hasSeverity && effect.fades;
    if (fades) fade(transaction, bearer, effect);
    if (!mayShakeOff(effect) || (fades && effect.severity === 1)) continue;
    transaction.relyOnItem(effect);
    transaction.addFacts(bearer, i18nText("KERNEL.Effect.mayShakeOff", { name: effect.name }));
  }
}

function turnOf(effect: EffectModel): string {
  const turn = latestTurnOf(bearerOf(effect).parent);
  return turn ? `${turn.combat} ${turn.round}` : "";
}

/** In a fight its check can be tried once for each of its bearer's turns. */
export const mayShakeOff = (effect: EffectModel): boolean =>
  Boolean(effect.checkText) && effect.isActive && (!turnOf(effect) || effect.triedOn !== turnOf(effect));

/** The effect with this id, if its check may be tried now. */
export function effectToShakeOff(bearer: ActorModel, id: string): EffectModel {
  const effect = bearer.itemsOf(EffectModel).find((one) => one.id === id) ?? refuse("KERNEL.Refused.effectEnded");
  return mayShakeOff(effect) ? effect : refuse("KERNEL.Refused.triedAlready", { name: effect.name });
}

export function noteAttempt(transaction: Transaction, bearer: ActorModel, id: string): void {
  const effect = effectToShakeOff(bearer, id);
  transaction.relyOnItem(effect);
  transaction.editItem(bearer, effect, { triedOn: turnOf(effect) });
}

/** Carries out the result of an effect's check. */
export function settleAttempt(transaction: Transaction, bearer: ActorModel, id: string, succeeded: boolean): void {
  const effect =
    transaction.itemsOf(bearer, EffectModel).find((one) => one.id === id) ?? refuse("KERNEL.Refused.effectEnded");
  if (succeeded) removeEffect(transaction, effect);
  else transaction.addFacts(bearer, publicLine("KERNEL.Effect.stays", { name: effect.name }));
}

export const shakeOffTitle = ({ name }: EffectModel): Text => i18nText("KERNEL.Effect.shakeOff", { name });

/** A turn's card offers the checks that are due. */
export const shakeOffTools: FollowUps = (records) =>
  [...new Set(records.flatMap(({ needs = [], rolled }) => (rolled ? [] : needs)))]
    .map((uuid) => valueAt(documentAt(uuid), "system"))
    .filter((effect) => effect instanceof EffectModel)
    .filter((effect) => effect.parent.isOwner && mayShakeOff(effect))
    .map((effect) => ({
      label: localizeText(shakeOffTitle(effect)),
      icon: "dice-d20",
      use: (skip) => gameOf(effect.parent)?.effects?.shakeOff(current(effect), skip),
    }));

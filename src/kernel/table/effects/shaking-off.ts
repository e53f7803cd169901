/** The checks that end an effect. */
import type { FollowUps } from "../../chat/index.ts";
import { gameOf } from "../../config/index.ts";
import { type ActorModel, current, EffectModel } from "../../data/index.ts";
import { type Bearer, mayTry, shakeOffTitle } from "../../engine/index.ts";
import { i18nText, type TurnId, valueAt } from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";
import { documentAt, localizeText } from "../../utils/index.ts";
import { bearerOf } from "./patterns.ts";

export const mayShakeOff = (effect: EffectModel): boolean =>
  Boolean(effect.checkText) && effect.isActive && mayTry(bearerOf(effect).state() as Bearer & { turn: TurnId }, effect);

/** The card for a turn's end says which checks are due. */
export function offerChecks(transaction: Transaction, bearer: ActorModel): void {
  const left = (transaction.state(bearer) as Partial<Bearer>).effects ?? {};
  for (const effect of bearer.isFallen
    ? []
    : bearer.itemsOf(EffectModel).filter((one) => left[one.id] && mayShakeOff(one))) {
    transaction.relyOnItem(effect);
    transaction.addFacts(bearer, i18nText("KERNEL.Effect.mayShakeOff", { name: effect.name }));
  }
}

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

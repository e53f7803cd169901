/** Effects that end by themselves: by the clock, with a fight, or with a rest. */
import { ActorModel, actorsInWorld, EffectModel } from "../../data/index.ts";
import { hasRunOut, i18nText, ROUND_SECONDS, valueAt } from "../../rules/index.ts";
import { type Draft, report, type Transaction } from "../../transactions/index.ts";
import { combatantOf, flagOf, now, REACHED } from "../../utils/index.ts";
import { removeEffect } from "./giving.ts";
import { rechargeAll } from "./recharging.ts";

const everyEffect = (): EffectModel[] => actorsInWorld(ActorModel).flatMap((model) => model.itemsOf(EffectModel));

/**
 * Foundry moves the clock and the round in two steps. Until both have come, and the last turn of the old round has had
 * its end, the tracker cannot say whether an effect's last round is over.
 */
function awaitsItsTurn({ endsAt, timekeeper }: EffectModel): boolean {
  const combat = timekeeper && combatantOf(timekeeper)?.parent;
  if (!combat || now() - (endsAt ?? 0) >= ROUND_SECONDS) return false;
  return combat.turn !== 0 || valueAt(flagOf(combat, REACHED), "round") !== combat.round;
}

/** Ends what has run out. `since` is where the clock has come from, when it is the clock that has moved. */
export function endLapsedEffects(transaction: Transaction, since?: number): Draft | undefined {
  const isDue = (effect: EffectModel): boolean =>
    effect.hasRunOut &&
    (!effect.isKept || (effect.endsAt ?? 0) > (since ?? Infinity)) &&
    (since === undefined || !awaitsItsTurn(effect));
  const lapsed = everyEffect().filter((effect) => (effect.isDormant ? effect.summoned : isDue(effect)));
  for (const effect of lapsed) {
    transaction.documents.editWithoutUndo(effect.parent.uuid, { "system.isKept": true });
    removeEffect(transaction, effect);
  }
  if (!lapsed.length) return undefined;
  transaction.mark({ dueAt: Math.min(now(), Math.max(...lapsed.map(({ endsAt }) => endsAt ?? 0))) });
  return report(i18nText("KERNEL.Effect.timeIsUp"), "hourglass-end");
}

/** A spell that ended with no GM online could not take its summon's token with it. */
export function dismissLeftSummons(transaction: Transaction): void {
  for (const effect of everyEffect().filter(({ isDormant, summoned }) => isDormant && summoned))
    removeEffect(transaction, effect);
}

/** Someone has set the clock back from this time. What had run out by then stays ended. */
export function clearEffectsEndedBy(transaction: Transaction, time: number): void {
  const hadEnded = ({ endsAt, isKept, timekeeper }: EffectModel): boolean =>
    !isKept && hasRunOut(time - (endsAt ?? Infinity), timekeeper !== undefined);
  for (const effect of everyEffect().filter(hadEnded)) removeEffect(transaction, effect);
}

/** A fight or a rest is over: what lasted until then ends, and spent abilities return. */
export function endEffectsUntil(transaction: Transaction, model: ActorModel, unit: "fight" | "rest"): void {
  for (const effect of transaction.itemsOf(model, EffectModel)) {
    if (effect.isActive && effect.duration.unit === unit) removeEffect(transaction, effect);
    else if (effect.isDormant && unit === "rest" && !effect.summoned) transaction.deleteItem(model, effect.id);
  }
  rechargeAll(transaction, model);
}

/** A spell has been given up, so what it kept on anyone goes, as far as this client can write. */
export function endCasting(transaction: Transaction, { parent: caster }: ActorModel, casting: string): void {
  for (const bearer of actorsInWorld(ActorModel).filter(({ parent }) => parent.isOwner))
    for (const effect of transaction
      .itemsOf(bearer, EffectModel)
      .filter((one) => one.casting === casting && one.caster === caster.uuid && !one.summoned)) {
      transaction.allow(bearer);
      transaction.deleteItem(bearer, effect.id);
    }
}

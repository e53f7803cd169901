/** A summon leaves with the effect that keeps it. */
import { type ActorModel, actorModelOf, EffectModel, isConjured, PhysicalModel, summonAt } from "../../data/index.ts";
import { numberAt, publicLine } from "../../rules/index.ts";
import { addToStack, moveCount, type Transaction } from "../../transactions/index.ts";
import { actorRef, dataOf, handedOver } from "../../utils/index.ts";

/** What it was given is real, and falls to its summoner whether or not they have room. */
function leaveGoods(transaction: Transaction, summoned: ActorModel, summoner: ActorModel): void {
  const name = actorRef(summoned.parent);
  for (const item of transaction.itemsOf(summoned, PhysicalModel).filter((one) => one.quantity && !isConjured(one))) {
    addToStack(transaction, summoner, handedOver(dataOf(item.parent), item.parent, summoner.parent), item.quantity);
    transaction.addFacts(
      summoner,
      publicLine("KERNEL.Fact.receives", { amount: item.quantity, label: item.name, name }),
    );
  }
  for (const path of summoned.kind.currencies.filter((one) => summoner.kind.currencies.includes(one))) {
    const amount = numberAt(transaction.state(summoned), path);
    if (amount)
      transaction.addFacts(
        summoner,
        publicLine("KERNEL.Fact.receives", { amount, label: summoner.labelAt(path), name }),
      );
    moveCount(transaction, summoner, path, amount);
  }
}

/** The tokens that an actor's effects keep. */
export const summonsOf = (model: ActorModel): TokenDocument[] =>
  model
    .itemsOf(EffectModel)
    .flatMap(({ sources }) => sources.flatMap(({ summoned }) => summonAt(summoned, model.parent) ?? []));

/** Takes a summon off the map and out of the tracker. `heir` gets what it was given. */
export function dismiss(transaction: Transaction, token: TokenDocument, heir: ActorModel | undefined): void {
  if (!transaction.documents.get(token.uuid)) return;
  const places = game.combats.contents.flatMap(({ combatants }) => combatants.filter((one) => one.token === token));
  for (const { uuid } of [...places, token]) {
    transaction.allowDocument(uuid);
    transaction.documents.put(uuid, null);
  }
  const summoned = actorModelOf(token.actor);
  if (!summoned) return;
  for (const own of summonsOf(summoned)) dismiss(transaction, own, heir);
  if (heir) leaveGoods(transaction, summoned, heir);
}

/** A summon leaves with the effect that keeps it. */
import { type ActorModel, actorModelOf, EffectModel, isConjured, PhysicalModel, summonOf } from "../../data/index.ts";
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

export function dismiss(transaction: Transaction, summoner: ActorModel, effect: EffectModel): void {
  const token = summonOf(effect);
  if (!token || !transaction.documents.get(token.uuid)) return;
  transaction.allowDocument(token.uuid);
  transaction.documents.put(token.uuid, null);
  const summoned = actorModelOf(token.actor);
  if (summoned) {
    // What it has summoned in turn goes too.
    for (const own of transaction.itemsOf(summoned, EffectModel)) dismiss(transaction, summoner, own);
    leaveGoods(transaction, summoned, summoner);
  }
}

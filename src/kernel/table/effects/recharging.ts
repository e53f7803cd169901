/** Abilities that return after some rounds or on a die, and ammunition. */
import { type ActorModel, ammunitionOf, ItemModel, PhysicalModel, rechargeOf } from "../../data/index.ts";
import { i18nText, RECHARGE_DIE, refuse, sum, waitAfterTurn, waitAfterUse } from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";
import { combatantOf } from "../../utils/index.ts";

const setWait = (transaction: Transaction, item: ItemModel, wait: number): void =>
  transaction.documents.edit(item.parent.uuid, { "system.recharge.wait": wait }, item.name);

const spentItems = (model: ActorModel): ItemModel[] =>
  model.itemsOf(ItemModel).filter((item) => rechargeOf(item)?.wait);

/** Takes a use's charge and its ammunition, or refuses. Outside a fight there are no rounds to wait. */
export function spendCharge(transaction: Transaction, user: ActorModel, item: ItemModel, shots = 1): void {
  const recharge = combatantOf(user.parent) && rechargeOf(item);
  if (recharge?.wait) refuse("KERNEL.Refused.notRecharged", { name: item.name });
  if (recharge) setWait(transaction, item, waitAfterUse(recharge));

  const carried = (): ReturnType<typeof ammunitionOf> => ammunitionOf(item, transaction.itemsOf(user, PhysicalModel));
  const ammunition = carried();
  if (!ammunition) return;
  const from = sum(ammunition.stacks.map(({ quantity }) => quantity));
  for (let shot = 0; shot < shots; shot++) {
    const stack =
      carried()?.stacks[0] ?? refuse("KERNEL.Refused.noAmmunition", { name: item.name, label: ammunition.name });
    // An empty stack stays, so that there is something to fill again.
    transaction.editItem(user, stack, { quantity: stack.quantity - 1 });
  }
  transaction.addFacts(user, i18nText("KERNEL.Fact.moves", { label: ammunition.name, from, to: from - shots }));
}

export async function rechargeAtTurn(transaction: Transaction, model: ActorModel): Promise<void> {
  for (const item of model.isFallen ? [] : spentItems(model)) {
    const recharge = rechargeOf(item);
    if (!recharge) continue;
    const face = recharge.kind === "die" ? await transaction.rollDie(model, RECHARGE_DIE) : 0;
    const wait = waitAfterTurn(recharge, face);
    setWait(transaction, item, wait);
    if (face) transaction.addFacts(model, i18nText("KERNEL.Recharge.rolled", { name: item.name, face }));
    if (!wait) transaction.addFacts(model, i18nText("KERNEL.Recharge.back", { name: item.name }));
  }
}

export function rechargeAll(transaction: Transaction, model: ActorModel): void {
  for (const item of spentItems(model)) setWait(transaction, item, 0);
}

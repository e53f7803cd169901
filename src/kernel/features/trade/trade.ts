import { isSameItem } from "../../data/identity.ts";
import { copyOf } from "../../documents/packs.ts";
import { handedOver } from "../../documents/prose.ts";
import { dataOf, type ItemData } from "../../documents/writes.ts";
import { gameOf } from "../../games.ts";
import { ActorModel, modelOf } from "../../models/actor-model.ts";
import { ItemModel, itemModelOf, PhysicalModel } from "../../models/item-model.ts";
import { isBlank, plain, readOptions, readWhole, readWholeOr } from "../../rules/entry.ts";
import { numberAt } from "../../rules/history.ts";
import { LIMITS } from "../../rules/limits.ts";
import { refuse } from "../../rules/refusal.ts";
import { news, phrase } from "../../rules/text.ts";
import { isRecord, listOf, withValueAt } from "../../rules/values.ts";
import { distinct } from "../../table/selection.ts";
import { defineAction, macroAction } from "../../transactions/actions.ts";
import { report, type Transaction } from "../../transactions/transaction.ts";
import { actorRef, isUnknownToPlayers } from "../../utils/actor-ref.ts";
import { owns, requireGM, requireOwner } from "../../utils/permissions.ts";

export const anyActor = (value: unknown): ActorModel => modelOf(ActorModel, value, phrase("KERNEL.Wanted.actor"));

export const isLootable = (model: ActorModel): boolean =>
  model.isFallen && !model.kind.isCharacter && !model.parent.hasPlayerOwner;

const mayLoot = (user: User, body: ActorModel): boolean =>
  isLootable(body) && (user.isGM || !isUnknownToPlayers(body.parent));

/** What the actor has, if that covers the cost. */
export function requireFunds(
  model: ActorModel,
  state: object,
  cost: number,
  path = model.kind.purses[0] ?? "",
): number {
  const held = numberAt(state, path);
  if (held < cost)
    refuse("KERNEL.Refused.funds", { name: actorRef(model.parent), label: model.labelAt(path), held, cost });
  return held;
}

/** Adds to one of the actor's counts, or takes from it if there is enough. */
export function changeCount(
  transaction: Transaction,
  model: ActorModel,
  amount: number,
  path = model.kind.purses[0] ?? "",
): void {
  if (!amount) return;
  transaction.apply(model, (state) => {
    const from = requireFunds(model, state, -amount, path);
    const to = from + amount;
    return {
      state: withValueAt(state, path, to),
      facts: [phrase("KERNEL.Fact.moves", { label: model.labelAt(path), from, to })],
    };
  });
}

/** A spell or a perk is known once. */
export function requireUnknown(owner: ActorModel, item: ItemModel): void {
  const isSame = ({ name, parent }: ItemModel): boolean =>
    parent.type === item.parent.type && plain(name) === plain(item.name);
  if (owner.itemsOf(ItemModel).some(isSame)) refuse("KERNEL.Refused.alreadyKnown", { name: item.name });
}

/** Puts items with those of their kind that the actor has packed away, or else makes a new stack. */
export function addToStack(transaction: Transaction, owner: ActorModel, item: ItemData, quantity: number): void {
  const stack = transaction
    .itemsOf(owner, PhysicalModel)
    .find((held) => !held.equipped && isSameItem(dataOf(held.parent), item));
  if (stack) transaction.editItem(owner, stack, { quantity: stack.quantity + quantity });
  else transaction.createItem(owner, { ...item, system: { ...item.system, quantity, equipped: false } });
}

export function takeFromStack(
  transaction: Transaction,
  owner: ActorModel,
  item: PhysicalModel,
  quantity: number,
): void {
  const held = numberAt(transaction.itemState(owner, item), "quantity");
  if (held < quantity) refuse("KERNEL.Refused.tooFew", { name: item.name, held });
  if (held === quantity) transaction.deleteItem(owner, item.id);
  else transaction.editItem(owner, item, { quantity: held - quantity });
}

/** A gift must not change someone else's numbers until its new owner wants it to. */
function withEffectsOff(item: Item): ItemData {
  const data = item.toObject();
  return Object.assign(data, { effects: data.effects.map((effect) => ({ ...effect, disabled: true })) });
}

const amountsIn = (amounts: unknown, max: number): [string, number][] =>
  Object.entries(isRecord(amounts) ? amounts : isBlank(amounts) ? {} : refuse("KERNEL.Refused.amounts"))
    .map(([key, raw]): [string, number] => [key, readWhole(raw, phrase("KERNEL.amount"), { min: 0, max })])
    .filter(([, amount]) => amount > 0);

export const transfer = macroAction("transfer", (transaction, giver: unknown, receiver: unknown, goods: unknown) => {
  const { user } = transaction;
  const from = anyActor(giver);
  const to = anyActor(receiver);
  const asked = readOptions(goods, ["items", "counts"]);
  if (from.parent === to.parent) refuse("KERNEL.Refused.self");
  requireOwner(mayLoot(user, from) ? to.parent : from.parent, user);
  if (gameOf(from.parent) !== gameOf(to.parent)) refuse("KERNEL.Refused.otherGame", { name: actorRef(to.parent) });
  transaction.allow(from, to);
  const name = actorRef(from.parent);
  const items = amountsIn(asked.items, LIMITS.pool);
  const counts = amountsIn(asked.counts, LIMITS.money);
  if (!items.length && !counts.length) refuse("KERNEL.Refused.nothingChosen");
  for (const [id, amount] of items) {
    const item = itemModelOf(from.parent.items.get(id));
    if (!(item instanceof PhysicalModel)) refuse("KERNEL.Refused.notCarried", { name });
    to.admit?.(item, amount);
    takeFromStack(transaction, from, item, amount);
    const data = item.isEquipment || owns(user, to.parent) ? dataOf(item.parent) : withEffectsOff(item.parent);
    addToStack(transaction, to, handedOver(data, item.parent, to.parent), amount);
    transaction.tell(to, news("KERNEL.Fact.receives", { amount, label: item.name, name }));
  }
  for (const [path, amount] of counts) {
    if (![from, to].every(({ kind }) => kind.purses.includes(path)))
      refuse("KERNEL.Refused.option", { text: path, names: from.kind.purses.join(", ") });
    transaction.tell(to, news("KERNEL.Fact.receives", { amount, label: to.labelAt(path), name }));
    changeCount(transaction, from, -amount, path);
    changeCount(transaction, to, amount, path);
  }
  return report(phrase(isLootable(from) ? "KERNEL.Trade.loot" : "KERNEL.Trade.handedOver"), "right-left", {
    speaker: actorRef(to.parent),
  });
});

export const buy = macroAction("buy", (transaction, actor: unknown, wanted: unknown, options?: unknown) => {
  const buyer = anyActor(actor);
  requireOwner(buyer.parent, transaction.user);
  const item = modelOf(PhysicalModel, wanted, phrase("KERNEL.Wanted.physical"));
  const amount = readWholeOr(1, readOptions(options, ["quantity"]).quantity, item.labelAt("quantity"), {
    min: 1,
    max: LIMITS.pool,
  });
  if (gameOf(item.parent) !== gameOf(buyer.parent)) refuse("KERNEL.Refused.otherGame", { name: item.name });
  buyer.admit?.(item, amount);
  transaction.tell(buyer, news("KERNEL.Fact.buys", { amount, label: item.name }));
  changeCount(transaction, buyer, -item.worth * amount);
  addToStack(transaction, buyer, handedOver(copyOf(item.parent), item.parent, buyer.parent), amount);
  return report(phrase("KERNEL.Trade.purchase"), "cart-shopping", { speaker: actorRef(buyer.parent) });
});

/** Gives an actor a copy of an item for nothing. An NPC has its first of any equipment ready. */
export const receiveCopy = defineAction("receive", (transaction, to: ActorModel, item: ItemModel, quantity: number) => {
  const data = handedOver(copyOf(item.parent), item.parent, to.parent);
  if (item.kind.isLearned) requireUnknown(to, item);
  to.admit?.(item, quantity);
  if (!(item instanceof PhysicalModel)) return void transaction.createItem(to, data);
  const isReady =
    item.isEquipment &&
    !to.kind.isCharacter &&
    !to.itemsOf(PhysicalModel).some((held) => isSameItem(dataOf(held.parent), data));
  if (isReady) transaction.createItem(to, { ...data, system: { ...data.system, quantity, equipped: true } });
  else addToStack(transaction, to, data, quantity);
});

export const splitMoney = macroAction("splitMoney", (transaction, actors: unknown, total: unknown) => {
  requireGM(transaction.user);
  const members = distinct(listOf(actors).map(anyActor)).filter(({ isFallen }) => !isFallen);
  if (!members.length) refuse("KERNEL.Refused.nobodyChosen");
  const stray = members.find(
    ({ kind, parent }) => !kind.purses.length || gameOf(parent) !== gameOf(members[0]?.parent),
  );
  if (stray) refuse("KERNEL.Refused.noShare", { name: stray.parent.name });
  const amount = readWhole(total, phrase("KERNEL.amount"), { min: members.length, max: LIMITS.money });
  const share = Math.floor(amount / members.length);
  for (const member of members) changeCount(transaction, member, share);
  return report(phrase("KERNEL.Party.splitTitle", { amount, share, left: amount % members.length }), "coins");
});

import { gameOf } from "../../config/index.ts";
import { type ActorModel, isSameItem, type ItemModel, itemModelOf, PhysicalModel } from "../../data/index.ts";
import { i18nText, LIMITS, publicLine, refuse, within } from "../../rules/index.ts";
import { defineAction, definePublicAction, report } from "../../transactions/index.ts";
import {
  actorRef,
  copyOf,
  dataOf,
  handedOver,
  isUnknownToPlayers,
  type ItemData,
  owns,
  requireGM,
  requireOwner,
} from "../../utils/index.ts";
import { changeCount, moveCount } from "./counts.ts";
import { addToStack, requireUnknown, takeFromStack } from "./stacks.ts";

export const isLootable = (model: ActorModel): boolean =>
  model.isFallen && !model.kind.isCharacter && !model.parent.hasPlayerOwner;

const mayLoot = (user: User, body: ActorModel): boolean =>
  isLootable(body) && (user.isGM || !isUnknownToPlayers(body.parent));

/** A gift must not change someone else's numbers until its new owner wants it to. */
function withEffectsOff(item: Item): ItemData {
  const data = item.toObject();
  return Object.assign(data, { effects: data.effects.map((effect) => ({ ...effect, disabled: true })) });
}

/** Quantities by item id, and amounts by the path of a currency. */
export interface Goods {
  items?: Record<string, number>;
  counts?: Record<string, number>;
}

const positive = (amounts: Record<string, number> = {}): [string, number][] =>
  Object.entries(amounts).filter(([, amount]) => amount > 0);

export const transfer = definePublicAction(
  "transfer",
  (transaction, from: ActorModel, to: ActorModel, goods: Goods) => {
    const { user } = transaction;
    if (from.parent === to.parent) refuse("KERNEL.Refused.self");
    requireOwner(mayLoot(user, from) ? to.parent : from.parent, user);
    if (gameOf(from.parent) !== gameOf(to.parent)) refuse("KERNEL.Refused.otherGame", { name: actorRef(to.parent) });
    transaction.allow(from, to);
    const name = actorRef(from.parent);
    const items = positive(goods.items);
    const counts = positive(goods.counts);
    if (!items.length && !counts.length) refuse("KERNEL.Refused.nothingChosen");
    for (const [id, amount] of items) {
      const item = itemModelOf(from.parent.items.get(id));
      if (!(item instanceof PhysicalModel)) refuse("KERNEL.Refused.notCarried", { name });
      to.admit?.(item, amount);
      takeFromStack(transaction, from, item, amount);
      const data = item.isEquipment || owns(user, to.parent) ? dataOf(item.parent) : withEffectsOff(item.parent);
      addToStack(transaction, to, handedOver(data, item.parent, to.parent), amount);
      transaction.tell(to, publicLine("KERNEL.Fact.receives", { amount, label: item.name, name }));
    }
    for (const [path, amount] of counts) {
      if (![from, to].every(({ kind }) => kind.currencies.includes(path)))
        refuse("KERNEL.Refused.option", { text: path, names: from.kind.currencies.join(", ") });
      transaction.tell(to, publicLine("KERNEL.Fact.receives", { amount, label: to.labelAt(path), name }));
      moveCount(transaction, from, path, -amount);
      moveCount(transaction, to, path, amount);
    }
    const title = i18nText(isLootable(from) ? "KERNEL.Trade.loot" : "KERNEL.Trade.handedOver");
    return report(title, "right-left", { speaker: actorRef(to.parent) });
  },
);

export const buy = definePublicAction(
  "buy",
  (transaction, buyer: ActorModel, item: PhysicalModel, { quantity: amount }: { quantity: number }) => {
    requireOwner(buyer.parent, transaction.user);
    if (gameOf(item.parent) !== gameOf(buyer.parent)) refuse("KERNEL.Refused.otherGame", { name: item.name });
    buyer.admit?.(item, amount);
    transaction.tell(buyer, publicLine("KERNEL.Fact.buys", { amount, label: item.name }));
    changeCount(transaction, buyer, -item.worth * amount);
    addToStack(transaction, buyer, handedOver(copyOf(item.parent), item.parent, buyer.parent), amount);
    return report(i18nText("KERNEL.Trade.purchase"), "cart-shopping", { speaker: actorRef(buyer.parent) });
  },
);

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

export const splitMoney = definePublicAction("splitMoney", (transaction, actors: ActorModel[], amount: number) => {
  requireGM(transaction.user);
  const members = actors.filter(({ isFallen }) => !isFallen);
  if (!members.length) refuse("KERNEL.Refused.nobodyChosen");
  const stray = members.find(
    ({ kind, parent }) => !kind.currencies.length || gameOf(parent) !== gameOf(members[0]?.parent),
  );
  if (stray) refuse("KERNEL.Refused.noShare", { name: stray.parent.name });
  within(amount, i18nText("KERNEL.amount"), { min: members.length, max: LIMITS.money });
  const share = Math.floor(amount / members.length);
  for (const member of members) changeCount(transaction, member, share);
  return report(i18nText("KERNEL.Party.splitTitle", { amount, share, left: amount % members.length }), "coins");
});

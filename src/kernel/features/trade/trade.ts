import { gameOf } from "../../config/index.ts";
import {
  type ActorModel,
  actorModelOf,
  ContainerModel,
  copyFor,
  isSameItem,
  type ItemModel,
  PhysicalModel,
  ShopModel,
} from "../../data/index.ts";
import { i18nText, publicLine, refuse } from "../../rules/index.ts";
import {
  addToStack,
  carriedItem,
  changeCount,
  defineAction,
  definePublicAction,
  type Draft,
  moveCount,
  positive,
  report,
  requireRoomFor,
  requireUnknown,
  takeFromStack,
  type Transaction,
} from "../../transactions/index.ts";
import {
  actorRef,
  allowsFreeItems,
  dataOf,
  handedOver,
  isUnknownToPlayers,
  type ItemData,
  owns,
  requireOwner,
} from "../../utils/index.ts";
import { type Goods, isEmptyHanded } from "./goods.ts";
import { checkOut } from "./shops.ts";

export const isLootable = (model: ActorModel): boolean =>
  model.isFallen && !model.kind.isCharacter && !model.parent.hasPlayerOwner;

export const mayLoot = (user: User, body: ActorModel): boolean =>
  isLootable(body) && (user.isGM || !isUnknownToPlayers(body.parent));

/** A gift must not change someone else's numbers until its new owner wants it to. */
function withEffectsOff(item: Item): ItemData {
  const data = item.toObject();
  return Object.assign(data, { effects: data.effects.map((effect) => ({ ...effect, disabled: true })) });
}

/** Anyone may take from the fallen and from an open container, and put things into one. */
function requireRightToMove(user: User, from: ActorModel, to: ActorModel): void {
  if (from.parent === to.parent) refuse("KERNEL.Refused.self");
  for (const side of [from, to]) if (side instanceof ContainerModel) side.requireAccess(user);
  if (to instanceof ShopModel) requireOwner(to.parent, user);
  const mayTake = from instanceof ContainerModel || mayLoot(user, from);
  if (!(mayTake && to instanceof ContainerModel)) requireOwner(mayTake ? to.parent : from.parent, user);
  if (gameOf(from.parent) !== gameOf(to.parent)) refuse("KERNEL.Refused.otherGame", { name: actorRef(to.parent) });
}

/** Goods on their way from one actor to another. */
export interface Handover {
  from: ActorModel;
  to: ActorModel;
  goods: Goods;
}

/** Moves some of a stack, and leaves the right to do so and the telling to its caller. */
export function moveItem(
  transaction: Transaction,
  from: ActorModel,
  to: ActorModel,
  item: PhysicalModel,
  amount: number,
): void {
  requireRoomFor(transaction, to, item, amount);
  takeFromStack(transaction, from, item, amount);
  const isAsItIs = item.isEquipment || to.kind.isPlace || owns(transaction.user, to.parent);
  const data = isAsItIs ? dataOf(item.parent) : withEffectsOff(item.parent);
  addToStack(transaction, to, handedOver(data, item.parent, to.parent), amount);
}

export function handOver(transaction: Transaction, { from, to, goods }: Handover): void {
  requireRightToMove(transaction.user, from, to);
  transaction.allow(from, to);
  const name = actorRef(from.parent);
  if (isEmptyHanded(goods)) refuse("KERNEL.Refused.nothingChosen");
  for (const [id, amount] of positive(goods.items)) {
    const item = carriedItem(from, id);
    moveItem(transaction, from, to, item, amount);
    transaction.addFacts(to, publicLine("KERNEL.Fact.receives", { amount, label: item.name, name }));
  }
  for (const [path, amount] of positive(goods.counts)) {
    if (![from, to].every(({ kind }) => kind.currencies.includes(path)))
      refuse("KERNEL.Refused.option", { text: path, names: from.kind.currencies.join(", ") });
    transaction.addFacts(to, publicLine("KERNEL.Fact.receives", { amount, label: to.labelAt(path), name }));
    moveCount(transaction, from, path, -amount);
    moveCount(transaction, to, path, amount);
  }
}

function handOverAll(transaction: Transaction, handovers: Handover[]): Draft {
  const { from, to } = handovers[0] ?? refuse("KERNEL.Refused.nothingChosen");
  for (const handover of handovers) handOver(transaction, handover);
  const title = i18nText(isLootable(from) || from.kind.isPlace ? "KERNEL.Trade.loot" : "KERNEL.Trade.handedOver");
  return report(title, "right-left", { speaker: actorRef((to.kind.isPlace ? from : to).parent) });
}

export const transfer = definePublicAction("transfer", (transaction, from: ActorModel, to: ActorModel, goods: Goods) =>
  handOverAll(transaction, [{ from, to, goods }]),
);

const transferAll = defineAction("transferAll", handOverAll);

/** Several handovers are one action, on one card. */
export function transferEach(handovers: Handover[]): Promise<ChatMessage> {
  const [only, other] = handovers;
  return only && !other ? transfer(only.from, only.to, only.goods) : transferAll(handovers);
}

export const buy = definePublicAction(
  "buy",
  (transaction, buyer: ActorModel, item: PhysicalModel, { quantity: amount }: { quantity: number }) => {
    requireOwner(buyer.parent, transaction.user);
    if (gameOf(item.parent) !== gameOf(buyer.parent)) refuse("KERNEL.Refused.otherGame", { name: item.name });
    const shop = actorModelOf(item.parent.pack ? undefined : item.parent.actor);
    if (shop instanceof ShopModel) return checkOut(transaction, buyer, shop, { buys: { [item.id]: amount } });
    const data = copyFor(transaction.user, item, buyer.parent);
    buyer.admit?.(item, amount);
    transaction.addFacts(buyer, publicLine("KERNEL.Fact.buys", { amount, label: item.name }));
    changeCount(transaction, buyer, -item.worth * amount);
    addToStack(transaction, buyer, data, amount);
    return report(i18nText("KERNEL.Trade.purchase"), "cart-shopping", { speaker: actorRef(buyer.parent) });
  },
);

export const mayTakeForFree = (user: User, item: ItemModel): boolean =>
  user.isGM || allowsFreeItems.get() || !(item instanceof PhysicalModel && item.worth);

/** Gives an actor a copy of an item for nothing. An NPC has its first of any equipment ready. */
export const receiveCopy = defineAction("receive", (transaction, to: ActorModel, item: ItemModel, quantity: number) => {
  const data = copyFor(transaction.user, item, to.parent);
  if (!mayTakeForFree(transaction.user, item)) refuse("KERNEL.Refused.mustPay", { name: item.name });
  if (item.kind.isLearned) requireUnknown(to, item);
  to.admit?.(item, quantity);
  if (!(item instanceof PhysicalModel)) return void transaction.createItem(to, data);
  const isReady =
    item.isEquipment &&
    !to.kind.isCharacter &&
    !to.kind.isPlace &&
    !to.itemsOf(PhysicalModel).some((held) => isSameItem(dataOf(held.parent), data));
  if (isReady) transaction.createItem(to, { ...data, system: { ...data.system, quantity, equipped: true } });
  else addToStack(transaction, to, data, quantity);
});

/** Buying from a shop and selling to it. */
import { gameOf } from "../../config/index.ts";
import { ActorModel, actorsInWorld, modelOf, type PhysicalModel, ShopModel } from "../../data/index.ts";
import { i18nText, numberAt, publicLine, refuse, sum } from "../../rules/index.ts";
import {
  addToStack,
  carriedItem,
  changeCount,
  defineAction,
  definePublicAction,
  type Draft,
  positive,
  report,
  requireRoomFor,
  takeFromStack,
  type Transaction,
} from "../../transactions/index.ts";
import { actorRef, dataOf, handedOver, requireOwner } from "../../utils/index.ts";
import { isEmptyHanded } from "./goods.ts";

/** Quantities by the id of the shop's item, and by the id of the customer's. */
export interface Basket {
  buys?: Record<string, number>;
  sells?: Record<string, number>;
}

/** What the customer pays in all. It is negative where they sell for more than they buy. */
export const totalOfBasket = (customer: ActorModel, shop: ShopModel, { buys, sells }: Basket): number =>
  sum(positive(buys).map(([id, amount]) => amount * shop.priceOf(carriedItem(shop, id)))) -
  sum(positive(sells).map(([id, amount]) => amount * shop.offerFor(carriedItem(customer, id))));

/** Sales come first, so that they make room and money for the purchases. */
export function checkOut(transaction: Transaction, customer: ActorModel, shop: ShopModel, basket: Basket): Draft {
  requireOwner(customer.parent, transaction.user);
  if (gameOf(shop.parent) !== gameOf(customer.parent) || !customer.kind.currencies.length)
    refuse("KERNEL.Refused.otherGame", { name: actorRef(shop.parent) });
  shop.requireAccess();
  if (isEmptyHanded({ items: basket.buys, counts: basket.sells })) refuse("KERNEL.Refused.nothingChosen");
  transaction.allow(shop);
  for (const [id, amount] of positive(basket.sells)) {
    const item = carriedItem(customer, id);
    if (!shop.buyback) refuse("KERNEL.Refused.buysNothing", { name: actorRef(shop.parent) });
    takeFromStack(transaction, customer, item, amount);
    // Whatever is sold to a shop that never runs out would never run out either.
    if (!shop.restocks) addToStack(transaction, shop, dataOf(item.parent), amount);
    transaction.addFacts(customer, publicLine("KERNEL.Fact.sells", { amount, label: item.name }));
  }
  for (const [id, amount] of positive(basket.buys)) {
    const item = carriedItem(shop, id);
    if (shop.inStock(item) < amount)
      refuse(item.quantity ? "KERNEL.Refused.tooFew" : "KERNEL.Refused.soldOut", {
        name: item.name,
        held: shop.inStock(item),
      });
    requireRoomFor(transaction, customer, item, amount);
    // An empty shelf stays, for the GM to fill again.
    if (!shop.restocks)
      transaction.editItem(shop, item, { quantity: transaction.itemState(shop, item).quantity - amount });
    addToStack(transaction, customer, handedOver(dataOf(item.parent), item.parent, customer.parent), amount);
    transaction.addFacts(customer, publicLine("KERNEL.Fact.buys", { amount, label: item.name }));
  }
  changeCount(transaction, customer, -totalOfBasket(customer, shop, basket));
  return report(actorRef(shop.parent), "cart-shopping", { speaker: actorRef(customer.parent) });
}

/** `total` is the one that the customer was shown. */
export const trade = defineAction(
  "trade",
  (transaction, customer: ActorModel, shop: ShopModel, basket: Basket, total: number) => {
    if (totalOfBasket(customer, shop, basket) !== total) refuse("KERNEL.Refused.pricesChanged");
    return checkOut(transaction, customer, shop, basket);
  },
);

export const sell = definePublicAction(
  "sell",
  (transaction, item: PhysicalModel, { to, quantity }: { to: ShopModel; quantity: number }) =>
    checkOut(transaction, modelOf(ActorModel, item.parent.actor, i18nText("KERNEL.Wanted.owned")), to, {
      sells: { [item.id]: quantity },
    }),
);

/** Whom a customer sees behind the counter. A shop with no keeper shows its own picture and name. */
export const keeperOf = ({ keeper, parent }: ShopModel): ShopModel["keeper"] => ({
  name: keeper.name || actorRef(parent).name,
  img: keeper.img || (parent.img ?? ""),
  greeting: keeper.greeting,
});

export const openShops = (customer: ActorModel): ShopModel[] =>
  actorsInWorld(ShopModel).filter(({ open, parent }) => open && gameOf(parent) === gameOf(customer.parent));

/** Opening a shop lets players open its sheet from its token, and tells them. */
export const setOpen = defineAction("openShop", (transaction, { parent }: ShopModel, open: boolean) => {
  const { LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const reveals = open && transaction.user.isGM && numberAt(parent, "ownership.default") < LIMITED;
  requireOwner(parent, transaction.user);
  transaction.documents.edit(parent.uuid, { "system.open": open, ...(reveals && { "ownership.default": LIMITED }) });
  return open
    ? report(i18nText("KERNEL.Shop.isOpen", { name: parent.token?.name ?? parent.prototypeToken.name }), "shop")
    : undefined;
});

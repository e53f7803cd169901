import { askThen, captioned, type Form } from "../../applications/index.ts";
import { knownActors, selected } from "../../canvas/index.ts";
import { gameOf } from "../../config/index.ts";
import {
  ActorModel,
  type ContainerModel,
  current,
  type ItemModel,
  type PhysicalModel,
  type ShopModel,
} from "../../data/index.ts";
import { i18nText, numberAt, passes, refuse, type Text } from "../../rules/index.ts";
import { Transaction } from "../../transactions/index.ts";
import { actorRef, nameOf } from "../../utils/index.ts";
import { askGoods, askItems, carriedBy, hasGoods } from "./goods-fields.ts";
import { isEmptyHanded } from "./goods.ts";
import { requireInReach } from "./loot.ts";
import { type Basket, checkOut, keeperOf, openShops, totalOfBasket, trade } from "./shops.ts";
import { ensureStash } from "./stash.ts";
import { type Handover, handOver, transferEach } from "./trade.ts";

const TWO_SIDES = { width: 720, template: "kernel/trade-dialog" };

/** Those of a place's game who could stand at it for this user: whom they are playing first. */
function customersOf(place: ActorModel): ActorModel[] {
  const own = knownActors(ActorModel).filter(
    ({ parent, kind }) => parent.isOwner && kind.isCharacter && gameOf(parent) === gameOf(place.parent),
  );
  const first = [...selected(ActorModel).map(({ parent }) => parent), game.user.character];
  return own.toSorted((a, b) => Number(first.includes(b.parent)) - Number(first.includes(a.parent)));
}

/** The same, with those who can reach it first. */
export function lootersAt(place: ActorModel): ActorModel[] {
  const isNear = (actor: ActorModel): number => Number(passes(() => requireInReach(game.user, actor, place)));
  return customersOf(place).toSorted((a, b) => isNear(b) - isNear(a));
}

function askCustomer(form: Form, place: ActorModel, given: ActorModel | undefined): ActorModel {
  const [only, other] = given ? [current(given)] : lootersAt(place);
  return only && !other
    ? only
    : form.pick(
        "customer",
        i18nText("KERNEL.Shop.customer"),
        lootersAt(place),
        nameOf,
        i18nText("KERNEL.Refused.nobodySelected"),
      );
}

function askBasket(form: Form, customer: ActorModel, shop: ShopModel, wanted: ItemModel | undefined): Basket {
  const money = customer.labelAt(customer.kind.currencies[0] ?? "");
  const initial = (item: ItemModel): number => Number(item.parent === wanted?.parent);
  const stockText = (item: PhysicalModel): Text => {
    const key = !item.quantity ? "soldOut" : shop.restocks ? "price" : "priceAndStock";
    return i18nText(`KERNEL.Shop.${key}`, { price: shop.priceOf(item), money, count: item.quantity });
  };
  return {
    buys: form.section("left", () => {
      form.heading(i18nText("KERNEL.Shop.buy"));
      return askItems(
        form,
        shop.goods.map((item) => ({ item, max: shop.inStock(item), initial: initial(item), detail: stockText(item) })),
      );
    }),
    sells: form.section("right", () => {
      form.heading(i18nText("KERNEL.Shop.sell"));
      const sellable = carriedBy(customer).filter((item) => shop.offerFor(item));
      if (!sellable.length) form.note(i18nText("KERNEL.Shop.nothingToSell"));
      return askItems(
        form,
        sellable.map((item) => ({
          item,
          max: item.quantity,
          initial: initial(item),
          detail: i18nText(item.quantity > 1 ? "KERNEL.Shop.offer" : "KERNEL.Shop.price", {
            price: shop.offerFor(item),
            money,
            count: item.quantity,
          }),
        })),
      );
    }),
  };
}

/** Give the customer, the shop or both. `wanted` starts in the basket. */
export function askToShop(given: { customer?: ActorModel; shop?: ShopModel; wanted?: ItemModel }): Promise<void> {
  const shops = (): ShopModel[] =>
    given.shop ? [current(given.shop)] : given.customer ? openShops(given.customer) : [];
  const [only = refuse("KERNEL.Refused.noShop"), other] = shops();
  only.requireAccess();
  const title = other ? i18nText("KERNEL.Shop.title") : actorRef(only.parent);
  return askThen({ ...TWO_SIDES, title, icon: "cart-shopping", confirm: i18nText("KERNEL.Shop.trade") }, (form) => {
    const shop = other
      ? form.pick("shop", i18nText("KERNEL.Shop.title"), shops(), nameOf, i18nText("KERNEL.Refused.noShop"))
      : current(only);
    shop.requireAccess();
    form.context.keeper = keeperOf(shop);
    const customer = askCustomer(form, shop, given.customer);
    const basket = askBasket(form, customer, shop, given.wanted);
    const [total, path = ""] = [totalOfBasket(customer, shop, basket), ...customer.kind.currencies];
    const held = numberAt(customer, path);
    form.context.figures = [
      { value: held, label: customer.labelAt(path) },
      { value: Math.abs(total), label: i18nText(total < 0 ? "KERNEL.Shop.youGet" : "KERNEL.Shop.youPay") },
      { value: held - total, label: i18nText("KERNEL.Shop.left") },
    ].map(captioned);
    const worn = carriedBy(customer).filter(({ id, equipped }) => equipped && basket.sells?.[id]);
    form.warn(worn.map(({ name }) => i18nText("KERNEL.Shop.sellsEquipped", { name })));
    checkOut(new Transaction(), customer, shop, basket);
    return () => trade(customer, shop, basket, total);
  });
}

function checkedHandovers(all: Handover[]): () => unknown {
  const handovers = all.filter(({ goods }) => !isEmptyHanded(goods));
  const trial = new Transaction();
  for (const handover of handovers) handOver(trial, handover);
  return handovers.length ? () => transferEach(handovers) : refuse("KERNEL.Refused.nothingChosen");
}

export function askToOpen(kept: ContainerModel, given?: ActorModel): Promise<void> {
  kept.requireAccess(game.user);
  return askThen(
    { ...TWO_SIDES, title: actorRef(kept.parent), icon: "box-open", confirm: i18nText("KERNEL.Place.move") },
    (form) => {
      const container = current(kept);
      container.requireAccess(game.user);
      const actor = askCustomer(form, container, given);
      requireInReach(game.user, actor, container);
      const askSide = (side: string, heading: string, from: ActorModel, to: ActorModel): Handover =>
        form.section(side, () => {
          form.heading(i18nText(heading));
          if (!hasGoods(from)) form.note(i18nText("KERNEL.Place.nothing"));
          return { from, to, goods: askGoods(form, from, to) };
        });
      const [taken, put] = [
        askSide("left", "KERNEL.Trade.take", container, actor),
        askSide("right", "KERNEL.Place.put", actor, container),
      ];
      return checkedHandovers([put, taken]);
    },
  );
}

export const askForStash = async (actor?: ActorModel): Promise<void> => askToOpen(await ensureStash(), actor);

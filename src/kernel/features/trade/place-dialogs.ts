import { askThen, captioned, type Form } from "../../applications/index.ts";
import { knownActors, selected } from "../../canvas/index.ts";
import { gameOf } from "../../config/index.ts";
import {
  ActorModel,
  ContainerModel,
  current,
  type ItemModel,
  type PhysicalModel,
  type ShopModel,
} from "../../data/index.ts";
import { i18nText, numberAt, refuse, type Text } from "../../rules/index.ts";
import { Transaction } from "../../transactions/index.ts";
import { actorRef, nameOf } from "../../utils/index.ts";
import { askGoods, askItems, carriedBy, hasGoods, othersFor } from "./goods-fields.ts";
import { isEmptyHanded } from "./goods.ts";
import { type Basket, checkOut, openShops, totalOfBasket, trade } from "./shops.ts";
import { ensureStash, partyStash } from "./stash.ts";
import { type Handover, handOver, isLootable, transferEach } from "./trade.ts";

/** Shopping, looting, and the stash. */
const TWO_SIDES = { width: 720, template: "kernel/trade-dialog" };

/** Those of a place's game who could stand at it for this user: whom they are playing first. */
function customersOf(place: ActorModel): ActorModel[] {
  const own = knownActors(ActorModel).filter(
    ({ parent, kind }) => parent.isOwner && kind.isCharacter && gameOf(parent) === gameOf(place.parent),
  );
  const first = [...selected(ActorModel).map(({ parent }) => parent), game.user.character];
  return own.toSorted((a, b) => Number(first.includes(b.parent)) - Number(first.includes(a.parent)));
}

function askCustomer(form: Form, place: ActorModel, given: ActorModel | undefined): ActorModel {
  const [only, other] = given ? [current(given)] : customersOf(place);
  return only && !other
    ? only
    : form.pick(
        "customer",
        i18nText("KERNEL.Shop.customer"),
        customersOf(place),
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
          detail: i18nText("KERNEL.Shop.offer", { price: shop.offerFor(item), money, count: item.quantity }),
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
    const customer = askCustomer(form, shop, given.customer);
    const basket = askBasket(form, customer, shop, given.wanted);
    const [total, path = ""] = [totalOfBasket(customer, shop, basket), ...customer.kind.currencies];
    const held = numberAt(customer, path);
    form.context.figures = [
      { value: held, label: customer.labelAt(path) },
      { value: Math.abs(total), label: i18nText(total < 0 ? "KERNEL.Shop.youGet" : "KERNEL.Shop.youPay") },
      { value: held - total, label: i18nText("KERNEL.Shop.left") },
    ].map(captioned);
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

/** A chest starts with everything taken, and the stash with nothing. */
export function askToOpen(kept: ContainerModel, given?: ActorModel): Promise<void> {
  kept.requireAccess(game.user);
  return askThen(
    { ...TWO_SIDES, title: actorRef(kept.parent), icon: "box-open", confirm: i18nText("KERNEL.Place.move") },
    (form) => {
      const container = current(kept);
      container.requireAccess(game.user);
      const actor = askCustomer(form, container, given);
      const askSide = (side: string, heading: string, from: ActorModel, to: ActorModel): Handover =>
        form.section(side, () => {
          form.heading(i18nText(heading));
          if (!hasGoods(from)) form.note(i18nText("KERNEL.Place.nothing"));
          return { from, to, goods: askGoods(form, from, to, from === container && !container.isStash) };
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

/** All the fallen and all the containers in sight, in one window. */
export function askToLoot(looter: ActorModel): Promise<void> {
  const isChest = (model: ActorModel): model is ContainerModel => model instanceof ContainerModel && !model.isStash;
  const isInSight = ({ parent, kind }: ActorModel): boolean =>
    !kind.isPlace || parent.getActiveTokens().some(({ visible }) => visible);
  const sources = (): ActorModel[] =>
    othersFor(looter).filter(
      (one) => (isLootable(one) || isChest(one)) && isInSight(one) && (hasGoods(one) || (isChest(one) && one.locked)),
    );
  if (!sources().length) refuse("KERNEL.Refused.nobodyFallen");
  return askThen(
    {
      title: i18nText("KERNEL.Trade.loot"),
      icon: "sack-dollar",
      confirm: i18nText("KERNEL.Trade.take"),
      template: "kernel/trade-dialog",
    },
    (form) => {
      const stash = partyStash();
      const to = stash
        ? form.pick("to", i18nText("KERNEL.Trade.to"), [current(looter), stash], nameOf, "")
        : current(looter);
      return checkedHandovers(
        form.section("left", () =>
          sources().flatMap((from) => {
            form.heading(nameOf(from), from.parent.uuid);
            if (!(isChest(from) && from.locked)) return { from, to, goods: askGoods(form, from, to, true) };
            form.note(i18nText("KERNEL.Place.FIELDS.locked.label"));
            return [];
          }),
        ),
      );
    },
  );
}

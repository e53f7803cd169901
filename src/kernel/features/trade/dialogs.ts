import { askThen, type Form } from "../../applications/index.ts";
import { gameOf } from "../../config/index.ts";
import {
  type ActorModel,
  actorModelOf,
  ContainerModel,
  current,
  type ItemModel,
  PhysicalModel,
  ShopModel,
} from "../../data/index.ts";
import { i18nText, LIMITS, passes, refuse } from "../../rules/index.ts";
import { requireFunds } from "../../transactions/index.ts";
import { copyOf, createIn, localize, nameOf, notify, requireOwner } from "../../utils/index.ts";
import { askCurrencies, othersFor } from "./goods-fields.ts";
import { requireInReach } from "./loot.ts";
import { askToShop } from "./place-dialogs.ts";
import { buy, mayTakeForFree, receiveCopy, transfer } from "./trade.ts";

const GIVE = {
  title: i18nText("KERNEL.Trade.give"),
  icon: "hand-holding-heart",
  confirm: i18nText("KERNEL.Trade.give"),
};

function askQuantity(form: Form, item: PhysicalModel): Record<string, number> {
  const max = Math.max(1, current(item).quantity);
  return {
    [item.id]: form.integer("quantity", item.name, { min: 1, max }, max, {
      hint: localize("KERNEL.Trade.upTo", { max }),
    }),
  };
}

export function askToGive(from: ActorModel, item?: ItemModel): Promise<void> {
  return askThen({ ...GIVE, template: "kernel/trade-dialog" }, (form) => {
    const to = form.pick(
      "to",
      i18nText("KERNEL.Trade.to"),
      othersFor(from).filter(
        (other) => !(other instanceof ContainerModel) || passes(() => other.requireAccess(game.user)),
      ),
      nameOf,
      i18nText("KERNEL.Refused.nobodyElse"),
    );
    const goods =
      item instanceof PhysicalModel
        ? { items: askQuantity(form, item) }
        : { counts: form.section("left", () => askCurrencies(form, current(from), to)) };
    return () => transfer(from, to, goods);
  });
}

async function add(to: ActorModel, item: ItemModel, quantity = 1): Promise<void> {
  // An actor in a compendium is no part of the game in play, so it needs no writer.
  await (to.parent.pack
    ? createIn(to.parent, "Item", [{ ...copyOf(item.parent), _id: null }])
    : receiveCopy(to, item, quantity));
  notify("info", localize("KERNEL.Trade.added", { item: item.name, name: to.parent.name }));
}

function askToBuy(buyer: ActorModel, wanted: PhysicalModel, skip: boolean): Promise<void> {
  return askThen(
    {
      title: i18nText("KERNEL.Trade.receive", { name: wanted.name }),
      icon: "cart-shopping",
      confirm: i18nText("KERNEL.Trade.take"),
      skip,
    },
    (form) => {
      const to = current(buyer);
      const item = current(wanted);
      const quantity = form.integer(
        "quantity",
        item.label("quantity"),
        { min: 1, max: LIMITS.pool },
        Math.max(1, item.quantity),
      );
      const cost = item.worth * quantity;
      const payment = i18nText("KERNEL.Trade.pay", { cost, money: to.labelAt(to.kind.currencies[0] ?? "") });
      const mustPay = !mayTakeForFree(game.user, item);
      if (mustPay) form.note(payment);
      const pays = mustPay || form.check("pay", payment, !game.user.isGM && !skip);
      to.admit?.(item, quantity);
      if (!pays) return () => add(to, item, quantity);
      form.preview([i18nText("KERNEL.Trade.left", { left: requireFunds(to, to.state(), cost) - cost })]);
      return () => buy(to, item, { quantity });
    },
  );
}

/** A dropped item moves if another actor carries it, is offered for sale if it has a price, and is otherwise copied. */
export async function askToReceive(to: ActorModel, item: ItemModel, skip: boolean): Promise<void> {
  if (gameOf(item.parent) !== gameOf(to.parent)) refuse("KERNEL.Refused.otherGame", { name: item.name });
  const from = item.parent.pack ? undefined : actorModelOf(item.parent.actor);
  const isTheirs = from?.parent.isOwner && to.parent.isOwner;
  if (from instanceof ShopModel && !isTheirs) return askToShop({ customer: to, shop: from, wanted: item });
  if (to instanceof ShopModel && from && !isTheirs) return askToShop({ customer: from, shop: to, wanted: item });
  const isSidebarNpc =
    from !== undefined && !from.parent.isToken && !from.parent.hasPlayerOwner && !from.kind.isCharacter;
  // An NPC that tokens are copies of is a pattern, and taking from it would take from them all.
  const isPattern = isSidebarNpc && !from.parent.prototypeToken.actorLink && from.parent.isOwner;
  if (from && !isPattern && item instanceof PhysicalModel && !to.parent.pack) {
    return askThen({ ...GIVE, skip: skip || (item.quantity < 2 && !isSidebarNpc) }, (form) => {
      requireInReach(game.user, to, from);
      form.note(i18nText("KERNEL.Trade.moves", { from: nameOf(from), to: nameOf(to) }));
      const items = askQuantity(form, item);
      return () => transfer(from, to, { items });
    });
  }
  if (!to.parent.isOwner) requireOwner(to.parent, game.user);
  if (item instanceof PhysicalModel && item.worth && to.kind.isCharacter && !to.parent.pack)
    return askToBuy(to, item, skip);
  return add(to, item, item instanceof PhysicalModel ? item.quantity : 1);
}

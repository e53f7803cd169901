import { askThen, type Form } from "../../applications/api/index.ts";
import { knownActors } from "../../canvas/index.ts";
import { gameOf } from "../../config/index.ts";
import { ActorModel, actorModelOf, current, type ItemModel, PhysicalModel } from "../../data/index.ts";
import { i18nText, LIMITS, numberAt, refuse } from "../../rules/index.ts";
import { copyOf, createIn, localize, nameOf, notify, requireOwner } from "../../utils/index.ts";
import { requireFunds } from "./counts.ts";
import { buy, isLootable, receiveCopy, transfer } from "./trade.ts";

const GIVE = {
  title: i18nText("KERNEL.Trade.give"),
  icon: "hand-holding-heart",
  confirm: i18nText("KERNEL.Trade.give"),
};

const othersFor = (model: ActorModel): ActorModel[] =>
  knownActors(ActorModel).filter(
    (other) =>
      other.parent !== model.parent && gameOf(other.parent) === gameOf(model.parent) && other.kind.currencies.length,
  );

function askCurrencies(form: Form, from: ActorModel, takeAll: boolean): Record<string, number> {
  const held = from.kind.currencies
    .map((path) => [path, numberAt(from.stored, path)] as const)
    .filter(([, max]) => max > 0);
  return Object.fromEntries(
    held.map(([path, max]) => {
      const hint = localize("KERNEL.Trade.upTo", { max });
      return [
        path,
        form.integer(`${from.parent.uuid}.${path}`, from.labelAt(path), { min: 0, max }, takeAll ? max : 0, { hint }),
      ];
    }),
  );
}

function askQuantity(form: Form, item: PhysicalModel): Record<string, number> {
  const max = Math.max(1, current(item).quantity);
  return {
    [item.id]: form.integer("quantity", item.name, { min: 1, max }, max, {
      hint: localize("KERNEL.Trade.upTo", { max }),
    }),
  };
}

export function askToGive(from: ActorModel, item?: ItemModel): Promise<void> {
  return askThen(GIVE, (form) => {
    const to = form.pick(
      "to",
      i18nText("KERNEL.Trade.to"),
      othersFor(from),
      nameOf,
      i18nText("KERNEL.Refused.nobodyElse"),
    );
    const goods =
      item instanceof PhysicalModel
        ? { items: askQuantity(form, item) }
        : { counts: askCurrencies(form, current(from), false) };
    return () => transfer(from, to, goods);
  });
}

export function askToLoot(looter: ActorModel): Promise<void> {
  const hasGoods = (body: ActorModel): boolean =>
    body.itemsOf(PhysicalModel).some(({ quantity }) => quantity) ||
    body.kind.currencies.some((path) => numberAt(body.stored, path));
  const fallen = (): ActorModel[] => othersFor(looter).filter(isLootable).filter(hasGoods);
  if (!fallen().length) refuse("KERNEL.Refused.nobodyFallen");
  return askThen(
    { title: i18nText("KERNEL.Trade.loot"), icon: "sack-dollar", confirm: i18nText("KERNEL.Trade.take") },
    (form) => {
      const from = form.pick(
        "from",
        i18nText("KERNEL.Trade.from"),
        fallen(),
        nameOf,
        i18nText("KERNEL.Refused.nobodyFallen"),
      );
      const counts = askCurrencies(form, from, true);
      const items = from
        .itemsOf(PhysicalModel)
        .filter(({ quantity }) => quantity > 0)
        .map(
          ({ id, name, quantity, worth }) =>
            // Claws and teeth have no price, and stay with the body unless someone asks for them.
            [
              id,
              form.integer(`${from.parent.uuid}.${id}`, name, { min: 0, max: quantity }, worth ? quantity : 0, {
                hint: localize("KERNEL.Trade.upTo", { max: quantity }),
              }),
            ] as const,
        );
      return () => transfer(from, looter, { counts, items: Object.fromEntries(items) });
    },
  );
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
      const [to, item] = [current(buyer), current(wanted)];
      const quantity = form.integer(
        "quantity",
        item.label("quantity"),
        { min: 1, max: LIMITS.pool },
        Math.max(1, item.quantity),
      );
      const cost = item.worth * quantity;
      const pays = form.check(
        "pay",
        i18nText("KERNEL.Trade.pay", { cost, money: to.labelAt(to.kind.currencies[0] ?? "") }),
        !game.user.isGM && !skip,
      );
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
  const isSidebarNpc =
    from !== undefined && !from.parent.isToken && !from.parent.hasPlayerOwner && !from.kind.isCharacter;
  // An NPC that tokens are copies of is a pattern, and taking from it would take from them all.
  const isPattern = isSidebarNpc && !from.parent.prototypeToken.actorLink && from.parent.isOwner;
  if (from && !isPattern && item instanceof PhysicalModel && !to.parent.pack) {
    return askThen({ ...GIVE, skip: skip || (item.quantity < 2 && !isSidebarNpc) }, (form) => {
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

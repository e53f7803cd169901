import { dataOf, type ItemData } from "../documents/writes.ts";
import { gameOf } from "../games.ts";
import { action } from "../hooks.ts";
import { ActorModel, modelOf } from "../models/actor-model.ts";
import { itemModelOf, PhysicalModel } from "../models/item-model.ts";
import { EVERYONE } from "../outcomes/audience.ts";
import { carryOut, report, transact } from "../outcomes/cards.ts";
import { type Ledger, numberAt } from "../outcomes/ledger.ts";
import { request } from "../outcomes/requests.ts";
import { actorAt, owns, requireGM, requireOwner, whoIs } from "../outcomes/who.ts";
import { isBlank, readOptions, readWhole, readWholeOr } from "../rules/entry.ts";
import { LIMITS } from "../rules/limits.ts";
import { refuse } from "../rules/refusal.ts";
import { news, phrase } from "../rules/text.ts";
import { isRecord, listOf, same, withValueAt } from "../rules/values.ts";
import { distinct } from "./selection.ts";

export const anyActor = (value: unknown): ActorModel => modelOf(ActorModel, value, phrase("KERNEL.Wanted.actor"));

export const isLootable = (model: ActorModel): boolean =>
  model.isFallen && !model.kind.isCharacter && !model.parent.hasPlayerOwner;

/** What the actor has, if that covers the cost. */
export function requireFunds(
  model: ActorModel,
  state: object,
  cost: number,
  path = model.kind.purses[0] ?? "",
): number {
  const held = numberAt(state, path);
  if (held < cost)
    refuse("KERNEL.Refused.funds", { name: whoIs(model.parent).name, label: model.labelAt(path), held, cost });
  return held;
}

/** Adds to one of the actor's counts, or takes from it if there is enough. */
export function changeCount(
  ledger: Ledger,
  model: ActorModel,
  amount: number,
  path = model.kind.purses[0] ?? "",
): void {
  if (!amount) return;
  ledger.apply(model, (state) => {
    const from = requireFunds(model, state, -amount, path);
    const to = from + amount;
    return {
      state: withValueAt(state, path, to),
      facts: [phrase("KERNEL.Fact.moves", { label: model.labelAt(path), from, to })],
    };
  });
}

const identity = (system: object): object => ({ ...system, quantity: 0, equipped: false });

/** Puts items with those of their kind that the actor has packed away, or else makes a new stack. */
function addToStack(ledger: Ledger, owner: ActorModel, item: ItemData, quantity: number): void {
  const stack = owner
    .itemsOf(PhysicalModel)
    .find(
      (held) =>
        !held.equipped &&
        held.name === item.name &&
        held.parent.type === item.type &&
        same(identity(held.stored), identity(item.system)),
    );
  if (stack)
    ledger.editItem(owner, stack, { quantity: numberAt(ledger.itemState(owner, stack), "quantity") + quantity });
  else ledger.createItem(owner, { ...item, system: { ...item.system, quantity, equipped: false } });
}

export function takeFromStack(ledger: Ledger, owner: ActorModel, item: PhysicalModel, quantity: number): void {
  if (!owner.parent.items.has(item.id)) refuse("KERNEL.Refused.gone", { name: item.name });
  if (item.quantity < quantity) refuse("KERNEL.Refused.tooFew", { name: item.name, held: item.quantity });
  if (item.quantity === quantity) ledger.deleteItem(owner, item.id);
  else ledger.editItem(owner, item, { quantity: item.quantity - quantity });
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

const moveGoods = request("transfer", (asked: { from: string; to: string; items: unknown; counts: unknown }, user) =>
  carryOut((ledger) => {
    const [from, to] = [anyActor(actorAt(asked.from)), anyActor(actorAt(asked.to))];
    if (from.parent === to.parent) refuse("KERNEL.Refused.self");
    if (gameOf(from.parent) !== gameOf(to.parent)) refuse("KERNEL.Refused.otherGame", { name: whoIs(to.parent).name });
    requireOwner(isLootable(from) ? to.parent : from.parent, user);
    const name = whoIs(from.parent).name;
    const [items, counts] = [amountsIn(asked.items, LIMITS.pool), amountsIn(asked.counts, LIMITS.money)];
    if (!items.length && !counts.length) refuse("KERNEL.Refused.nothingChosen");

    for (const [id, amount] of items) {
      const item = itemModelOf(from.parent.items.get(id));
      if (!(item instanceof PhysicalModel)) refuse("KERNEL.Refused.notCarried", { name });
      to.admit?.(item, amount);
      takeFromStack(ledger, from, item, amount);
      addToStack(
        ledger,
        to,
        item.isEquipment || owns(user, to.parent) ? dataOf(item.parent) : withEffectsOff(item.parent),
        amount,
      );
      ledger.tell(to, news("KERNEL.Fact.receives", { amount, label: item.name, name }));
    }
    for (const [path, amount] of counts) {
      if (![from, to].every(({ kind }) => kind.purses.includes(path)))
        refuse("KERNEL.Refused.option", { text: path, names: from.kind.purses.join(", ") });
      ledger.tell(to, news("KERNEL.Fact.receives", { amount, label: to.labelAt(path), name }));
      changeCount(ledger, from, -amount, path);
      changeCount(ledger, to, amount, path);
    }
    const title = phrase(isLootable(from) ? "KERNEL.Trade.loot" : "KERNEL.Trade.handedOver");
    return report(title, "right-left", { speaker: whoIs(to.parent), audience: user.isGM ? undefined : EVERYONE });
  }),
);

export const transfer = action("transfer", (giver: unknown, receiver: unknown, goods: unknown) => {
  const [from, to] = [anyActor(giver).parent, anyActor(receiver).parent];
  const { items, counts } = readOptions(goods, ["items", "counts"]);
  return moveGoods({ from: from.uuid, to: to.uuid, items, counts }, owns(game.user, from) && owns(game.user, to));
});

export const buy = action("buy", (actor: unknown, wanted: unknown, options?: unknown) =>
  transact((ledger) => {
    const buyer = anyActor(actor);
    const item = modelOf(PhysicalModel, wanted, phrase("KERNEL.Wanted.physical"));
    const amount = readWholeOr(1, readOptions(options, ["quantity"]).quantity, item.labelAt("quantity"), {
      min: 1,
      max: LIMITS.pool,
    });
    if (gameOf(item.parent) !== gameOf(buyer.parent)) refuse("KERNEL.Refused.otherGame", { name: item.name });
    buyer.admit?.(item, amount);
    ledger.tell(buyer, news("KERNEL.Fact.buys", { amount, label: item.name }));
    changeCount(ledger, buyer, -item.worth * amount);
    addToStack(ledger, buyer, dataOf(item.parent), amount);
    return report(phrase("KERNEL.Trade.purchase"), "cart-shopping", { speaker: whoIs(buyer.parent) });
  }),
);

export const splitMoney = action("splitMoney", (actors: unknown, total: unknown) =>
  transact((ledger) => {
    requireGM();
    const members = distinct(listOf(actors).map(anyActor)).filter(({ isFallen }) => !isFallen);
    if (!members.length) refuse("KERNEL.Refused.nobodyChosen");
    const stray = members.find(
      ({ kind, parent }) => !kind.purses.length || gameOf(parent) !== gameOf(members[0]?.parent),
    );
    if (stray) refuse("KERNEL.Refused.noShare", { name: stray.parent.name });
    const amount = readWhole(total, phrase("KERNEL.amount"), { min: members.length, max: LIMITS.money });
    const share = Math.floor(amount / members.length);
    for (const member of members) changeCount(ledger, member, share);
    return report(phrase("KERNEL.Party.splitTitle", { amount, share, left: amount % members.length }), "coins");
  }),
);

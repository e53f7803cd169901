/** What the fallen foes carry, and sharing it out. It is read from their bodies, so whatever was looted is not there. */
import { activeGame, gameOf } from "../../config/index.ts";
import { ActorModel, eachOnce, isConjured, modelsOf, PhysicalModel } from "../../data/index.ts";
import { i18nText, numberAt, present, publicLine, refuse, sum, type Text, withValueAt } from "../../rules/index.ts";
import { moveCount, type Transaction } from "../../transactions/index.ts";
import { actorAt, isUnknownToPlayers } from "../../utils/index.ts";
import { isLootable, moveItem, partyStash } from "../trade/index.ts";
import type { FightEnd } from "./fields.ts";
import { survivorsOf } from "./offers.ts";

export interface Sharing {
  /** Those who split the money. */
  members: ActorModel[];
  /** Who gets each item, by its UUID. The stash gets the others, and the money that cannot be split. */
  takers: Record<string, ActorModel>;
}

const hasOurMoney = ({ kind, parent }: ActorModel): boolean =>
  kind.currencies.length > 0 && gameOf(parent) === activeGame();

/** A body that the players cannot see is no part of their loot. */
export const bodiesOf = ({ foes }: FightEnd): ActorModel[] =>
  modelsOf(
    ActorModel,
    foes.map(({ who }) => actorAt(who.uuid)),
  ).filter((foe) => isLootable(foe) && hasOurMoney(foe) && !isUnknownToPlayers(foe.parent));

/** Claws and teeth have no price, and stay with a body. */
export const valuablesOf = (body: ActorModel): PhysicalModel[] =>
  body.itemsOf(PhysicalModel).filter((item) => item.quantity > 0 && item.worth > 0 && !isConjured(item));

const moneyPathOf = ({ kind }: ActorModel): string => kind.currencies[0] ?? "";

export const moneyOf = (bodies: ActorModel[]): number => sum(bodies.map((body) => numberAt(body, moneyPathOf(body))));

/** Such as "72 gold and 4 things". It is nothing where there is no loot. */
export function describeLoot(bodies: ActorModel[]): Text | undefined {
  const [first] = bodies;
  const amount = moneyOf(bodies);
  const count = sum(bodies.flatMap(valuablesOf).map(({ quantity }) => quantity));
  const [part, second] = present<Text>([
    first && amount && i18nText("KERNEL.FightEnd.money", { amount, label: first.labelAt(moneyPathOf(first)) }),
    count && i18nText("KERNEL.FightEnd.things", { count }),
  ]);
  return part && second ? i18nText("KERNEL.FightEnd.both", { first: part, second }) : part;
}

/** The bodies' money is pooled, so that the card has one line for each share. */
function shareMoney(transaction: Transaction, bodies: ActorModel[], members: ActorModel[], stash: ActorModel): void {
  for (const path of stash.kind.currencies) {
    const total = sum(bodies.map((body) => numberAt(body, path)));
    const share = path === moneyPathOf(stash) && members.length ? Math.floor(total / members.length) : 0;
    for (const body of bodies.filter((one) => numberAt(one, path)))
      transaction.apply(body, (state) => ({ state: withValueAt(state, path, 0), facts: [] }));
    for (const to of [...members, stash]) {
      const amount = to === stash ? total - share * members.length : share;
      if (amount) transaction.addFacts(to, publicLine("KERNEL.FightEnd.gets", { amount, label: to.labelAt(path) }));
      moveCount(transaction, to, path, amount);
    }
  }
}

function shareItems(transaction: Transaction, bodies: ActorModel[], takerOf: (item: Item) => ActorModel): void {
  const found = bodies.flatMap((from) => valuablesOf(from).map((item) => ({ from, item, amount: item.quantity })));
  for (const [to, own] of Map.groupBy(found, ({ item }) => takerOf(item.parent))) {
    for (const { from, item, amount } of own) moveItem(transaction, from, to, item, amount);
    for (const [label, alike] of Map.groupBy(own, ({ item }) => item.name)) {
      const amount = sum(alike.map((one) => one.amount));
      transaction.addFacts(to, publicLine("KERNEL.FightEnd.getsItem", { amount, label }));
    }
  }
}

export function shareOut(transaction: Transaction, data: FightEnd, { members, takers }: Sharing): void {
  const stash = partyStash() ?? refuse("KERNEL.Refused.noLongerOffered");
  const party = survivorsOf(data).map(({ parent }) => parent);
  if (![...members, ...Object.values(takers)].every(({ parent }) => party.includes(parent)))
    refuse("KERNEL.Refused.noLongerOffered");
  const bodies = bodiesOf(data);
  shareMoney(transaction, bodies, eachOnce(members), stash);
  shareItems(transaction, bodies, ({ uuid }) => takers[uuid] ?? stash);
}

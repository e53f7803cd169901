/** What the fallen foes carry, and sharing it out. It is read from their bodies, so whatever was looted is not there. */
import { ActorModel, isConjured, modelsOf, PhysicalModel } from "../../data/index.ts";
import { i18nText, numberAt, present, recordOf, refuse, sum, type Text } from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";
import { actorAt, isUnknownToPlayers } from "../../utils/index.ts";
import { handOver, isLootable, partyStash } from "../trade/index.ts";
import type { FightEnd } from "./fields.ts";
import { survivorsOf } from "./offers.ts";

export interface Sharing {
  /** Those who split the money. */
  members: ActorModel[];
  /** Who gets each item, by its UUID. The stash gets the others, and the money that cannot be split. */
  takers: Record<string, ActorModel>;
}

/** A body that the players cannot see is no part of their loot. */
export const bodiesOf = ({ foes }: FightEnd): ActorModel[] =>
  modelsOf(
    ActorModel,
    foes.map(({ who }) => actorAt(who.uuid)),
  ).filter((foe) => isLootable(foe) && foe.kind.currencies.length && !isUnknownToPlayers(foe.parent));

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

/** Each member's even share is drawn from the bodies in turn, so no coin is made or lost. */
export function shareOut(transaction: Transaction, data: FightEnd, { members, takers }: Sharing): void {
  const stash = partyStash() ?? refuse("KERNEL.Refused.noLongerOffered");
  const party = survivorsOf(data).map(({ parent }) => parent);
  if (![...members, ...Object.values(takers)].every(({ parent }) => party.includes(parent)))
    refuse("KERNEL.Refused.noLongerOffered");
  const bodies = bodiesOf(data);
  const share = Math.floor(moneyOf(bodies) / members.length);
  const owed = new Map([...members.map((member): [ActorModel, number] => [member, share]), [stash, Infinity]]);
  for (const from of bodies) {
    const path = moneyPathOf(from);
    for (const [to, rest] of owed) {
      const amount = Math.min(rest, numberAt(transaction.state(from), path));
      owed.set(to, rest - amount);
      if (amount) handOver(transaction, { from, to, goods: { counts: { [path]: amount } } });
    }
    for (const { id, quantity, parent } of valuablesOf(from))
      handOver(transaction, { from, to: takers[parent.uuid] ?? stash, goods: { items: { [id]: quantity } } });
    const others = stash.kind.currencies.filter((other) => other !== path && numberAt(from, other) > 0);
    if (others.length)
      handOver(transaction, { from, to: stash, goods: { counts: recordOf(others, (other) => numberAt(from, other)) } });
  }
}

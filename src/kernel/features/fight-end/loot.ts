/** What the fallen foes carry, and sharing it out. It is read from their bodies, so whatever was looted is not there. */
import { activeGame, gameOf } from "../../config/index.ts";
import { ActorModel, eachOnce, isConjured, modelsOf, PhysicalModel } from "../../data/index.ts";
import { i18nText, numberAt, present, refuse, sum, type Text } from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";
import { actorAt, isUnknownToPlayers } from "../../utils/index.ts";
import { dealLoot, handoversOf, isLootable, partyStash, type Pile, pilesOf, sizeOf } from "../trade/index.ts";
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
  body
    .itemsOf(PhysicalModel)
    .filter((item) => item.quantity > 0 && (item.worth > 0 || item.isUnidentified) && !isConjured(item));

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

/** Only the game's main money is split. The stash gets the rest of it, and any other that it can hold. */
function sharesOf(pile: Pile, { members, takers }: Sharing, stash: ActorModel): [ActorModel, number][] {
  const size = sizeOf(pile);
  if (pile.item) return [[takers[pile.key] ?? stash, size]];
  const share = pile.key === moneyPathOf(stash) && members.length ? Math.floor(size / members.length) : 0;
  const rest = stash.kind.currencies.includes(pile.key) ? size - share * members.length : 0;
  return [...members.map((member): [ActorModel, number] => [member, share]), [stash, rest]];
}

export function shareOut(transaction: Transaction, data: FightEnd, { members, takers }: Sharing): void {
  const stash = partyStash() ?? refuse("KERNEL.Refused.noLongerOffered");
  const party = survivorsOf(data).map(({ parent }) => parent);
  if (![...members, ...Object.values(takers)].every(({ parent }) => party.includes(parent)))
    refuse("KERNEL.Refused.noLongerOffered");
  const sharing = { members: eachOnce(members), takers };
  const piles = pilesOf(bodiesOf(data), valuablesOf);
  dealLoot(
    transaction,
    piles.flatMap((pile) => handoversOf(pile, sharesOf(pile, sharing, stash))),
  );
}

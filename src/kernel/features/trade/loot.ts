/** Sharing out what lies in chests and on the fallen. */
import { gameOf } from "../../config/index.ts";
import { type ActorModel, ContainerModel, distanceBetween, measuresAt, tokensApart } from "../../data/index.ts";
import { i18nText, lengthText, numberAt, publicLine, refuse, toTenths, withValueAt } from "../../rules/index.ts";
import {
  carriedItem,
  defineAction,
  type Draft,
  moveCount,
  positive,
  report,
  requireFunds,
  type Transaction,
} from "../../transactions/index.ts";
import { actorRef, owns, requireGM, requireOwner } from "../../utils/index.ts";
import { type Handover, mayLoot, moveItem } from "./trade.ts";

/** A player's character has to stand next to a chest. Where the two are not on one map, nobody can say that they do not. */
export function requireInReach(user: User, actor: ActorModel, place: ActorModel): void {
  const isChest = place instanceof ContainerModel && !place.isStash;
  const tokens = isChest && !owns(user, place.parent) ? tokensApart(actor, { model: place }) : undefined;
  if (!tokens || distanceBetween(...tokens) < 2 * measuresAt(tokens[0]).length) return;
  const distance = lengthText(toTenths(distanceBetween(...tokens)), actor.kind.lengthUnit);
  refuse("KERNEL.Refused.outOfReach", { who: actorRef(actor.parent), name: actorRef(place.parent), distance });
}

/** Refuses unless this user may take from a chest or a body, with that character. A GM needs none. */
export function requireLootable(user: User, looter: ActorModel | undefined, from: ActorModel): void {
  if (looter) requireOwner(looter.parent, user);
  else requireGM(user);
  if (from instanceof ContainerModel) from.requireAccess(user);
  else if (!mayLoot(user, from)) requireOwner(from.parent, user);
  if (looter) requireInReach(user, looter, from);
}

/** Moves goods and money, with one line on the card for all that someone gets of one thing, wherever it came from. */
export function dealLoot(transaction: Transaction, handovers: Handover[]): void {
  for (const [to, own] of Map.groupBy(handovers, ({ to }) => to)) {
    const money = new Map<string, number>();
    const things = new Map<string, number>();
    for (const { from, goods } of own) {
      for (const [path, amount] of positive(goods.counts)) {
        if (![from, to].every(({ kind }) => kind.currencies.includes(path)))
          refuse("KERNEL.Refused.option", { text: path, names: from.kind.currencies.join(", ") });
        requireFunds(from, transaction.state(from), amount, path);
        transaction.apply(from, (state) => ({
          state: withValueAt(state, path, numberAt(state, path) - amount),
          facts: [],
        }));
        money.set(path, (money.get(path) ?? 0) + amount);
      }
      for (const [id, amount] of positive(goods.items)) {
        const item = carriedItem(from, id);
        moveItem(transaction, from, to, item, amount);
        things.set(item.name, (things.get(item.name) ?? 0) + amount);
      }
    }
    for (const [path, amount] of money) {
      transaction.addFacts(to, publicLine("KERNEL.FightEnd.gets", { amount, label: to.labelAt(path) }));
      moveCount(transaction, to, path, amount);
    }
    for (const [label, amount] of things)
      transaction.addFacts(to, publicLine("KERNEL.FightEnd.getsItem", { amount, label }));
  }
}

/** Whoever may take something may hand it straight to any player's character, or to the stash. */
export function shareOutLoot(transaction: Transaction, looter: ActorModel | undefined, handovers: Handover[]): Draft {
  if (!handovers.length) refuse("KERNEL.Refused.nothingChosen");
  for (const { from, to } of handovers) {
    requireLootable(transaction.user, looter, from);
    if (from === to) refuse("KERNEL.Refused.self");
    if (!to.parent.hasPlayerOwner && !to.kind.isCharacter) requireOwner(to.parent, transaction.user);
    if (to instanceof ContainerModel) to.requireAccess(transaction.user);
    if (gameOf(from.parent) !== gameOf(to.parent)) refuse("KERNEL.Refused.otherGame", { name: actorRef(to.parent) });
    transaction.allow(from, to);
  }
  dealLoot(transaction, handovers);
  return report(i18nText("KERNEL.Trade.loot"), "sack-dollar", { speaker: looter && actorRef(looter.parent) });
}

export const shareLoot = defineAction("shareLoot", shareOutLoot);

/** The XP, the loot and the rest are each taken once. Each posts a card of its own, and undoing that offers it again. */
import { cardOf, ChatCard, checkedPress, type Press } from "../../chat/index.ts";
import { ActorModel, cardModelOf, modelsOf } from "../../data/index.ts";
import { refuse, type Text } from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";
import { actorAt, requireGM } from "../../utils/index.ts";
import type { FightEnd, OfferName } from "./fields.ts";

/** A card that has been deleted was not undone. */
export function wasTaken(data: FightEnd, offer: OfferName): boolean {
  const taken = data[offer];
  return taken !== undefined && !cardModelOf(game.messages.get(taken.card))?.undone;
}

/** Those of the party who are still in the world, and alive. */
export const survivorsOf = ({ party }: FightEnd): ActorModel[] =>
  modelsOf(
    ActorModel,
    party.map(({ who }) => actorAt(who.uuid)),
  ).filter(({ isFallen }) => !isFallen);

/** A player can write a card of any type, so only a GM's is believed. */
export const isGMs = (message: ChatMessage): boolean => Boolean(message.author?.isGM) && !cardModelOf(message)?.editor;

export function requireOpen({ message, data, user }: Press<FightEnd>, offer: OfferName): void {
  requireGM(user);
  if (!isGMs(message) || wasTaken(data, offer) || !survivorsOf(data).length) refuse("KERNEL.Refused.noLongerOffered");
}

export const withOfferTaken = (transaction: Transaction, data: FightEnd, offer: OfferName, line: Text): FightEnd => ({
  ...data,
  [offer]: { card: transaction.cardId, line },
});

/** A game's own action calls this with the card from which it was started, if it was. It refuses a second time. */
export function useFightEndOffer(
  transaction: Transaction,
  card: ChatMessage | undefined,
  offer: OfferName,
  line: Text,
): void {
  if (!card) return;
  checkedPress(cardOf(ChatCard, card), offer, "", transaction.user);
  const amendment = transaction.amend(card);
  amendment.data = withOfferTaken(transaction, amendment.data as FightEnd, offer, line);
}

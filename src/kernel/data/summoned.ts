/** How a summoned token is tied to its summoner. A player can write either side, so only the two together count. */
import { oneLine, refuse } from "../rules/index.ts";
import { actorAt, documentAt, flagOf } from "../utils/index.ts";
import type { ItemModel } from "./item-model.ts";

/** The flag of a summoned token, which holds its summoner's UUID. */
export const SUMMONER = "summoner";
/** The flag in which a summoned token holds its own UUID. A copy of it has another, and is an ordinary token. */
export const SUMMONED_AS = "summonedAs";

/** The flag of an item that a summon appeared with. */
export const CONJURED = "conjured";

export const summonerOf = (token: object | null | undefined): Actor | undefined =>
  actorAt(oneLine(flagOf(token, SUMMONER)));

/** The token at a UUID, if it names this actor as its summoner. */
export function summonAt(uuid: string, summoner: Actor): TokenDocument | undefined {
  const token = documentAt(uuid);
  return token instanceof TokenDocument && flagOf(token, SUMMONER) === summoner.uuid ? token : undefined;
}

/** What a summon appears with is part of the spell, so it leaves with it and cannot be handed on. */
export function isConjured({ parent, id }: ItemModel): boolean {
  const token = parent.actor?.token;
  return (
    Boolean(flagOf(token, SUMMONER)) && (Boolean(flagOf(parent, CONJURED)) || Boolean(token?.baseActor?.items.has(id)))
  );
}

export function requireNotConjured(item: ItemModel): void {
  if (isConjured(item)) refuse("KERNEL.Refused.conjured", { name: item.name });
}

/** Creatures that a spell calls up for as long as its effect lasts. */
import { tokenOf } from "../../canvas/index.ts";
import { gameOf } from "../../config/index.ts";
import { type ActorModel, anyActor, EffectModel } from "../../data/index.ts";
import { type Duration, oneLine, publicLine, refuse, valueAt } from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";
import {
  actorAt,
  actorInWorld,
  actorRef,
  combatantOf,
  flagOf,
  importedFrom,
  levelFor,
  nameAt,
  requireWriter,
  SYSTEM_ID,
} from "../../utils/index.ts";
import { giveEffect, removeEffect } from "./giving.ts";

/** The flag of a summoned token, which holds its summoner's UUID. */
export const SUMMONER = "summoner";

export const summonerOf = (token: TokenDocument | null): Actor | undefined => actorAt(oneLine(flagOf(token, SUMMONER)));

async function actorToSummon(uuid: string): Promise<Actor> {
  const found: unknown = importedFrom(uuid) ?? (await foundry.utils.fromUuid(uuid));
  return found instanceof Actor ? actorInWorld(anyActor(found).parent) : refuse("KERNEL.Refused.summonGone");
}

/** The token that a summon appears beside. */
export const tokenOfSummoner = ({ parent }: ActorModel): TokenDocument =>
  combatantOf(parent)?.token ?? tokenOf(parent) ?? refuse("KERNEL.Refused.noToken", { name: actorRef(parent) });

/** The first space next to a token that no other token stands on. */
function spaceBeside({ x, y, width, height, parent }: TokenDocument): { x: number; y: number } {
  const size = parent?.grid.size ?? 0;
  const spaces = [
    [width, 0],
    [-1, 0],
    [0, height],
    [0, -1],
    [width, height],
    [-1, height],
    [width, -1],
    [-1, -1],
  ].map(([across = 0, down = 0]) => ({ x: x + across * size, y: y + down * size }));
  const isFree = (space: { x: number; y: number }): boolean =>
    space.x >= 0 && space.y >= 0 && !parent?.tokens.some((other) => other.x === space.x && other.y === space.y);
  return spaces.find(isFree) ?? { x, y };
}

export interface Summoning {
  /** The name, picture and length of the effect that keeps it. */
  name: string;
  img: string | null | undefined;
  duration: Duration;
  casting?: string;
}

/** Places a copy of a token beside its summoner, on their side and owned by their players. */
export function summonToken(
  transaction: Transaction,
  summoner: ActorModel,
  token: object,
  { name, img, duration, casting }: Summoning,
): void {
  const beside = tokenOfSummoner(summoner);
  const _id = foundry.utils.randomID();
  const summoned = `${beside.parent?.uuid ?? ""}.Token.${_id}`;
  const data = {
    ...token,
    ...spaceBeside(beside),
    ...levelFor(undefined, beside),
    _id,
    name: oneLine(valueAt(token, "name")),
    actorLink: false,
    hidden: beside.hidden,
    disposition: beside.disposition,
    delta: { ...(valueAt(token, "delta") as object | undefined), ownership: { ...summoner.parent.ownership } },
    flags: { [SYSTEM_ID]: { [SUMMONER]: summoner.parent.uuid } },
  };
  const effect = { name, img, type: gameOf(summoner.parent)?.effects?.type ?? "", system: { duration } };
  giveEffect(transaction, summoner, { data: effect }, { caster: summoner.parent.uuid, casting, summoned });
  transaction.allow();
  transaction.documents.put(summoned, data);
  transaction.tell(summoner, publicLine("KERNEL.Summon.appears", { name: data.name }));
}

/** Summons the actor at a UUID. Only the writer reads it, since its compendium may be closed to the player. */
export async function summon(
  transaction: Transaction,
  summoner: ActorModel,
  uuid: string,
  summoning: Summoning,
): Promise<void> {
  requireWriter(game.user.isGM);
  const actor = transaction.isPreview ? undefined : await actorToSummon(uuid);
  const token = actor ? { ...actor.toObject().prototypeToken, actorId: actor.id } : { name: nameAt(uuid) };
  summonToken(transaction, summoner, token, summoning);
}

/** The summons of spells that are no longer sustained leave in the same action. With no GM online they wait for one. */
export function dismissSummons(transaction: Transaction, summoner: ActorModel, sustained: readonly string[]): void {
  const ended = transaction
    .itemsOf(summoner, EffectModel)
    .filter(({ summoned, casting }) => summoned && casting && !sustained.includes(casting));
  for (const effect of game.user.isGM ? ended : []) removeEffect(transaction, effect);
}

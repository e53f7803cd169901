/** Creatures that a spell calls up for as long as its effect lasts. */
import { putToken, tokenOf } from "../../canvas/index.ts";
import { gameOf } from "../../config/index.ts";
import { type ActorModel, CONJURED, creatureModelOf, EffectModel, SUMMONER } from "../../data/index.ts";
import {
  type Duration,
  initialOf,
  listOf,
  oneLine,
  publicLine,
  refuse,
  valueAt,
  withValueAt,
  withValues,
} from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";
import {
  actorRef,
  combatantOf,
  flagPath,
  iconPath,
  type ItemData,
  levelFor,
  localize,
  nameAt,
  packId,
  requireWriter,
  SYSTEM_ID,
  withSecretsKept,
} from "../../utils/index.ts";
import { giveEffect, removeEffect } from "./giving.ts";

/** The token that a summon appears beside. */
export const tokenOfSummoner = ({ parent }: ActorModel): TokenDocument =>
  combatantOf(parent)?.token ?? tokenOf(parent) ?? refuse("KERNEL.Refused.noToken", { name: actorRef(parent) });

export interface Summoning {
  /** The name, picture and length of the effect that keeps it. */
  name: string;
  img: string | null | undefined;
  duration: Duration;
  casting?: string;
}

/** What a summon's token has of its own, over its base actor. Its summoner's players will own all of it. */
export function conjuredFrom(model: ActorModel, system: object): object {
  const { name, img, items } = model.parent.toObject();
  const isPassing = (item: ItemData): boolean =>
    valueAt(item, "system.startedAt") !== undefined && valueAt(item, "system.duration.unit") !== "none";
  const conjured = (item: ItemData): object =>
    isPassing(item) || valueAt(item, "system.casting") || valueAt(item, "system.summoned")
      ? { _id: item._id, _tombstone: true }
      : withValueAt(withSecretsKept(item), flagPath(CONJURED), true);
  const lost = listOf(valueAt(model.parent.token, "_source.delta.items") ?? []).filter((item) =>
    valueAt(item, "_tombstone"),
  );
  const noMoney = Object.fromEntries(model.kind.currencies.map((path) => [path, 0]));
  return {
    name,
    img,
    system: withValues(system, { ...noMoney, companions: [] }),
    items: [...items.map(conjured), ...lost],
  };
}

/** Places a token beside its summoner, on their side and owned by their players. */
export function summonToken(
  transaction: Transaction,
  summoner: ActorModel,
  token: object,
  { name, img, duration, casting }: Summoning,
): void {
  const beside = tokenOfSummoner(summoner);
  const scene = beside.parent ?? refuse("KERNEL.Refused.noScene");
  const summoned = putToken(transaction, scene, beside._source, {
    ...token,
    ...levelFor(undefined, beside),
    actorLink: false,
    hidden: beside.hidden,
    disposition: beside.disposition,
    delta: { ...(valueAt(token, "delta") as object | undefined), ownership: { ...summoner.parent.ownership } },
    flags: { [SYSTEM_ID]: { [SUMMONER]: summoner.parent.uuid } },
  });
  transaction.allowDocument(summoned);
  const effect = { name, img, type: gameOf(summoner.parent)?.effects?.type ?? "", system: { duration } };
  giveEffect(transaction, summoner, { data: effect }, { caster: summoner.parent.uuid, casting, summoned });
  transaction.addFacts(summoner, publicLine("KERNEL.Summon.appears", { name: oneLine(valueAt(token, "name")) }));
}

/** An actor's stored values, without what has happened to it in play. */
function unharmed(model: ActorModel): object {
  const { pools, health, fleeting } = model.kind.undoPolicy;
  const blanks = [...pools.map((pool) => `${pool}.value`), ...health, ...fleeting].flatMap((path) => {
    const spec = model.specAt(path);
    return spec ? [[path, initialOf(spec)] as const] : [];
  });
  return withValues(model.stored, Object.fromEntries(blanks));
}

/**
 * A token needs an actor in the sidebar. A compendium's creature stands on one that has nothing of its own, so that no
 * imported copy comes into it.
 */
function blankBase(transaction: Transaction, type: string): string {
  const _id = packId(`summon${type}`);
  const uuid = `Actor.${_id}`;
  const data = {
    _id,
    type,
    name: localize("KERNEL.Summon.base"),
    img: iconPath("magic/sparkles"),
    system: { biography: `<p>${localize("KERNEL.Summon.baseHint")}</p>` },
  };
  transaction.allowDocument(uuid);
  if (!transaction.documents.get(uuid)) transaction.documents.putWithoutUndo(uuid, data);
  return _id;
}

async function tokenFor(transaction: Transaction, summoner: ActorModel, uuid: string): Promise<object> {
  const actor: unknown = await foundry.utils.fromUuid(uuid);
  const model =
    actor instanceof Actor && !actor.isToken && gameOf(actor) === gameOf(summoner.parent) && creatureModelOf(actor);
  if (!model || model.kind.isCharacter) refuse("KERNEL.Refused.summonGone");
  if (!model.summonable && !transaction.user.isGM) refuse("KERNEL.Refused.notSummonable");
  const { parent } = model;
  const { prototypeToken, effects } = parent.toObject();
  const delta = { ...conjuredFrom(model, unharmed(model)), effects };
  return { ...prototypeToken, actorId: parent.pack ? blankBase(transaction, parent.type) : parent.id, delta };
}

/** Summons the actor at a UUID. Only the writer reads it, since its compendium may be closed to the player. */
export async function summon(
  transaction: Transaction,
  summoner: ActorModel,
  uuid: string,
  summoning: Summoning,
): Promise<void> {
  requireWriter(game.user.isGM);
  const token = transaction.isPreview ? { name: nameAt(uuid) } : await tokenFor(transaction, summoner, uuid);
  summonToken(transaction, summoner, token, summoning);
}

/** The summons of spells that are no longer sustained leave in the same action. With no GM online they wait for one. */
export function dismissSummons(transaction: Transaction, summoner: ActorModel, sustained: readonly string[]): void {
  const ended = transaction
    .itemsOf(summoner, EffectModel)
    .filter(({ summoned, casting }) => summoned && casting && !sustained.includes(casting));
  for (const effect of game.user.isGM ? ended : []) removeEffect(transaction, effect);
}

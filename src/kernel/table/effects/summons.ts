/** Creatures that a spell calls up for as long as its effect lasts. */
import { putToken } from "../../canvas/index.ts";
import { gameOf } from "../../config/index.ts";
import {
  type ActorModel,
  anyActor,
  CONJURED,
  creatureModelOf,
  EffectModel,
  SUMMONED_AS,
  SUMMONER,
  tokenOf,
  unsavedActor,
} from "../../data/index.ts";
import type { EffectSource } from "../../engine/index.ts";
import { initialOf, listOf, oneLine, refuse, valueAt, withValueAt, withValues } from "../../rules/index.ts";
import { seatSummon, type Transaction } from "../../transactions/index.ts";
import {
  actorRef,
  combatantOf,
  flagPath,
  iconPath,
  type ItemData,
  levelFor,
  localize,
  packId,
  SYSTEM_ID,
  withSecretsKept,
} from "../../utils/index.ts";

/** The token that a summon appears beside. */
export const tokenOfSummoner = ({ parent }: ActorModel): TokenDocument =>
  combatantOf(parent)?.token ?? tokenOf(parent) ?? refuse("KERNEL.Refused.noToken", { name: actorRef(parent) });

/** What a summon's token has of its own, over its base actor. Its summoner's players will own all of it. */
export function conjuredFrom(model: ActorModel, system: object): { items: unknown[]; [key: string]: unknown } {
  const { name, img, items } = model.parent.toObject();
  const hangsOnMore = ({ duration, casting, summoned }: EffectSource): boolean =>
    duration.unit !== "none" || Boolean(casting || summoned);
  const isPassing = ({ _id }: ItemData): boolean =>
    model
      .itemsOf(EffectModel)
      .some((effect) => effect.id === _id && (effect.duration.unit !== "none" || effect.sources.some(hangsOnMore)));
  const conjured = (item: ItemData): object =>
    isPassing(item)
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

/** Places a token beside its summoner, on their side, owned by their players, and after them in their encounter. */
export function placeSummon(
  transaction: Transaction,
  summoner: ActorModel,
  token: object,
): { id: string; name: string } {
  const { documents } = transaction;
  const beside = tokenOfSummoner(summoner);
  const scene = beside.parent ?? refuse("KERNEL.Refused.noScene");
  const id = putToken(transaction, scene, beside._source, {
    ...token,
    ...levelFor(undefined, beside),
    actorLink: false,
    hidden: beside.hidden,
    disposition: beside.disposition,
    delta: { ...(valueAt(token, "delta") as object | undefined), ownership: { ...summoner.parent.ownership } },
  });
  documents.edit(id, { flags: { [SYSTEM_ID]: { [SUMMONER]: summoner.parent.uuid, [SUMMONED_AS]: id } } });
  transaction.allowDocument(id);
  seatSummon(transaction, id);
  return { id, name: oneLine(valueAt(token, "name")) };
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

/** The creature at a UUID, if this user's actor may summon it. */
export async function summonableAt(uuid: string, summoner: ActorModel, user: User): Promise<ActorModel> {
  const actor: unknown = await foundry.utils.fromUuid(uuid);
  const model =
    actor instanceof Actor && !actor.isToken && gameOf(actor) === gameOf(summoner.parent) && creatureModelOf(actor);
  if (!model || model.kind.isCharacter) refuse("KERNEL.Refused.summonGone");
  return model.summonable || user.isGM ? model : refuse("KERNEL.Refused.notSummonable");
}

export function tokenOfSummon(transaction: Transaction, model: ActorModel): object {
  const { parent } = model;
  const { prototypeToken, effects } = parent.toObject();
  const delta = { ...conjuredFrom(model, unharmed(model)), effects };
  return { ...prototypeToken, actorId: parent.pack ? blankBase(transaction, parent.type) : parent.id, delta };
}

/** A summon as it would appear, for a forecast to read. */
export function freshCopyOf(model: ActorModel): ActorModel {
  const { items, ...own } = conjuredFrom(model, unharmed(model));
  const kept = items.filter((item) => !valueAt(item, "_tombstone"));
  return anyActor(unsavedActor({ ...model.parent.toObject(), ...own, items: kept }));
}

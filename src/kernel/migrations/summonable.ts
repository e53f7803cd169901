/** Before format 3 a player could summon any creature. Those that items name today are ticked, once. */
import { actorModelOf, actorsInWorld, ActorModel } from "../data/index.ts";
import { oneLine, valueAt, withValueAt } from "../rules/index.ts";
import { create, isActor, isItem, packId, type Patch, RULED, update } from "../utils/index.ts";
import { whileUnlocked } from "./locks.ts";

const summonsOf = (item: Item): string => oneLine(valueAt(item, "system.summons"));

/** An installed compendium cannot keep a tick, so its creature is copied to the sidebar. The id makes that safe to repeat. */
async function tickedCopyOf(actor: Actor): Promise<Actor> {
  const _id = packId(`s${actor.id ?? ""}`);
  const source: object = actor.toObject();
  const data = { ...withValueAt(source, "system.summonable", true), _id, folder: null, ownership: {}, _stats: {} };
  return game.actors.get(_id) ?? create("Actor", data, { keepId: true });
}

const change = (document: Actor | Item, patch: Patch): Promise<void> =>
  whileUnlocked(document.pack, () => update(document, patch, RULED));

/** A token's item follows its base actor's, which comes first. */
async function repoint(items: Item[], uuid: string, { uuid: copy }: Actor): Promise<void> {
  for (const item of items) if (summonsOf(item) === uuid) await change(item, { "system.summons": copy });
}

/** `shelved` are the documents of the world's compendiums. */
export async function tickSummoned(shelved: unknown[]): Promise<void> {
  const documents = [...game.items, ...actorsInWorld(ActorModel).map(({ parent }) => parent), ...shelved];
  const items = documents
    .flatMap((one) => (isActor(one) ? one.items.contents : one))
    .filter(isItem)
    .filter(summonsOf);
  for (const uuid of new Set(items.map(summonsOf))) {
    const actor: unknown = await foundry.utils.fromUuid(uuid);
    if (!isActor(actor) || actorModelOf(actor)?.summonable !== false) continue;
    const isInstalled = actor.pack && game.packs.get(actor.pack)?.metadata.packageType !== "world";
    if (isInstalled) await repoint(items, uuid, await tickedCopyOf(actor));
    else await change(actor, { "system.summonable": true });
  }
}

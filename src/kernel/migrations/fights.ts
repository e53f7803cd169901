/** Ties what a format 2 world has running to places in the turn order. It ended as its giver's turn came round. */
import { ActorModel, actorsInWorld, EffectModel, itemModelOf, SUMMONED_AS } from "../data/index.ts";
import type { Timing } from "../engine/index.ts";
import { present, ROUND_SECONDS } from "../rules/index.ts";
import { areaOn, summonsOf } from "../table/index.ts";
import { actorAt, combatantOf, flagPath, now, rankOf, RULED, update } from "../utils/index.ts";

function withPlace<Lasting extends Timing>(lasting: Lasting, keepers: (Actor | null | undefined)[]): Lasting {
  const combatant = present(keepers)
    .map((actor) => combatantOf(actor))
    .find(Boolean);
  if (lasting.place || !combatant) return lasting;
  const { id, round } = combatant.parent;
  const begun = round - Math.floor((now() - lasting.startedAt) / ROUND_SECONDS);
  return { ...lasting, place: { fight: id ?? "", round: begun, rank: rankOf(combatant) } };
}

/** The stored values of an effect or a card, with its places. */
export function withPlaces(document: Actor | Item | ChatMessage, system: object): object {
  const area = document instanceof ChatMessage ? areaOn(document) : undefined;
  if (area?.lasts) {
    const user = game.scenes.get(area.scene)?.tokens.get(area.user)?.actor;
    return { ...system, area: { ...area, lasts: withPlace(area.lasts, [user]) } };
  }
  const effect = document instanceof Item && itemModelOf(document);
  if (!(effect instanceof EffectModel)) return system;
  return {
    ...system,
    sources: effect.sources.map((source) => withPlace(source, [actorAt(source.giver), effect.parent.actor])),
  };
}

/** A summon's token did not name itself. */
export async function markSummons(): Promise<void> {
  for (const token of actorsInWorld(ActorModel).flatMap(summonsOf))
    await update(token, { [flagPath(SUMMONED_AS)]: token.uuid }, RULED);
}

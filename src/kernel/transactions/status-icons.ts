import { actorModelOf, DEFEATED, type Status } from "../data/index.ts";
import { createIn, deleteIn, packId, together, update } from "../utils/index.ts";

/** The statuses whose icons disagree with the actor's state. */
function iconChanges(actor: Actor): Record<"stale" | "missing", Pick<Status, "id" | "_id">[]> {
  const wanted = actorModelOf(actor)?.statusIcons() ?? {};
  const statuses = Object.keys(wanted).map((id) => ({ id, _id: packId(id) }));
  return {
    stale: statuses.filter(({ id, _id }) => !wanted[id] && actor.effects.has(_id)),
    missing: statuses.filter(({ id, _id }) => wanted[id] && !actor.effects.has(_id)),
  };
}

export const hasStaleIcons = (actor: Actor): boolean => Object.values(iconChanges(actor)).some(({ length }) => length);

/** Makes a token's icons and its mark in the tracker agree with the actor's state, in one trip to the server. */
export async function syncStatusIcons(actor: Actor | undefined): Promise<void> {
  if (!actor) return;
  const { stale, missing } = iconChanges(actor);
  const effects = await Promise.all(
    missing.map(async ({ id }) => ({
      ...(await ActiveEffect.implementation.fromStatusEffect(id)).toObject(),
      flags: { core: { overlay: id === DEFEATED } },
    })),
  );
  // The tracker reads the status, and also keeps a mark of its own that would outlast a revival.
  const marked = stale.some(({ id }) => id === DEFEATED)
    ? game.combats.contents.flatMap((combat) => combat.getCombatantsByActor(actor)).filter(({ defeated }) => defeated)
    : [];
  await together([
    deleteIn(
      actor,
      "ActiveEffect",
      stale.map(({ _id }) => _id),
    ),
    createIn(actor, "ActiveEffect", effects, { keepId: true }),
    ...marked.map((combatant) => update(combatant, { defeated: false })),
  ]);
}

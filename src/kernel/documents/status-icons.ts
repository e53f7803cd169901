import { gameOf } from "../games.ts";
import { actorModelOf } from "../models/actor-model.ts";
import { createIn, deleteIn, update } from "./writes.ts";

export const DEFEATED = "dead";

/** Makes a token's icons and its mark in the tracker agree with the actor's state. */
export async function syncStatusIcons(actor: Actor | undefined): Promise<void> {
  const wanted = actorModelOf(actor)?.statusIcons();
  if (!actor || !wanted) return;
  const statuses = (gameOf(actor)?.statuses ?? []).filter(({ id }) => id in wanted);
  const stale = statuses.filter(({ id, _id }) => !wanted[id] && actor.effects.has(_id));
  const missing = statuses.filter(({ id, _id }) => wanted[id] && !actor.effects.has(_id));
  await deleteIn(
    actor,
    "ActiveEffect",
    stale.map(({ _id }) => _id),
  );
  const effects = await Promise.all(
    missing.map(async ({ id }) => ({
      ...(await ActiveEffect.implementation.fromStatusEffect(id)).toObject(),
      flags: { core: { overlay: id === DEFEATED } },
    })),
  );
  await createIn(actor, "ActiveEffect", effects, { keepId: true });

  // The tracker reads the status, and also keeps a mark of its own that would outlast a revival.
  if (!stale.some(({ id }) => id === DEFEATED)) return;
  const marked = game.combats.contents
    .flatMap((combat) => combat.getCombatantsByActor(actor))
    .filter(({ defeated }) => defeated);
  await Promise.all(marked.map((combatant) => update(combatant, { defeated: false })));
}

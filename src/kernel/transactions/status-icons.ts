import { actorModelOf, DEFEATED, effectsOn, type Status, statusOfEffect } from "../data/index.ts";
import {
  actorAt,
  createIn,
  deleteIn,
  flagOf,
  heirsOf,
  iconAlwaysShown,
  packId,
  type Patch,
  SYSTEM_ID,
  together,
  update,
  updateIn,
} from "../utils/index.ts";

/** The statuses whose icons disagree with the actor's state. */
function iconChanges(actor: Actor): Record<"stale" | "missing", Pick<Status, "id" | "_id">[]> {
  const wanted = actorModelOf(actor)?.statusIcons() ?? {};
  const statuses = Object.keys(wanted).map((id) => ({ id, _id: packId(id) }));
  return {
    stale: statuses.filter(({ id, _id }) => !wanted[id] && actor.effects.has(_id)),
    missing: statuses.filter(({ id, _id }) => wanted[id] && !actor.effects.has(_id)),
  };
}

/** The flag of an active effect that is only the token icon of the effect item with the same id. */
export const EFFECT_ICON = "effectIcon";

function effectIconChanges(actor: Actor): { stale: string[]; missing: Patch[]; changed: Patch[] } {
  const model = actorModelOf(actor);
  const wanted = (model && !model.isFallen ? effectsOn(model) : [])
    .filter(({ id }) => id)
    .map(({ id, name, parent }) => ({ _id: id, name, img: parent.img, statuses: [statusOfEffect(parent)] }));
  const shown = actor.effects.filter((icon) => Boolean(flagOf(icon, EFFECT_ICON)));
  return {
    stale: shown.flatMap(({ id }) => (id && !wanted.some(({ _id }) => _id === id) ? id : [])),
    missing: wanted
      .filter(({ _id }) => !actor.effects.has(_id))
      .map((icon) => ({ ...icon, ...iconAlwaysShown(), flags: { [SYSTEM_ID]: { [EFFECT_ICON]: true } } })),
    changed: wanted.filter(({ _id, name, img }) =>
      shown.some((icon) => icon.id === _id && (icon.name !== name || icon.img !== img)),
    ),
  };
}

export const hasStaleIcons = (actor: Actor): boolean =>
  [iconChanges(actor), effectIconChanges(actor)].some((changes) =>
    Object.values<unknown[]>(changes).some(({ length }) => length),
  );

/** Makes a token's icons and its mark in the tracker agree with the actor's state, in one trip to the server. */
async function syncOne(actor: Actor): Promise<void> {
  const { stale, missing } = iconChanges(actor);
  const effects = await Promise.all(
    missing.map(async ({ id }) => ({
      ...(await ActiveEffect.implementation.fromStatusEffect(id)).toObject(),
      ...iconAlwaysShown(),
      flags: { core: { overlay: id === DEFEATED } },
    })),
  );
  // The tracker reads the status, and also keeps a mark of its own that would outlast a revival.
  const marked = stale.some(({ id }) => id === DEFEATED)
    ? game.combats.contents.flatMap((combat) => combat.getCombatantsByActor(actor)).filter(({ defeated }) => defeated)
    : [];
  const icons = effectIconChanges(actor);
  await together([
    deleteIn(actor, "ActiveEffect", [...stale.map(({ _id }) => _id), ...icons.stale]),
    createIn(actor, "ActiveEffect", [...effects, ...icons.missing], { keepId: true }),
    updateIn(actor, "ActiveEffect", icons.changed),
    ...marked.map((combatant) => update(combatant, { defeated: false })),
  ]);
}

/** An actor that is deleted meanwhile needs no icons. */
const syncAll = (actors: Actor[]): Promise<void> =>
  together(
    [...new Set(actors)]
      .filter(({ isOwner }) => isOwner)
      .map((actor) =>
        syncOne(actor).catch((error: unknown) => {
          if (actorAt(actor.uuid)) throw error;
        }),
      ),
  );

/** An unlinked token inherits its base actor's state and icons, so it has its turn once that one's are right. */
export async function syncStatusIcons(actors: Actor[]): Promise<void> {
  const heirs = actors.flatMap(heirsOf);
  await syncAll(actors.filter((actor) => !heirs.includes(actor)));
  await syncAll(heirs);
}

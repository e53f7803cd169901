/** The places in an encounter that follow from another's: a boss's further turns, and summoned creatures. */
import { actorModelOf } from "../../data/index.ts";
import { initiativeOfTurn, range, valueAt } from "../../rules/index.ts";
import { defineJob } from "../../transactions/index.ts";
import {
  createIn,
  deleteIn,
  flagOf,
  ignoreRefusal,
  type Patch,
  requireGM,
  SYSTEM_ID,
  updateIn,
} from "../../utils/index.ts";
import { summonsOf } from "../effects/dismissing.ts";
import { keepingTheTurn } from "./keeping-the-turn.ts";
import { EXTRA_TURN, extraTurnOf, tieBreakersOf } from "./tie-breakers.ts";

const placeFor = ({ id, parent, actorId, hidden }: TokenDocument): Patch => ({
  tokenId: id,
  sceneId: parent?.id,
  actorId,
  hidden,
});

/** A boss's further turns, and its summons, which act straight after it. */
function placesAfter(leader: Combatant): Patch[] {
  const { token, actor, initiative, hidden } = leader;
  const model = actorModelOf(actor);
  if (!token || !model) return [];
  const turns = range(model.turns)
    .slice(1)
    .map((turn) => ({
      ...placeFor(token),
      hidden,
      initiative: initiative === null ? null : initiativeOfTurn(initiative, turn, model.turns),
      flags: { [SYSTEM_ID]: { [EXTRA_TURN]: turn } },
    }));
  const summons = summonsOf(model);
  return [...(initiative === null ? [] : turns), ...summons.map((one) => ({ ...placeFor(one), initiative }))];
}

/** The further turns that their creature no longer has. */
function leftOverIn({ combatants }: Combat): string[] {
  const isLeftOver = (combatant: Combatant): boolean => {
    const { tokenId, token, actor } = combatant;
    const turn = extraTurnOf(combatant);
    const hasFirst = combatants.some((one) => one.tokenId === tokenId && !extraTurnOf(one));
    return turn > 0 && Boolean(token) && (!hasFirst || turn >= (actorModelOf(actor)?.turns ?? 1));
  };
  return combatants.filter(isLeftOver).flatMap(({ id }) => id ?? []);
}

const placeFollowers = defineJob("placeFollowers", async ([combat, id]: [Combat, string], { user }) => {
  requireGM(user);
  const leader = combat.combatants.get(id);
  const wanted = (leader ? placesAfter(leader) : []).map((place): Patch => ({
    ...place,
    _id: combat.combatants.find(
      (one) => one.tokenId === place.tokenId && extraTurnOf(one) === (flagOf(place, EXTRA_TURN) ?? 0),
    )?.id,
  }));
  await keepingTheTurn(combat, async () => {
    await deleteIn(combat, "Combatant", leftOverIn(combat));
    await createIn(
      combat,
      "Combatant",
      wanted.filter(({ _id }) => !_id),
    );
    await updateIn(
      combat,
      "Combatant",
      wanted.flatMap(({ _id, initiative }) => {
        const follower = combat.combatants.get(String(_id));
        return follower ? { _id, initiative, ...tieBreakersOf(follower) } : [];
      }),
    );
  });
  return null;
});

/** Someone has joined an encounter or left it, or has a new place or another number of turns. */
export function onCombatantChanged(combatant: Combatant): void {
  const { parent: combat, id } = combatant;
  if (game.user.isActiveGM && !extraTurnOf(combatant) && (placesAfter(combatant).length || leftOverIn(combat).length))
    void placeFollowers([combat, id ?? ""]).catch(ignoreRefusal);
}

/** An unlinked token follows its base actor's number of turns. */
export function onTurnsChanged(actor: Actor, changes: object): void {
  if (valueAt(changes, "system.turns") === undefined) return;
  for (const { combatants } of game.combats)
    combatants.filter((one) => one.actor === actor || one.token?.baseActor === actor).forEach(onCombatantChanged);
}

const removeTokenless = defineJob("removeTokenless", async (combat: Combat, { user }) => {
  requireGM(user);
  await deleteIn(combat, "Combatant", tokenlessIn(combat));
  return null;
});

const tokenlessIn = ({ combatants }: Combat): string[] =>
  combatants.contents.flatMap(({ id, tokenId, sceneId, token }) =>
    id && tokenId && !token && game.scenes.has(sceneId ?? "") ? id : [],
  );

/** Foundry removes a deleted token's combatants in a second write, which a tab that closes never makes. */
export function removeLeftCombatants(): void {
  for (const combat of game.user.isActiveGM ? game.combats : [])
    if (tokenlessIn(combat).length) void removeTokenless(combat).catch(ignoreRefusal);
}

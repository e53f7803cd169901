/** The places in an encounter that follow from another's: a boss's further turns, and summoned creatures. */
import { actorModelOf, effectsOn, summonerOf, summonOf } from "../../data/index.ts";
import { initiativeOfTurn, range } from "../../rules/index.ts";
import { defineAction, defineJob } from "../../transactions/index.ts";
import {
  combatantOf,
  createIn,
  deleteIn,
  flagOf,
  type Patch,
  requireGM,
  SYSTEM_ID,
  updateIn,
} from "../../utils/index.ts";
import { keepingTheTurn } from "./initiative.ts";
import { ignoreRefusal } from "./turn-events.ts";

/** The flag that numbers a boss's further turns. */
const EXTRA_TURN = "extraTurn";

const extraTurnOf = (combatant: Combatant): number => Number(flagOf(combatant, EXTRA_TURN) ?? 0);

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
  const summons = effectsOn(model).flatMap((effect) => summonOf(effect) ?? []);
  return [...(initiative === null ? [] : turns), ...summons.map((one) => ({ ...placeFor(one), initiative }))];
}

const addFollowers = defineJob("addFollowers", async (leader: Combatant, { user }) => {
  requireGM(user);
  const combat = leader.parent;
  const wanted = placesAfter(leader).map((place): Patch => ({
    ...place,
    _id: combat.combatants.find(
      (one) => one.tokenId === place.tokenId && extraTurnOf(one) === (flagOf(place, EXTRA_TURN) ?? 0),
    )?.id,
  }));
  await keepingTheTurn(combat, async () => {
    await createIn(
      combat,
      "Combatant",
      wanted.filter(({ _id }) => !_id),
    );
    await updateIn(
      combat,
      "Combatant",
      wanted.filter(({ _id }) => _id).map(({ _id, initiative }) => ({ _id, initiative })),
    );
  });
  return null;
});

const removeExtraTurns = defineJob("removeExtraTurns", async ([combat, tokenId]: [Combat, string], { user }) => {
  requireGM(user);
  await deleteIn(
    combat,
    "Combatant",
    combat.combatants.filter((one) => one.tokenId === tokenId && extraTurnOf(one) > 0).flatMap(({ id }) => id ?? []),
  );
  return null;
});

/** Someone has joined an encounter, or has a new initiative. */
export function onCombatantPlaced(combatant: Combatant | undefined): void {
  if (combatant && game.user.isActiveGM && !extraTurnOf(combatant) && placesAfter(combatant).length)
    void addFollowers(combatant).catch(ignoreRefusal);
}

export function onCombatantRemoved(combatant: Combatant): void {
  const { parent, tokenId, token } = combatant;
  // Foundry removes every combatant of a token that is deleted.
  if (game.user.isActiveGM && token && !extraTurnOf(combatant) && (actorModelOf(combatant.actor)?.turns ?? 1) > 1)
    void removeExtraTurns([parent, tokenId ?? ""]).catch(ignoreRefusal);
}

/** The token and its summoner's effect are written together, so the writer looks once both are there. */
const joinSummoner = defineAction("joinSummoner", (_transaction, summoner: Actor) =>
  onCombatantPlaced(combatantOf(summoner, false)),
);

export function onTokenCreated(token: TokenDocument): void {
  const summoner = summonerOf(token);
  if (!summoner || !game.user.isActiveGM) return;
  void joinSummoner(summoner).catch(ignoreRefusal);
}

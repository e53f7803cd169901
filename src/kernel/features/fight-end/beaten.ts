/** A GM often clears the fallen away in mid-fight, so an encounter remembers those who left it beaten. */
import { gameOf } from "../../config/index.ts";
import {
  type ActorModel,
  BEATEN,
  type BeatenFoe,
  beatenWhoLeft,
  creatureModelOf,
  encounterKeyOf,
} from "../../data/index.ts";
import { standingOf } from "../../table/index.ts";
import { defineAction } from "../../transactions/index.ts";
import { actorRef, flagPath, notifyOnError, requireGM } from "../../utils/index.ts";
import { isFoe } from "./sides.ts";

export const strengthOf = (model: ActorModel): number => gameOf(model.parent)?.fightEnd?.strengthOf?.(model) ?? 0;

const rememberBeaten = defineAction("rememberBeaten", (transaction, id: string, foe: BeatenFoe) => {
  requireGM(transaction.user);
  const combat = game.combats.get(id);
  if (!combat) return;
  const others = beatenWhoLeft(combat).filter(({ who }) => who.uuid !== foe.who.uuid);
  transaction.documents.editWithoutUndo(combat.uuid, { [flagPath(BEATEN)]: [...others, foe] });
});

/** A combatant whose token is gone has the sidebar's actor, who was not in the fight. */
export function rememberIfBeaten({ parent: combat, defeated }: Combatant, token: TokenDocument | null): void {
  const model = creatureModelOf(token?.actor);
  if (!game.user.isActiveGM || !combat.started || !token || !model || !isFoe(model, token)) return;
  if (!defeated && standingOf(model) === "up") return;
  const who = { ...actorRef(model.parent), name: token.name, ...(token.hidden && { hidden: true as const }) };
  const foe = { who, strength: strengthOf(model), encounter: encounterKeyOf(token), pattern: token.actorId };
  void notifyOnError(() => rememberBeaten(combat.id ?? "", foe));
}

/** Foundry deletes a token before its combatants. */
export function onFighterDeleted(token: TokenDocument): void {
  for (const { combatants } of game.combats) {
    const own = combatants.find(({ tokenId, sceneId }) => tokenId === token.id && sceneId === token.parent?.id);
    if (own) rememberIfBeaten(own, token);
  }
}

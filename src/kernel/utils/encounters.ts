/** Where an actor stands in the encounters that are running. */
import { type TurnId, valueAt } from "../rules/index.ts";
import { flagOf } from "./flags.ts";

/** The flag that holds how far an encounter's turn events have been carried out. */
export const REACHED = "reached";

const lastPlayed = (combat: Combat): number => Number(valueAt(flagOf(combat, REACHED), "at") ?? 0);

/** The encounter that was played last comes first, so that a forgotten one does not count. */
export const byRecency = (a: Combat, b: Combat): number =>
  Number(b.started) - Number(a.started) || lastPlayed(b) - lastPlayed(a) || Number(b.active) - Number(a.active);

export function combatantOf(actor: Actor, started = true): Combatant | undefined {
  const combats = game.combats.filter((combat) => combat.started || !started).sort(byRecency);
  // Unlinked tokens share their base actor's id, so only the UUID tells them apart.
  return combats
    .flatMap((combat) => combat.combatants.contents)
    .find((combatant) => combatant.actor?.uuid === actor.uuid);
}

/** Null outside combat. */
export function latestTurnOf(actor: Actor): TurnId | null {
  const combatant = combatantOf(actor);
  const combat = combatant?.parent;
  if (!combatant || !combat) return null;
  const stillToAct = combat.turns.findIndex(({ id }) => id === combatant.id) > (combat.turn ?? 0);
  return { combat: combat.id ?? "", round: combat.round - Number(stillToAct) };
}

export function isStillToAct(actor: Actor): boolean {
  const round = combatantOf(actor)?.parent.round;
  return round !== undefined && latestTurnOf(actor)?.round !== round;
}

/** Names the turn that is under way in the actor's encounter, whoever has it. Empty outside combat. */
export function turnUnderWay(actor: Actor | undefined): string {
  const combat = actor && combatantOf(actor)?.parent;
  return combat ? `${combat.round} ${combat.combatant?.id ?? ""}` : "";
}

export function hasTheTurn(actor: Actor): boolean {
  const combatant = combatantOf(actor);
  return combatant !== undefined && combatant.parent.combatant === combatant;
}

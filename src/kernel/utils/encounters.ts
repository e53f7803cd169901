/** Where an actor stands in the encounters that are running. */
import { type TurnId, valueAt } from "../rules/index.ts";
import { flagOf } from "./flags.ts";

/** The flag that holds how far an encounter's turn events have been carried out. */
export const REACHED = "reached";

const lastPlayed = (combat: Combat): number => Number(valueAt(flagOf(combat, REACHED), "at") ?? 0);

/** The encounter that was played last comes first, so that a forgotten one does not count. */
export const byRecency = (a: Combat, b: Combat): number =>
  Number(b.started) - Number(a.started) || lastPlayed(b) - lastPlayed(a) || Number(b.active) - Number(a.active);

/** The actor's places in the encounter that they are playing, in order. A boss can have several. */
export function combatantsOf(actor: Actor, started = true): Combatant[] {
  const combats = game.combats.filter((combat) => combat.started || !started).sort(byRecency);
  // Unlinked tokens share their base actor's id, so only the UUID tells them apart.
  const places = combats.map(({ turns }) => turns.filter((combatant) => combatant.actor?.uuid === actor.uuid));
  return places.find(({ length }) => length) ?? [];
}

export const combatantOf = (actor: Actor, started = true): Combatant | undefined => combatantsOf(actor, started)[0];

/** How many turns the actor has begun by a place in a round, and how many of them in that round. */
export function turnsBegun(
  actor: Actor,
  { turns }: Combat,
  round: number,
  place: number,
): { total: number; inRound: number } {
  const own = turns.flatMap((combatant, index) => (combatant.actor?.uuid === actor.uuid ? index : []));
  const inRound = own.filter((index) => index <= place).length;
  return { total: (round - 1) * own.length + inRound, inRound };
}

/** Null outside combat. For someone with two turns a round, `round` counts their turns. */
export function latestTurnOf(actor: Actor): TurnId | null {
  const combat = combatantOf(actor)?.parent;
  return combat
    ? { combat: combat.id ?? "", round: turnsBegun(actor, combat, combat.round, combat.turn ?? 0).total }
    : null;
}

export function isStillToAct(actor: Actor): boolean {
  const combat = combatantOf(actor)?.parent;
  return combat ? !turnsBegun(actor, combat, combat.round, combat.turn ?? 0).inRound : false;
}

/** Names the turn that is under way in the actor's encounter, whoever has it. Empty outside combat. */
export function turnUnderWay(actor: Actor | undefined): string {
  const combat = actor && combatantOf(actor)?.parent;
  return combat ? `${combat.round} ${combat.combatant?.id ?? ""}` : "";
}

export const hasTheTurn = (actor: Actor): boolean => combatantsOf(actor).some((one) => one.parent.combatant === one);

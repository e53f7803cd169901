/** Where an actor stands in the encounters that are running. */
import { byMoment, type Fight, type Moment, type Rank, stepOf } from "../engine/index.ts";
import { listOf, oneLine, ROUND_SECONDS, type TurnId, valueAt } from "../rules/index.ts";
import { now } from "./clock.ts";
import { flagOf } from "./flags.ts";
import { writingGM } from "./permissions.ts";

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

/** Names the turn that is under way in the actor's encounter, whoever has it. Empty outside combat. */
export function turnUnderWay(actor: Actor | undefined): string {
  const combat = actor && combatantOf(actor)?.parent;
  return combat ? `${combat.round} ${combat.combatant?.id ?? ""}` : "";
}

export const hasTheTurn = (actor: Actor): boolean => combatantsOf(actor).some((one) => one.parent.combatant === one);

/** The flags that hold what decides a combatant's place among equal initiatives. */
export const TIE_BREAKERS = "tieBreakers";
export const LINE = "line";

export const rankOf = (combatant: Combatant): Rank => ({
  initiative: [
    combatant.initiative ?? Number.MIN_SAFE_INTEGER,
    ...listOf(flagOf(combatant, TIE_BREAKERS) ?? []).map(Number),
  ],
  line: oneLine(flagOf(combatant, LINE)) || (combatant.id ?? ""),
});

export interface TurnEvent {
  round: number;
  combatant: string;
  /** The combatant's place in the order, in case they have left it since. */
  index: number;
  isEnd: boolean;
}

/** Where an event stands in the encounter's present order. */
export function momentOfEvent({ turns }: Combat, { round, combatant, index, isEnd }: TurnEvent): Moment {
  const found = turns.findIndex(({ id }) => id === combatant);
  return { round, step: found < 0 ? stepOf(Math.min(index, turns.length) - 1, true) : stepOf(found, isEnd) };
}

export const reachedIn = (combat: Combat): TurnEvent | undefined => flagOf(combat, REACHED) as TurnEvent | undefined;

/** The game clock in an encounter's first round. */
export const clockAtStartOf = (combat: Combat): number =>
  Number(valueAt(reachedIn(combat), "startedAt") ?? now() - (combat.round - 1) * ROUND_SECONDS);

/** An encounter as the engine sees it. With no GM online no turn is carried out, so the tracker's own place counts. */
export function fightIn(combat: Combat): Fight {
  const event = reachedIn(combat);
  const reached = event ? momentOfEvent(combat, event) : { round: 0, step: 0 };
  const shown = { round: combat.round, step: stepOf(combat.turn ?? 0, false) };
  const latest = byMoment(reached, shown) > 0 ? reached : shown;
  return {
    id: combat.id ?? "",
    startedAt: clockAtStartOf(combat),
    order: combat.turns.map((combatant) => ({ who: combatant.actor?.uuid ?? "", rank: rankOf(combatant) })),
    round: latest.round,
    turn: Math.floor(latest.step / 2),
    reached: writingGM() ? reached : latest,
  };
}

export function fightOf(actor: Actor | null | undefined): Fight | undefined {
  const combat = actor && combatantOf(actor)?.parent;
  return combat ? fightIn(combat) : undefined;
}

/** Where an actor stands in the encounters that are running. */
import { byMoment, type Fight, type Moment, stepOf } from "../engine/index.ts";
import { ROUND_SECONDS, type TurnId, valueAt } from "../rules/index.ts";
import { now } from "./clock.ts";
import { flagOf } from "./flags.ts";
import { actingIn, groupLineOf, groupOf, rankOf } from "./groups.ts";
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
    ? {
        combat: combat.id ?? "",
        round: turnsBegun(actor, combat, combat.round, spanAt(combat, combat.turn ?? 0).last).total,
      }
    : null;
}

/** Names the turn that is under way in the actor's encounter, whoever has it. Empty outside combat. */
export function turnUnderWay(actor: Actor | undefined): string {
  const combat = actor && combatantOf(actor)?.parent;
  if (!combat) return "";
  const { round, combatant } = combat;
  return `${round} ${combatant ? groupLineOf(combatant) || combatant.id : ""}`;
}

export const hasTheTurn = (actor: Actor): boolean =>
  combatantsOf(actor).some((one) => actingIn(one.parent).includes(one));

/** The start or the end of a place's turn. */
export interface TurnEvent {
  round: number;
  combatant: string;
  /** The line of the combatant's group, which keeps the place if the combatant leaves it. */
  line?: string;
  /** The combatant's place in the order, in case they have left it since. */
  index: number;
  isEnd: boolean;
}

/** Those who have an event's place now. There are none if it is gone. */
export function membersOfEvent({ turns }: Combat, { combatant, line }: TurnEvent): Combatant[] {
  const found = (line && turns.find((one) => groupLineOf(one) === line)) || turns.find(({ id }) => id === combatant);
  return found ? groupOf(found) : [];
}

/** The indexes of the first and the last of those who share the place at an index. */
export function spanAt({ turns }: Combat, index: number): { first: number; last: number } {
  const combatant = turns[index];
  const members = combatant ? groupOf(combatant) : [];
  const first = members[0] ? turns.indexOf(members[0]) : index;
  return { first, last: first + Math.max(0, members.length - 1) };
}

/** Where an event stands in the encounter's present order. A group starts with its first member and ends with its last. */
export function momentOfEvent(combat: Combat, event: TurnEvent): Moment {
  const { round, index, isEnd } = event;
  const member = membersOfEvent(combat, event).at(isEnd ? -1 : 0);
  if (member) return { round, step: stepOf(combat.turns.indexOf(member), isEnd) };
  return { round, step: stepOf(spanAt(combat, Math.min(index, combat.turns.length)).first - 1, true) };
}

/** The last event that was carried out. `since` is where the first one stands in the order of undo records. */
type Reached = TurnEvent & { since?: number };

export const reachedIn = (combat: Combat): Reached | undefined => flagOf(combat, REACHED) as Reached | undefined;

/** The game clock in an encounter's first round. */
export const clockAtStartOf = (combat: Combat): number =>
  Number(valueAt(reachedIn(combat), "startedAt") ?? now() - (combat.round - 1) * ROUND_SECONDS);

/** An encounter as the engine sees it. With no GM online no turn is carried out, so the tracker's own place counts. */
export function fightIn(combat: Combat): Fight {
  const event = reachedIn(combat);
  const reached = event ? momentOfEvent(combat, event) : { round: 0, step: 0 };
  const shown = { round: combat.round, step: stepOf(spanAt(combat, combat.turn ?? 0).first, false) };
  const latest = byMoment(reached, shown) > 0 ? reached : shown;
  return {
    id: combat.id ?? "",
    startedAt: clockAtStartOf(combat),
    order: combat.turns.map((combatant) => ({ who: combatant.actor?.uuid ?? "", rank: rankOf(combatant) })),
    round: latest.round,
    turn: spanAt(combat, Math.floor(latest.step / 2)).last,
    reached: writingGM() ? reached : latest,
  };
}

export function fightOf(actor: Actor | null | undefined): Fight | undefined {
  const combat = actor && combatantOf(actor)?.parent;
  return combat ? fightIn(combat) : undefined;
}

/** How far an encounter's turns have got. It is stored for each combatant, so that a change of order repeats no turn. */
import { nextInOrder } from "../../data/index.ts";
import type { TurnStep } from "../../engine/index.ts";
import { LIMITS, range } from "../../rules/index.ts";
import {
  clockAtStartOf,
  flagPath,
  groupLineOf,
  membersOfEvent,
  momentOfEvent,
  type Patch,
  placesIn,
  REACHED,
  reachedIn,
  type TurnEvent,
  turnsBegun,
} from "../../utils/index.ts";

/** The ids of those whose turn in a round is to come, is under way, and is over. Whoever joined since is in no list. */
type Progress = Record<"due" | "open" | "ended", string[]>;

/** The start or the end of one combatant's turn. */
export interface MemberStep {
  combatant: Combatant;
  isEnd: boolean;
}

const isIn = (ids: readonly string[], { id }: Combatant): boolean => ids.includes(id ?? "");
const idsOf = (combatants: Combatant[]): string[] => combatants.flatMap(({ id }) => id ?? []);

/** An encounter that an earlier release stored has none until its next turn. */
function progressIn(combat: Combat, round: number): Progress | undefined {
  const { round: stored, due, open = [], ended = [] } = (reachedIn(combat) ?? {}) as Partial<TurnEvent & Progress>;
  return stored === round && due ? { due, open, ended } : undefined;
}

const NONE: Progress = { due: [], open: [], ended: [] };

function eventOf(combatant: Combatant, round: number, isEnd: boolean): TurnEvent {
  const index = combatant.parent.turns.indexOf(combatant);
  return { round, combatant: combatant.id ?? "", line: groupLineOf(combatant), index, isEnd };
}

/** The start of the turn that is under way. */
export const presentEvent = ({ started, round, combatant }: Combat): TurnEvent | undefined =>
  started && combatant ? eventOf(combatant, round, false) : undefined;

/**
 * The turns that an event starts or ends. Whoever left the place during its turn ends with it, and whoever was moved to
 * a place that has passed has their turn's start and end with it too.
 */
export function stepsOf(combat: Combat, event: TurnEvent): MemberStep[] {
  const { due, open, ended } = progressIn(combat, event.round) ?? NONE;
  const members = membersOfEvent(combat, event).filter((one) => !isIn(ended, one));
  const as = (isEnd: boolean) => (combatant: Combatant) => ({ combatant, isEnd });
  if (!event.isEnd) return members.filter((one) => !isIn(open, one)).map(as(false));
  const reached = reachedIn(combat);
  const { step } = momentOfEvent(combat, event);
  if (!reached || momentOfEvent(combat, { ...reached, isEnd: true }).step !== step) return members.map(as(true));
  const late = combat.turns.filter((one, index) => 2 * index < step && isIn(due, one));
  const ending = combat.turns.filter((one) => isIn(open, one) || late.includes(one) || members.includes(one));
  return [...late.map(as(false)), ...ending.map(as(true))];
}

/** Stores that an event has happened, but for the steps of it that are still to come. */
export function reachedPatch(combat: Combat, event: TurnEvent, pending: readonly MemberStep[] = []): Patch {
  const { open, ended } = progressIn(combat, event.round) ?? NONE;
  const members = membersOfEvent(combat, event);
  const { step } = momentOfEvent(combat, event);
  const stageOf = (combatant: Combatant, index: number): keyof Progress => {
    const next = pending.find((one) => one.combatant === combatant);
    if (next) return next.isEnd ? "open" : "due";
    if (isIn(ended, combatant)) return "ended";
    if (members.includes(combatant)) return event.isEnd ? "ended" : "open";
    return 2 * index < step || isIn(open, combatant) ? "ended" : "due";
  };
  const stages = Object.groupBy(combat.turns, stageOf);
  const progress: Progress = {
    // Someone who has yet to roll may turn out to have come too late for this round.
    due: idsOf((stages.due ?? []).filter(({ initiative }) => initiative !== null)),
    open: idsOf(stages.open ?? []),
    ended: idsOf(stages.ended ?? []),
  };
  const at = nextInOrder();
  const since = reachedIn(combat)?.since ?? at;
  return { [flagPath(REACHED)]: { ...event, ...progress, at, since, startedAt: clockAtStartOf(combat) } };
}

/** The events that have not happened, or not for everyone, up to and including one. */
export function eventsUpTo(combat: Combat, last: TurnEvent): TurnEvent[] {
  const places = placesIn(combat);
  const numberOf = (event: TurnEvent): number => {
    const { round, step } = momentOfEvent(combat, event);
    const place = places.findIndex((members) => members.some((one) => one === combat.turns[Math.floor(step / 2)]));
    return 2 * ((round - 1) * places.length + place) + Math.abs(step % 2);
  };
  const reached = reachedIn(combat);
  const isUnfinished = reached && progressIn(combat, reached.round) && stepsOf(combat, reached).length > 0;
  const end = numberOf(last);
  const first = Math.max(reached ? numberOf(reached) + Number(!isUnfinished) : 0, end + 1 - LIMITS.rows);
  return range(places.length && Math.max(0, end + 1 - first)).flatMap((offset) => {
    const place = Math.floor((first + offset) / 2);
    const [combatant] = places[place % places.length] ?? [];
    return combatant ? eventOf(combatant, Math.floor(place / places.length) + 1, (first + offset) % 2 === 1) : [];
  });
}

/** A step as the engine counts it, in some round of the encounter. */
export function turnOfStep({ combatant, isEnd }: MemberStep, round: number): TurnStep {
  const { actor, parent } = combatant;
  const begun = actor ? turnsBegun(actor, parent, round, parent.turns.indexOf(combatant)) : undefined;
  return { round: begun?.total ?? round, isEnd, ...(begun && begun.inRound > 1 && { isExtra: true }) };
}

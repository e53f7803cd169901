/** When something that lasts is over: by the clock, and in a fight at a place in the turn order. */
import { type Duration, ROUND_SECONDS, secondsOf } from "../rules/index.ts";

/** What puts a combatant in order. */
export interface Rank {
  /** The initiative, and then whatever breaks a tie. The highest comes first. */
  initiative: number[];
  /** Decides what is still tied. A summon's begins with its summoner's, which keeps the two together. */
  line: string;
}

export function byRank(a: Rank, b: Rank): number {
  for (let index = 0; index < Math.max(a.initiative.length, b.initiative.length); index++) {
    const lead = (b.initiative[index] ?? 0) - (a.initiative[index] ?? 0);
    if (lead) return lead;
  }
  return Number(a.line > b.line) - Number(a.line < b.line);
}

/** The rank of a summon, which acts after its summoner and the summons that are there already. */
export function rankAfter(leader: Rank, others: readonly Rank[]): Rank {
  const prefix = `${leader.line}.`;
  const taken = others.map(({ line }) => (line.startsWith(prefix) ? parseInt(line.slice(prefix.length)) : 0));
  return { ...leader, line: prefix + String(Math.max(0, ...taken) + 1).padStart(4, "0") };
}

/** A turn of one round. It stays where it was, whatever becomes of the combatant who had it. */
export interface TurnPlace {
  fight: string;
  round: number;
  rank: Rank;
}

/** How far a fight has got. Each turn has two steps, its start and its end, and a half step lies between two. */
export interface Moment {
  round: number;
  step: number;
}

export const stepOf = (turn: number, isEnd: boolean): number => 2 * turn + Number(isEnd);

export interface Fight {
  id: string;
  /** The game clock in its first round. */
  startedAt: number;
  /** `who` is the id of a creature, which a boss has in several places. */
  order: readonly { who: string; rank: Rank }[];
  /** The turn that is under way. */
  round: number;
  turn: number;
  /** The last step that the rules have carried out. */
  reached: Moment;
}

export const fightAt = (fight: Fight | undefined, reached: Moment): Fight | undefined => fight && { ...fight, reached };

export const byMoment = (a: Moment, b: Moment): number => a.round - b.round || a.step - b.step;

export function placeUnderWay(fight: Fight | undefined): TurnPlace | null {
  const rank = fight?.order[fight.turn]?.rank;
  return rank ? { fight: fight.id, round: fight.round, rank } : null;
}

/** The place from which one round lasts until a creature's next turn. */
export function roundBeforeTurnOf(fight: Fight | undefined, id: string): TurnPlace | null {
  const later = fight?.order.find(({ who }, turn) => who === id && turn > fight.turn);
  const next = later ?? fight?.order.find(({ who }) => who === id);
  return fight && next ? { fight: fight.id, round: fight.round - Number(Boolean(later)), rank: next.rank } : null;
}

/** How long something lasts, and from when. */
export interface Timing {
  startedAt: number;
  duration: Duration;
  /** The turn in which it began. Null outside a fight. */
  place: TurnPlace | null;
}

/** Null where it is not the clock that ends it. */
export function endOnClock({ startedAt, duration }: Timing): number | null {
  const seconds = secondsOf(duration);
  return seconds === null ? null : startedAt + seconds;
}

/** What began before the fight ends as a round begins. What began in a turn that is gone ends where that turn stood. */
function endInFight({ startedAt, place }: Timing, endsAt: number, outlastsTurn: boolean, fight: Fight): Moment {
  const roundsFrom = (time: number): number => Math.ceil((endsAt - time) / ROUND_SECONDS);
  if (place?.fight !== fight.id) return { round: 1 + roundsFrom(fight.startedAt), step: -0.5 };
  const turn = fight.order.filter(({ rank }) => byRank(rank, place.rank) < 0).length;
  const found = fight.order[turn];
  const isThere = found !== undefined && !byRank(found.rank, place.rank);
  const offset = isThere ? (outlastsTurn ? 0.5 : 0) : -0.5;
  return { round: place.round + roundsFrom(startedAt), step: stepOf(turn, false) + offset };
}

/**
 * Whether the time is up. Foundry moves the clock and the round in two steps, so in a fight the turn order decides,
 * for as long as the clock is within a round of it.
 */
export function isTimeUp(timing: Timing, now: number, fightOf: () => Fight | undefined, outlastsTurn = false): boolean {
  const endsAt = endOnClock(timing);
  if (endsAt === null || now < endsAt - ROUND_SECONDS) return false;
  const fight = now < endsAt + ROUND_SECONDS ? fightOf() : undefined;
  if (!fight) return now >= endsAt;
  return byMoment(fight.reached, endInFight(timing, endsAt, outlastsTurn, fight)) >= 0;
}

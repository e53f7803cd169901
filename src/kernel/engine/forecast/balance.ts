/** Searches for how many of each foe give the party a wanted share of wins. Most lists are judged on a few fights. */
import { sum } from "../../rules/index.ts";
import { type Counts, Threats } from "./threat.ts";

export interface BalanceGoal {
  win: number;
  /** The search keeps near these proportions. */
  mix: Counts;
  /** The kinds whose count stays as it is in the mix. */
  fixed: readonly boolean[];
  mostFoes: number;
  /** How many fights the answer rests on. */
  fights: number;
}

/** A request to play a list's fights from one number up to another, and to answer with the wins. */
export interface Batch {
  counts: Counts;
  from: number;
  to: number;
}

export interface Balance {
  counts: Counts;
  win: number;
}

/** A list counts as balanced when it is this near the goal. */
export const NEAR_ENOUGH = 0.05;

const BATCH = 10;
/** A guess from the threats counts for as much as this many fights. */
const WORTH_OF_A_GUESS = 60;
/** A rung of the ladder that is still in doubt after this many fights is close to the goal. */
const FIGHTS_FOR_A_RUNG = 60;
/** Once this many fights have gone on lists other than the one in hand, the search settles for the best so far. */
const FIGHTS_TO_LOOK_AROUND = 1_200;
/** A list this near an even fight's goal is as good as exact. */
const SLACK = 0.015;
/** What it costs a list, in shares of wins, to have wholly other proportions, and to leave a kind out. */
const FOR_ANOTHER_MIX = 0.015;
const FOR_A_MISSING_KIND = 0.008;

/** On this scale a share's standard error is the same near 100% as near 50%. */
const angleOf = (share: number): number => Math.asin(Math.sqrt(share));

const isWithin = (a: Counts, b: Counts): boolean => a.every((count, kind) => count <= (b[kind] ?? 0));

class Candidate {
  played = 0;
  wins = 0;
  isExpanded = false;
  readonly counts: Counts;
  readonly cost: number;

  constructor(counts: Counts, cost: number) {
    this.counts = counts;
    this.cost = cost;
  }

  get win(): number {
    return this.wins / this.played;
  }

  /** 1 where it is surely too easy for a goal, −1 where it is surely too hard, and otherwise 0. */
  sideOf(goal: number): number {
    const gap = angleOf(this.win) - angleOf(goal);
    return Math.abs(gap) * Math.sqrt(this.played) > 1 ? Math.sign(gap) : 0;
  }
}

type Steps<Result> = Generator<Batch, Result, number>;

class Search {
  readonly #goal: BalanceGoal;
  readonly #weights: number[];
  readonly #candidates = new Map<string, Candidate>();
  readonly #threats: Threats;
  #played = 0;

  constructor(goal: BalanceGoal) {
    this.#goal = goal;
    this.#threats = new Threats(goal.mix.length);
    // A kind that an earlier search left out may come back.
    this.#weights = goal.mix.map((count, kind) => (goal.fixed[kind] ? 0 : count || 0.5));
  }

  /** Lists that grow by one foe at a time, each as near the mix as it can be. */
  #ladder(): Counts[] {
    const { mix, fixed, mostFoes } = this.#goal;
    let counts = mix.map((count, kind) => (fixed[kind] ? count : 0));
    const rungs = sum(counts) ? [counts] : [];
    while (sum(counts) < mostFoes && sum(this.#weights)) {
      const needs = this.#weights.map((weight, kind) => weight / ((counts[kind] ?? 0) + 0.1));
      const neediest = needs.indexOf(Math.max(...needs));
      rungs.push((counts = counts.with(neediest, (counts[neediest] ?? 0) + 1)));
    }
    return rungs;
  }

  #costOf(counts: Counts): number {
    const weights = this.#weights;
    const free = counts.map((count, kind) => (weights[kind] ? count : 0));
    const gaps = weights.map((weight, kind) => weight / (sum(weights) || 1) - (free[kind] ?? 0) / (sum(free) || 1));
    const missing = weights.filter((weight, kind) => weight >= 1 && !free[kind]).length;
    return (FOR_ANOTHER_MIX * sum(gaps.map(Math.abs))) / 2 + FOR_A_MISSING_KIND * missing;
  }

  #candidateOf(counts: Counts): Candidate {
    const candidate = this.#candidates.get(counts.join()) ?? new Candidate(counts, this.#costOf(counts));
    this.#candidates.set(counts.join(), candidate);
    return candidate;
  }

  *#play(candidate: Candidate): Steps<void> {
    const { counts, played: from } = candidate;
    const to = Math.min(from + BATCH, this.#goal.fights);
    candidate.wins += yield { counts, from, to };
    candidate.played = to;
    this.#played += to - from;
  }

  /** Doubles and then halves its way to the two rungs on either side of the goal. Small fights are the quickest. */
  *#climb(): Steps<void> {
    const rungs = this.#ladder();
    let easy = -1;
    let hard = rungs.length;
    while (hard - easy > 1) {
      const index = hard < rungs.length ? (easy + hard) >> 1 : Math.min(2 * easy + 3, hard - 1);
      const rung = this.#candidateOf(rungs[index] ?? []);
      const most = Math.min(FIGHTS_FOR_A_RUNG, this.#goal.fights);
      while (rung.played < most && !rung.sideOf(this.#goal.win)) yield* this.#play(rung);
      if (rung.win >= this.#goal.win) easy = index;
      else hard = index;
    }
  }

  /** The lists with one foe more of any kind, or one fewer. */
  #stepsFrom(counts: Counts, step: number): Counts[] {
    return counts.flatMap((count, kind) =>
      this.#weights[kind] && count + step >= 0 ? [counts.with(kind, count + step)] : [],
    );
  }

  /** A list that misses the goal leads to those that are a step toward it, and to those with one foe swapped. */
  #expand(candidate: Candidate): void {
    const step = candidate.win > this.#goal.win ? 1 : -1;
    const toward = this.#stepsFrom(candidate.counts, step);
    candidate.isExpanded = true;
    for (const counts of [...toward, ...toward.flatMap((next) => this.#stepsFrom(next, -step))])
      if (sum(counts) && sum(counts) <= this.#goal.mostFoes) this.#candidateOf(counts);
  }

  /** A list within one that is too easy is too easy as well, and so is closed. So it is with too hard. */
  #open(): Candidate[] {
    const { win } = this.#goal;
    const missing = [...this.#candidates.values()].filter((one) => one.sideOf(win) && one.played >= 3 * BATCH);
    const isBeyond = ({ counts }: Candidate, other: Candidate): boolean =>
      counts !== other.counts && (other.win > win ? isWithin(counts, other.counts) : isWithin(other.counts, counts));
    const isOpen = (one: Candidate): boolean => !missing.some((other) => isBeyond(one, other));
    for (const one of [...this.#candidates.values()])
      if (!one.isExpanded && one.played && this.#gapOf(one, -1) > 0 && isOpen(one)) this.#expand(one);
    const all = [...this.#candidates.values()];
    return all.some(isOpen) ? all.filter(isOpen) : all;
  }

  /** How far a list is from the goal, if what is known of it is off by so many standard errors. */
  #gapOf({ counts, played, wins }: Candidate, errors: number): number {
    const { win } = this.#goal;
    const known = played + WORTH_OF_A_GUESS;
    const likely = (wins + WORTH_OF_A_GUESS * this.#threats.winAgainst(counts)) / known;
    return Math.abs(likely - win) + Math.sqrt(win * (1 - win)) * (errors / Math.sqrt(known) - 2 * SLACK);
  }

  /** While there is time, the list that could be the best. After that, the one that most surely is good. */
  #next(inHand: Candidate | undefined): Candidate {
    const errors = this.#played - (inHand?.played ?? 0) < FIGHTS_TO_LOOK_AROUND ? -1.4 : 1;
    this.#threats.fit([...this.#candidates.values()].filter(({ played }) => played));
    const scored = this.#open().map((one) => ({ one, score: one.cost + Math.max(0, this.#gapOf(one, errors)) }));
    return scored.reduce((best, next) =>
      (next.score - best.score || best.one.played - next.one.played) < 0 ? next : best,
    ).one;
  }

  *run(): Steps<Balance> {
    yield* this.#climb();
    let candidate = this.#next(undefined);
    while (candidate.played < this.#goal.fights) {
      yield* this.#play(candidate);
      candidate = this.#next(candidate);
    }
    return { counts: candidate.counts, win: candidate.win };
  }
}

/** Its caller plays each batch that it yields, and hands back the party's wins. */
export const searchBalance = (goal: BalanceGoal): Steps<Balance> => new Search(goal).run();

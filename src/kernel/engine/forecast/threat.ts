/** Guesses how a list of foes will do from the lists that have been played, so that a search tries the likely ones first. */
import { clamp, range, sum } from "../../rules/index.ts";

/** How many there are of each kind of foe. */
export type Counts = readonly number[];

export interface Sample {
  counts: Counts;
  played: number;
  wins: number;
}

/** The odds against the party grow with this power of the foes' threat. Forecasts of our own foes give 6 to 12. */
const STEEPNESS = 8;
/** How firmly the kinds are taken to be alike until fights show otherwise. */
const LIKENESS = 1;
const ROUNDS_OF_FITTING = 6;
const LARGEST_STEP = 0.2;

/** Each kind of foe has a threat, and a list whose threats add up to 1 is an even fight. */
export class Threats {
  /** Their logarithms, so that none can fall below 0. */
  readonly #logs: number[];

  constructor(kinds: number) {
    this.#logs = range(kinds).map(() => -2);
  }

  #partsOf(counts: Counts): number[] {
    return this.#logs.map((log, kind) => Math.exp(log) * (counts[kind] ?? 0));
  }

  winAgainst(counts: Counts): number {
    return 1 / (1 + sum(this.#partsOf(counts)) ** STEEPNESS);
  }

  /** Moves each threat in turn, by Newton's method, toward the value that makes the samples likeliest. */
  fit(samples: readonly Sample[]): void {
    const logs = this.#logs;
    for (let round = 0; round < ROUNDS_OF_FITTING; round++)
      for (const [kind, log] of logs.entries()) {
        let slope = LIKENESS * (sum(logs) / logs.length - log);
        let curve = LIKENESS;
        for (const { counts, played, wins } of samples) {
          const parts = this.#partsOf(counts);
          const pull = (STEEPNESS * (parts[kind] ?? 0)) / sum(parts);
          const win = this.winAgainst(counts);
          slope += (played * win - wins) * pull;
          curve += played * Math.max(win * (1 - win), 0.01) * pull ** 2;
        }
        logs[kind] = log + clamp(slope / curve, -LARGEST_STEP, LARGEST_STEP);
      }
  }
}

/** Keeps an open encounter's forecast up to date, and searches for its balance. */
import type { ForecastRules } from "../../config/index.ts";
import { type ActorModel, current, type EncounterModel } from "../../data/index.ts";
import type { FightReport } from "../../engine/index.ts";
import { type Challenge, CHALLENGES, refuse, same } from "../../rules/index.ts";
import { notifyOnError } from "../../utils/index.ts";
import { balance } from "../forecast/balancing.ts";
import { playFights, seedsOf, USUAL_RUN } from "../forecast/run.ts";
import { type PreparedFight, prepareFight } from "../forecast/sides.ts";
import { saveBalance } from "./editing.ts";
import { fightersIn, type FoeRow, isUnique, livingIn } from "./line-up.ts";

/** Long work shows how far it has got this often. */
const PROGRESS_MILLISECONDS = 400;

/** All that a fight is made from. */
export interface Plan {
  encounter: EncounterModel;
  rules: ForecastRules;
  party: ActorModel[];
  rows: FoeRow[];
  /** With none, the ground is open. */
  scene: Scene | undefined;
}

export interface Run {
  key: string;
  terrain: object | undefined;
  reports: readonly FightReport[];
  isDone: boolean;
}

export const fightOf = (
  { rules, party, rows, scene }: Plan,
  counts: readonly number[] = rows.map(livingIn),
): PreparedFight =>
  prepareFight(
    rules,
    party,
    rows.flatMap((row, index) => fightersIn(row, counts[index])),
    scene,
  );

/** The key is all that a run's result hangs on, apart from the walls. */
function newRun({ setup: { party, foes, battlefield } }: PreparedFight): Run {
  const key = JSON.stringify([party, foes, battlefield?.party, battlefield?.foes]);
  return { key, terrain: battlefield?.ground.terrain, reports: [], isDone: false };
}

export class Planner {
  /** The search that is under way. */
  search: { challenge: Challenge; share: number } | undefined;
  readonly #redraw: () => unknown;
  /** Resolves when the last search that was asked for has ended. */
  searched: Promise<unknown> = Promise.resolve();
  #run: Run | undefined;
  #shownAt = 0;

  constructor(redraw: () => unknown) {
    this.#redraw = redraw;
  }

  /** Drops the forecast that is under way. A search goes on, since the GM has asked for its counts. */
  stop(): void {
    if (!this.#run?.isDone) this.#run = undefined;
  }

  #showProgress(): void {
    if (performance.now() < this.#shownAt + PROGRESS_MILLISECONDS) return;
    this.#shownAt = performance.now();
    void this.#redraw();
  }

  async #play(fight: PreparedFight, run: Run): Promise<void> {
    this.#shownAt = performance.now();
    const reports = await playFights(fight, seedsOf(USUAL_RUN), (played) => {
      run.reports = played;
      if (this.#run === run) this.#showProgress();
      return this.#run === run;
    });
    if (this.#run !== run) return;
    Object.assign(run, { reports, isDone: true });
    await this.#redraw();
  }

  /** Starts a new run whenever anything that bears on the fight has changed. A search has the processor to itself. */
  runOf(fight: PreparedFight): Run {
    const run = newRun(fight);
    if (this.#run?.key === run.key && this.#run.terrain === run.terrain) return this.#run;
    if (this.search) return run;
    this.#run = run;
    void notifyOnError(() => this.#play(fight, run));
    return run;
  }

  /** It gives up if the GM changes the foes meanwhile, or asks for another. */
  balance(plan: Plan, challenge: Challenge): void {
    this.searched = notifyOnError(() => this.#balance(plan, challenge));
  }

  async #balance(plan: Plan, challenge: Challenge): Promise<void> {
    const { encounter, rows } = plan;
    const asked = structuredClone(encounter.foes);
    if (!rows.length) refuse("KERNEL.Forecast.noFoes");
    const mix = rows.map((row) => (isUnique(row) && !row.fallen ? row.count || 1 : livingIn(row)));
    // A row with nobody to copy is refused now, and not when the search first reaches for it.
    fightOf(
      plan,
      rows.map((row) => (isUnique(row) ? 1 : row.standing.length + 1)),
    );
    this.stop();
    const search = (this.search = { challenge, share: 0 });
    const isWanted = (): boolean => this.search === search && same(current(encounter).foes, asked);
    try {
      const goal = { win: CHALLENGES[challenge], mix, fixed: rows.map(isUnique) };
      const found = await balance(
        (counts) => fightOf(plan, counts),
        goal,
        USUAL_RUN,
        (share) => {
          search.share = share;
          if (this.search === search) this.#showProgress();
          return isWanted();
        },
      );
      if (!found || !isWanted()) return;
      this.#run = { ...newRun(found.fight), reports: found.reports, isDone: true };
      const counts = rows.map(({ uuid, fallen }, index) => [uuid, fallen + (found.counts[index] ?? 0)] as const);
      await saveBalance(encounter, new Map(counts), challenge, found.win);
    } finally {
      if (this.search === search) this.search = undefined;
      await this.#redraw();
    }
  }
}

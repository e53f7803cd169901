/** Keeps an open encounter's forecast up to date, and searches for its balance. */
import type { ForecastRules } from "../../config/index.ts";
import type { ActorModel, EncounterModel } from "../../data/index.ts";
import type { FightReport } from "../../engine/index.ts";
import { type Challenge, CHALLENGES, refuse } from "../../rules/index.ts";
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
  /** Whether a search found it, so that no other counts come nearer. */
  isBalanced: boolean;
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
  return { key, terrain: battlefield?.ground.terrain, reports: [], isDone: false, isBalanced: false };
}

export class Planner {
  /** The search that is under way. */
  search: { challenge: Challenge; share: number; foes: string } | undefined;
  readonly #redraw: () => unknown;
  #run: Run | undefined;
  #shownAt = 0;

  constructor(redraw: () => unknown) {
    this.#redraw = redraw;
  }

  /** Drops whatever is under way. */
  stop(): void {
    this.search = undefined;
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
  runOf(fight: PreparedFight, { foes }: EncounterModel): Run {
    if (this.search && this.search.foes !== JSON.stringify(foes)) this.search = undefined;
    const run = newRun(fight);
    if (this.#run?.key === run.key && this.#run.terrain === run.terrain) return this.#run;
    if (this.search) return run;
    this.#run = run;
    void notifyOnError(() => this.#play(fight, run));
    return run;
  }

  /** It gives up if the GM changes the foes meanwhile, or asks for another. */
  async balance(plan: Plan, challenge: Challenge): Promise<void> {
    const { encounter, rows } = plan;
    if (!rows.length) refuse("KERNEL.Forecast.noFoes");
    const mix = rows.map((row) => (isUnique(row) && !row.fallen ? row.count || 1 : livingIn(row)));
    // A row with nobody to copy is refused now, and not when the search first reaches for it.
    fightOf(
      plan,
      rows.map((row) => (isUnique(row) ? 1 : row.standing.length + 1)),
    );
    this.stop();
    const search = (this.search = { challenge, share: 0, foes: JSON.stringify(encounter.foes) });
    try {
      const goal = { win: CHALLENGES[challenge], mix, fixed: rows.map(isUnique) };
      const found = await balance(
        (counts) => fightOf(plan, counts),
        goal,
        USUAL_RUN,
        (share) => {
          search.share = share;
          if (this.search === search) this.#showProgress();
          return this.search === search;
        },
      );
      if (!found || this.search !== search) return;
      this.#run = { ...newRun(found.fight), reports: found.reports, isDone: true, isBalanced: true };
      const counts = rows.map(({ uuid, fallen }, index) => [uuid, fallen + (found.counts[index] ?? 0)] as const);
      await saveBalance(encounter, new Map(counts), challenge);
    } finally {
      if (this.search === search) this.search = undefined;
      await this.#redraw();
    }
  }
}

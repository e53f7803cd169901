/** Plays the fights that the search for a balance asks for. */
import { type Balance, type BalanceGoal, type Counts, type FightReport, searchBalance } from "../../engine/index.ts";
import { LIMITS } from "../../rules/index.ts";
import { Pacer } from "./pacer.ts";
import { playFights, seedsOf, type USUAL_RUN } from "./run.ts";
import type { PreparedFight } from "./sides.ts";

interface Played {
  fight: PreparedFight;
  reports: FightReport[];
}

/**
 * Every list is played with the run's own seeds, so the answer's fights are just those of its forecast. `goesOn` is told
 * what share of the work is done, and once it says no there is no answer.
 */
export async function balance(
  prepare: (counts: Counts) => PreparedFight,
  goal: Pick<BalanceGoal, "win" | "mix" | "fixed">,
  run: typeof USUAL_RUN,
  goesOn: (share: number) => boolean = () => true,
): Promise<(Balance & Played) | undefined> {
  const seeds = seedsOf(run);
  const pacer = new Pacer();
  const lists = new Map<string, Played>();
  const listOf = (counts: Counts): Played => {
    const list = lists.get(counts.join()) ?? { fight: prepare(counts), reports: [] };
    lists.set(counts.join(), list);
    return list;
  };
  const search = searchBalance({ ...goal, mostFoes: LIMITS.fighters, fights: run.fights });
  let played = 0;
  let furthest = 0;
  let step = search.next(0);
  while (!step.done) {
    if (!goesOn(played / (played + run.fights - furthest))) return undefined;
    const { counts, from, to } = step.value;
    const reports = await playFights(listOf(counts).fight, seeds.slice(from, to), undefined, pacer);
    listOf(counts).reports.push(...reports);
    played += to - from;
    furthest = Math.max(furthest, to);
    step = search.next(reports.filter(({ win }) => win).length);
  }
  return { ...step.value, ...listOf(step.value.counts) };
}

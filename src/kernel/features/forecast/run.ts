import { type FightReport, type Forecast, forecastFrom } from "../../engine/index.ts";
import { range, SeededDice } from "../../rules/index.ts";
import { Pacer } from "./pacer.ts";
import type { PreparedFight } from "./sides.ts";

export const USUAL_RUN = { fights: 1_000, seed: 1 };

/** Each fight of a run has a seed of its own. */
export function seedsOf({ fights, seed }: typeof USUAL_RUN): number[] {
  const dice = new SeededDice(seed);
  return range(fights).map(() => dice.die(2 ** 32));
}

/** `goesOn` is shown the fights that have been played. Once it says no, the run stops early with those. */
export async function playFights(
  { play }: PreparedFight,
  seeds: readonly number[],
  goesOn: (played: readonly FightReport[]) => boolean = () => true,
  pacer = new Pacer(),
): Promise<FightReport[]> {
  const reports: FightReport[] = [];
  for (const seed of seeds) {
    if (pacer.isDue) await pacer.pause();
    if (!goesOn(reports)) break;
    reports.push(await play(seed, pacer));
  }
  return reports;
}

export const forecast = async (fight: PreparedFight, run: typeof USUAL_RUN): Promise<Forecast> =>
  forecastFrom(await playFights(fight, seedsOf(run)));

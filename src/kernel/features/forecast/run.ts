import { type FightResult, type Forecast, forecastFrom } from "../../engine/index.ts";
import { SeededDice } from "../../rules/index.ts";
import { Pacer } from "./pacer.ts";
import type { PreparedFight } from "./sides.ts";

export const USUAL_RUN = { fights: 1_000, seed: 1 };

/** `goesOn` is told how many fights have been played. Once it says no, the run stops early with those. */
export async function playFights(
  { play }: PreparedFight,
  { fights, seed } = USUAL_RUN,
  goesOn: (played: number) => boolean = () => true,
): Promise<FightResult[]> {
  const dice = new SeededDice(seed);
  const pacer = new Pacer();
  const results: FightResult[] = [];
  await pacer.pause();
  while (results.length < fights && goesOn(results.length)) results.push(await play(dice.die(2 ** 32), pacer));
  return results;
}

export const forecast = async (fight: PreparedFight, run: typeof USUAL_RUN): Promise<Forecast> =>
  forecastFrom(await playFights(fight, run));

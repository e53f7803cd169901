import { type FightResult, type Forecast, forecastFrom } from "../../engine/index.ts";
import { SeededDice } from "../../rules/index.ts";
import type { PreparedFight } from "./sides.ts";

export const USUAL_RUN = { fights: 1_000, seed: 1 };

/** The page gets its turn this often, so that it keeps drawing. */
const SLICE_MILLISECONDS = 14;

/** Stops early, with the fights that it has played, once `isWanted` says no. */
export async function playFights(
  { play }: PreparedFight,
  { fights, seed } = USUAL_RUN,
  isWanted = (): boolean => true,
): Promise<FightResult[]> {
  const dice = new SeededDice(seed);
  const results: FightResult[] = [];
  while (results.length < fights && isWanted()) {
    await new Promise((resolve) => setTimeout(resolve));
    const until = performance.now() + SLICE_MILLISECONDS;
    do results.push(await play(dice.die(2 ** 32)));
    while (results.length < fights && performance.now() < until);
  }
  return results;
}

export const forecast = async (fight: PreparedFight, run: typeof USUAL_RUN): Promise<Forecast> =>
  forecastFrom(await playFights(fight, run));

/** How one fight came out, and what many come to. */
import { recordOf, sum } from "../../rules/index.ts";

export interface FightResult {
  win: boolean;
  anyDown: boolean;
  /** A rout: the whole party is down, with foes standing over them. */
  allDown: boolean;
  /** Those who fall in a rout are at their foes' mercy, and count as dead. */
  anyDead: boolean;
  /** A foe has got away, which counts as beating it. */
  anyFled: boolean;
  /** Both sides are left standing, as when neither can reach the other. */
  stalemate: boolean;
  rounds: number;
}

/** One fighter's part in a fight. */
export interface Part {
  /** The health that they cost the other side. */
  harm: number;
  dropped: boolean;
}

/** A result, with a part for each entrant in their order. */
export type FightReport = FightResult & Record<"party" | "foes", Part[]>;

/** Six shares from 0 to 1, and the mean length. */
export type Forecast = Record<keyof FightResult, number>;

export function forecastFrom(results: readonly FightResult[]): Forecast {
  const mean = (key: keyof FightResult): number => sum(results.map((result) => Number(result[key]))) / results.length;
  return recordOf(["win", "anyDown", "allDown", "anyDead", "anyFled", "stalemate", "rounds"], mean);
}

/** For each fighter of a side: their share of the damage that it deals, and of the fights in which they drop. */
export function sharesOf(reports: readonly FightReport[], side: "party" | "foes"): { harm: number; drops: number }[] {
  const totals = (reports[0]?.[side] ?? []).map((_, index) => {
    const parts = reports.flatMap((report) => report[side][index] ?? []);
    return { harm: sum(parts.map(({ harm }) => harm)), drops: parts.filter(({ dropped }) => dropped).length };
  });
  const all = sum(totals.map(({ harm }) => harm));
  return totals.map(({ harm, drops }) => ({ harm: all && harm / all, drops: drops / reports.length }));
}

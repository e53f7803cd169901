import { atLeast, type Distribution } from "../rules/index.ts";
import { localize } from "../utils/index.ts";

export interface OddsChart {
  /** Absent where there is no threshold to beat. */
  percent?: string;
  description: string;
  /** The dice, as a player would say them. */
  formula?: string;
  lowest: number;
  highest: number;
  width: number;
  bars: { x: number; y: number; height: number; wins: boolean }[];
  mark?: { x: number; total: number };
}

const HEIGHT = 40;
/** Totals rarer than this share of the commonest would draw as nothing. */
const VISIBLE = 0.002;

/** A chance as a percentage that never rounds to a certainty it is not. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance < 1 && chance > 0.999) return ">99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}

export function oddsChart(distribution: Distribution, threshold: number | null): OddsChart {
  const peak = Math.max(...distribution.chances);
  const totals = distribution.chances
    .map((chance, index) => ({ total: distribution.lowest + index, height: (chance / peak) * HEIGHT }))
    .filter(({ height }) => height > VISIBLE * HEIGHT);
  const lowest = totals[0]?.total ?? 0;
  const highest = totals.at(-1)?.total ?? 0;
  const bars = totals.map(({ total, height }) => ({
    x: total - lowest,
    y: HEIGHT - height,
    height,
    wins: threshold !== null && total >= threshold,
  }));
  const chart = { lowest, highest, width: bars.length, bars };
  if (threshold === null) return { ...chart, description: localize("KERNEL.Odds.spread", { lowest, highest }) };
  const chance = percent(atLeast(distribution, threshold));
  const mark = threshold > lowest && threshold <= highest ? { mark: { x: threshold - lowest, total: threshold } } : {};
  return { ...chart, ...mark, percent: chance, description: localize("KERNEL.Odds.chance", { chance, threshold }) };
}

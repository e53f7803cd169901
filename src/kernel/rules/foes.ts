/** Foes to order, and how hard an encounter is. No book has these, so the numbers are ours. */
import { LIMITS } from "./limits.ts";
import { addedTerm } from "./formula.ts";
import { range } from "./values.ts";

export const ROLES = ["brute", "archer", "caster", "swarm", "boss"] as const;
export type Role = (typeof ROLES)[number];

/** The share of its fights that the party wins. */
export const CHALLENGES = { easy: 0.98, fair: 0.9, hard: 0.75, deadly: 0.5 } as const;
export type Challenge = keyof typeof CHALLENGES;

/** Values at some levels, in order of level. */
export type Curve = readonly (readonly [level: number, value: number])[];

/** A curve runs straight between its points, and on past its last. Level 0 is this much of level 1. */
const AT_LEVEL_0 = 0.75;

export function atLevel(curve: Curve, level: number): number {
  const points = [[0, AT_LEVEL_0 * (curve[0]?.[1] ?? 0)] as const, ...curve];
  const after = points.findIndex(([at]) => at > level);
  const [[x0, y0] = [0, 0], [x1, y1] = [1, 0]] = points.slice(after < 0 ? -2 : after - 1);
  return y0 + ((y1 - y0) * (level - x0)) / (x1 - x0);
}

/** What a number gains, or loses, as it follows a curve from one level to another. */
export const gainAlong = (curve: Curve, value: number, from: number, to: number): number =>
  Math.round(value * (atLevel(curve, to) / atLevel(curve, from) - 1)) || 0;

/** As `gainAlong`, for a pool that keeps a foe up. Each level moves it, and it keeps a point. */
export function healthGain(curve: Curve, value: number, from: number, to: number): number {
  const gain = gainAlong(curve, value, from, to);
  return Math.max(1 - value, Math.abs(gain) < Math.abs(to - from) ? to - from : gain);
}

/** Dice of some sides and a number, with about the wanted average. The dice make up most of it. */
export function diceFor(average: number, sides: number): string {
  const each = (sides + 1) / 2;
  const count = Math.max(1, Math.floor(average / each - 0.25));
  return `${count}d${sides}${addedTerm(Math.round(average - count * each))}`;
}

/** A total in pieces that each fit one modifier. */
export const inPieces = (total: number): number[] =>
  range(Math.ceil(Math.abs(total) / LIMITS.stat)).map(
    (index) => Math.sign(total) * Math.min(LIMITS.stat, Math.abs(total) - index * LIMITS.stat),
  );

import type { Reading } from "../../../kernel/engine/index.ts";
import { refuse, type Text } from "../../../kernel/rules/index.ts";
import { onLadder } from "./fate.ts";

export const ESSENCE = { min: 2, max: 8 };

export const SOURCES = {
  twilight: { rating: 2, isTime: true },
  halfMoon: { rating: 2, isTime: true },
  lunarEclipse: { rating: 4, isTime: true },
  solstice: { rating: 4, isTime: true },
  equinox: { rating: 6, isTime: true },
  solarEclipse: { rating: 8, isTime: true },
  comet: { rating: 8, isTime: true },
  roomFire: { rating: 2, isTime: false },
  blockFire: { rating: 4, isTime: false },
  crowd: { rating: 2, isTime: false },
  multitude: { rating: 4, isTime: false },
  lesserSacrifice: { rating: 2, isTime: false },
  greaterSacrifice: { rating: 4, isTime: false },
} as const;

export type StandardSource = keyof typeof SOURCES;

export interface Source {
  id: string;
  name: Text;
  rating: number;
  /** A natural time of power, at which an infusion can be brewed. */
  isTime: boolean;
  isChannelled: boolean;
}

export const crowdRating = (people: number): number => (people >= 2000 ? 4 : people >= 100 ? 2 : 0);

export const mergedRating = (pair: number): number => Math.min(ESSENCE.max, pair + 2);

/** The lowest equal pair merges, again and again, and then the highest counts. `merges` is each pair's rating. */
export function merge(ratings: readonly number[]): { rating: number; merges: number[] } {
  const sorted = ratings.toSorted((a, b) => a - b);
  const index = sorted.findIndex((rating, place) => rating === sorted[place + 1]);
  const pair = sorted[index];
  if (pair === undefined) return { rating: sorted.at(-1) ?? 0, merges: [] };
  const rest = merge(sorted.toSpliced(index, 2, mergedRating(pair)));
  return { rating: rest.rating, merges: [pair, ...rest.merges] };
}

export const ratingOf = (sources: readonly Source[]): number => merge(sources.map(({ rating }) => rating)).rating;

/** A rise replaces a Sorcerer's Resonance invokes, and a fall caps them. */
export const resonanceAfter = (held: number, from: number, to: number): number => (to > from ? to : Math.min(held, to));

export function requireEssence(rating: number, needed: number = ESSENCE.min): void {
  if (rating < needed)
    refuse(rating ? "TE.Refused.weakEssence" : "TE.Refused.noEssence", {
      needed: onLadder(needed),
      rating: onLadder(rating),
    });
}

export const preparationsFor = (ritual: number): number => Math.ceil(ritual / 2);

export function requireCastable(ritual: number, preparations: number, essence: number): void {
  if (preparations < preparationsFor(ritual))
    refuse("TE.Refused.unprepared", { held: preparations, needed: preparationsFor(ritual) });
  requireEssence(essence, ritual);
}

/** What a use of magic can go by: that there was enough Essence, its exact rating, or a time of power. */
export const enoughEssence = (needed: number): Reading => ({ of: "enough", key: String(needed) });
export const EXACT_ESSENCE: Reading = { of: "rating" };
export const TIMES_OF_POWER: Reading = { of: "times" };

export function readSources({ sources }: { sources: readonly Source[] }, { of, key }: Reading): unknown {
  if (of === TIMES_OF_POWER.of) return sources.filter(({ isTime }) => isTime).map(({ id }) => id);
  return of === EXACT_ESSENCE.of ? ratingOf(sources) : ratingOf(sources) >= Number(key);
}

import { bareState } from "../../../kernel/engine/index.ts";
import { DAY, i18nText, pricedAt, recordOf, refuse, sum } from "../../../kernel/rules/index.ts";
import { ruled } from "./book.ts";
import { THRESHOLDS } from "./check.ts";
import { REST_SECONDS } from "./rest.ts";
import { QUALITIES, type Quality } from "./state.ts";

export const CRAFTING_STATS = ["logic", "intuition"] as const;
export const QUALITY_DICE: Record<Quality, number> = { poor: -1, average: 0, premium: 1 };

/** Gold's worth of each quality. */
export type Materials = Record<Quality, number>;

export const worthOf = (materials: Materials): number => sum(Object.values(materials));

export const blueprintPrice = (price: number, buyer = bareState()): number =>
  pricedAt(price, ruled(buyer, "blueprintPercent"));

export const materialCost = (price: number, crafter = bareState()): number =>
  pricedAt(price, ruled(crafter, "materialPercent"));

export const craftThreshold = (level: number): number =>
  level >= 3 ? THRESHOLDS.extreme : level === 2 ? THRESHOLDS.hard : THRESHOLDS.average;

export const craftSeconds = (degrees: number, crafter = bareState()): number =>
  Math.max(REST_SECONDS.quick, (ruled(crafter, "craftingDays") - degrees) * DAY);

function worstFirst(held: Materials, amount: number, usable: readonly Quality[] = QUALITIES): Materials {
  let missing = amount;
  return recordOf(QUALITIES, (quality) => {
    const taken = usable.includes(quality) ? Math.min(held[quality], missing) : 0;
    missing -= taken;
    return taken;
  });
}

/** Takes the cost from one quality, and makes up any shortfall from better ones. */
export function chooseMaterials(held: Materials, cost: number, worst: Quality): Materials {
  const mix = worstFirst(held, cost, QUALITIES.slice(QUALITIES.indexOf(worst)));
  if (worthOf(mix) < cost)
    refuse("TM.Refused.materials", { cost, held: worthOf(mix), quality: i18nText(`TM.Quality.${worst}`) });
  return mix;
}

/** The Average materials that would have to be bought to make up a cost. */
export const shortfall = (held: Materials, cost: number, worst: Quality): number =>
  Math.max(0, cost - held.average - held.premium - (worst === "poor" ? held.poor : 0));

export const withBought = (held: Materials, amount: number): Materials => ({ ...held, average: held.average + amount });

/** Poor materials go in only when the others are not enough. */
export const usualQuality = (held: Materials, cost: number): Quality =>
  held.average + held.premium >= cost ? "average" : "poor";

/** A mix counts as its worst part. */
export const qualityOf = (mix: Materials): Quality => QUALITIES.find((quality) => mix[quality]) ?? "average";

export const lostOnFailure = (mix: Materials, crafter = bareState()): Materials =>
  worstFirst(mix, pricedAt(worthOf(mix), ruled(crafter, "spoiledPercent")));

/** `cap` is what went into a crafted item, which is the most that it gives back. */
export function salvageYield(total: number, price: number, cap = price): { quality: Quality; amount: number } | null {
  if (total < THRESHOLDS.easy) return null;
  const quality = total >= THRESHOLDS.hard ? "premium" : total >= THRESHOLDS.average ? "average" : "poor";
  return { quality, amount: Math.min(cap, total >= THRESHOLDS.extreme ? price : Math.ceil(price / 2)) };
}

import { type I18nText, i18nText, refuse } from "../../../kernel/rules/index.ts";

export const STATS = ["power", "reflex", "presence", "focus"] as const;
export const CLASSES = ["tactician", "mercenary", "assassin", "scholar", "bereft"] as const;
export const MAGICS = ["whisperer", "naturalist", "harvester", "runecast", "caller"] as const;
export const DIFFICULTIES = { trivial: 0, simple: 5, tough: 10, challenging: 15, heroic: 20 } as const;
export const MAX_STAT = 20;
export const MAX_LEVEL = 16;
export const BASE_SPEED = 6;

export type Stat = (typeof STATS)[number];
export type Magic = (typeof MAGICS)[number];

export const statName = (stat: Stat): I18nText => i18nText(`TI.Stat.${stat}`);

/** All rounding is upward. */
export const part = (stat: number, divisor: number): number => Math.ceil(stat / divisor);

/** HP grows with Power and MP with Focus, for every level so far. */
export const poolMaximum = (level: number, stat: number): number => 20 + 5 * (level - 1) + level * part(stat, 4);

export const skillLimit = (level: number): number => part(level, 2);

export interface MagicLimits {
  known: number;
  souls: number;
  activeRunes: number;
  favors: number;
}

export function magicLimits(magic: Magic | "", level: number, focus: number): MagicLimits {
  const spells = level === MAX_LEVEL ? 10 : Math.floor(level / 2) + 1;
  const rank = Math.ceil(level / 5);
  return {
    known: magic ? (magic === "runecast" ? part(level, 3) : spells) + part(focus, 4) : 0,
    souls: magic === "harvester" ? spells + 2 : 0,
    activeRunes: magic === "runecast" ? rank : 0,
    favors: magic === "caller" ? (level === 1 ? 2 : 2 + 2 * rank) : 0,
  };
}

export function requireTwoStats(raised: readonly Stat[], stats: Record<Stat, number>): void {
  if (raised.length !== 2 || raised[0] === raised[1]) refuse("TI.Refused.twoStats");
  const capped = raised.find((stat) => stats[stat] >= MAX_STAT);
  if (capped) refuse("KERNEL.Refused.range", { label: statName(capped), value: MAX_STAT + 1, min: 0, max: MAX_STAT });
}

import { type DamagePart, recordOf, roundUp } from "../../../kernel/rules/index.ts";
import { part } from "./character.ts";
import type { Block } from "./equipment.ts";

/** How an attack's dice and the number added to them count. */
export type Mode = "weapon" | "offhand" | "enchanted" | "magic" | "pure" | "physical";

export interface Hit {
  pure: number;
  physical: number;
  magic: number;
  /** On the physical part alone. */
  multiplier: number;
  isWeapon: boolean;
  /** How much of the defense it ignores. */
  piercing?: number;
}

export interface Guard {
  defense: number;
  resistance: number;
  block?: Block["effect"] | undefined;
}

export const DISTRACTED_BONUS = 10;

/** Low rolls are critical. Two critical dice add their multipliers. */
export const critMultiplier = (critDice: readonly number[], presence: number, each: number): number =>
  critDice.filter((face) => face <= presence).length * each || 1;

export function hitOf(mode: Mode, dice: number, flat: number, multiplier = 1): Hit {
  const parts = {
    weapon: { pure: dice, physical: flat },
    offhand: { physical: dice + flat },
    enchanted: { pure: dice, magic: flat },
    magic: { magic: dice + flat },
    pure: { pure: dice + flat },
    physical: { physical: dice + flat },
  }[mode];
  const { pure = 0, physical = 0, magic = 0 } = parts as Partial<Hit>;
  return {
    pure: Math.max(0, pure),
    physical: Math.max(0, physical),
    magic: Math.max(0, magic),
    multiplier,
    isWeapon: ["weapon", "offhand", "enchanted"].includes(mode),
  };
}

/** A Knight's Shield puts the defense wherever it saves more. */
export function lossFrom(hit: Hit, { defense, resistance, block }: Guard): { total: number; magic: number } {
  const shield = hit.isWeapon ? block : undefined;
  const pure = shield === "halvesPure" ? part(hit.pure, 2) : hit.pure;
  const physical = hit.physical * hit.multiplier;
  const stopped = Math.min(
    Math.max(0, defense - (hit.piercing ?? 0)),
    shield === "either" ? Math.max(pure, physical) : physical,
  );
  const magic = Math.max(0, hit.magic - resistance);
  return { total: pure + physical - stopped + magic, magic };
}

export const DAMAGE_KINDS = ["pure", "physical", "magic"] as const;

/** Adds the terms that have a kind of their own, as `1d6[magic]` has. */
export const withTypedParts = (hit: Hit, parts: readonly DamagePart[]): Hit => ({
  ...hit,
  ...recordOf(DAMAGE_KINDS, (kind) => hit[kind] + roundUp(parts.find(({ type }) => type === kind)?.amount ?? 0)),
});

/** What is left of a hit after a check for half. */
export const halvedHit = (hit: Hit): Hit => ({ ...hit, ...recordOf(DAMAGE_KINDS, (kind) => part(hit[kind], 2)) });

export const kindsIn = (hit: Hit): string[] => DAMAGE_KINDS.filter((kind) => hit[kind] > 0);

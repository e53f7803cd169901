import { type I18nText, i18nText, refuse, sum } from "../../../kernel/rules/index.ts";
import { part, type Stat, statName, STATS } from "./character.ts";

export const BLOCKS = ["belowCap", "atCap", "either", "halvesPure", "always"] as const;

/** An amount of each thing whose carrying is limited. */
export type Load = Record<"armor" | "hands" | "potions", number>;

export interface Armor {
  defense: number;
  /** Reflex is divided by this. With 0 the armor has no Reflex term. */
  divisor: number;
  cap: number;
}

/** What a raised shield does: its kind of effect, and the defense and speed that go with it. */
export interface Block {
  effect: (typeof BLOCKS)[number];
  defense: number;
  speed: number;
}

const reflexTerm = ({ divisor }: Armor, reflex: number): number => (divisor ? part(reflex, divisor) : 0);

export const armorDefense = (armor: Armor, reflex: number): number =>
  armor.defense + Math.min(reflexTerm(armor, reflex), armor.cap);

/** With no armor a character is not at a cap, and so is below one. */
export function blockDefense({ effect, defense }: Block, armor: Armor | undefined, reflex: number): number {
  const isAtCap = armor !== undefined && reflexTerm(armor, reflex) >= armor.cap;
  return effect === "always" || effect === (isAtCap ? "atCap" : "belowCap") ? defense : 0;
}

export const speedOf = (parts: readonly number[], isExhausted: boolean): number =>
  part(Math.max(0, sum(parts)), isExhausted ? 2 : 1);

export function requireRoom(load: Load, limits: Load, what: keyof Load, more: number): void {
  if (load[what] + more > limits[what]) refuse(`TI.Refused.Carrying.${what}`, { max: limits[what] });
}

export function requireHands(name: string, hands: number, inUse: number, hasDamagedArm: boolean): void {
  if (inUse + hands > (hasDamagedArm ? 1 : 2))
    refuse(hasDamagedArm ? "TI.Refused.damagedArm" : "TI.Refused.handsFull", { name });
}

export const unmetStats = (requires: Record<Stat, number>, stats: Record<Stat, number>): I18nText[] =>
  STATS.filter((stat) => stats[stat] < requires[stat]).map((stat) =>
    i18nText("TI.Tag.needs", { stat: statName(stat), minimum: requires[stat] }),
  );

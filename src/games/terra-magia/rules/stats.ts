import { type I18nText, i18nText } from "../../../kernel/rules/index.ts";

export const STATS = ["power", "swiftness", "endurance", "influence", "logic", "intuition"] as const;
export type Stat = (typeof STATS)[number];

export const MAX_RANK = 3;

export const BOOK_SKILLS: Record<Stat, string[]> = {
  power: ["athletics", "break", "block"],
  swiftness: ["gymnastics", "sneak", "dodge"],
  endurance: ["poise", "stamina", "mentalFortitude"],
  influence: ["persuasion", "performance", "deception"],
  logic: ["techUse", "investigation", "medicine"],
  intuition: ["awareness", "empathy", "drive"],
};

export const MOVEMENT_SKILLS = ["gymnastics", "sneak", "dodge"];

export const WILLPOWER = { stat: "endurance", skill: "mentalFortitude" } as const;

export const statName = (stat: Stat): I18nText => i18nText(`TM.Stat.${stat}`);

export const baseHp = (power: number, swiftness: number): number => power + swiftness + 3;

/** The metres that one action moves someone. The number is our ruling. */
export const BASE_SPEED = 6;
export const SIZES = ["small", "medium", "large", "huge"] as const;

/** What XP can raise, and at what price. */
import type { Bearer } from "../../../kernel/engine/index.ts";
import { ruled } from "./book.ts";
import { ATTRIBUTES, DEFENSES, SKILLS } from "./character.ts";

export const XP_RULES = { skills: "skillXp", attributes: "attributeXp", defenses: "defenseXp" } as const;

export type Growth = keyof typeof XP_RULES;

/** The stored path of everything that XP can raise. */
export const GROWTH_PATHS = [
  ...ATTRIBUTES.map((key) => `attributes.${key}.value`),
  ...DEFENSES.map((key) => `defenses.${key}.value`),
  ...SKILLS.map((key) => `skills.${key}.rank`),
];

/** The first rank costs as much as the second, since the formula would make it free. */
export const xpCost = (state: Bearer, growth: Growth, rating: number): number =>
  Math.max(1, rating) * ruled(state, XP_RULES[growth]);

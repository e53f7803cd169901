import type { Bearer, EffectRules } from "../../../kernel/engine/index.ts";
import {
  headline,
  type I18nText,
  i18nText,
  movePool,
  type Outcome,
  type Pool,
  publicLine,
  refuse,
  type TurnId,
} from "../../../kernel/rules/index.ts";

export const ATTRIBUTES = [
  "agility",
  "fortitude",
  "strength",
  "reason",
  "intuition",
  "will",
  "appearance",
  "charisma",
] as const;
export const DEFENSES = ["brace", "dodge", "skepticism"] as const;
export const SKILLS = [
  ...[
    "ranged",
    "melee",
    "unarmed",
    "spellcasting",
    "piloting",
    "gunnery",
    "larceny",
    "stealth",
    "engineering",
    "arcana",
    "history",
    "firstAid",
    "hacking",
  ],
  ...[
    "linguistics",
    "perception",
    "religion",
    "negotiation",
    "flameReading",
    "navigation",
    "investigation",
    "warfare",
    "artificing",
    "crafting",
    "athletics",
    "performance",
  ],
];
export const POOLS = ["hp", "spellPool"] as const;
export const MAX_RATING = 5;

export type Attribute = (typeof ATTRIBUTES)[number];
export type Defense = (typeof DEFENSES)[number];

/** The only pairings that are public. */
export const USUAL_ATTRIBUTE: Record<string, Attribute> = { ranged: "agility", piloting: "agility", melee: "strength" };

const XP_FACTORS = { skills: 3, attributes: 4, defenses: 5 };
export type Growth = keyof typeof XP_FACTORS;

/** The stored path of everything that XP can raise. */
export const GROWTH_PATHS = [
  ...ATTRIBUTES.map((key) => `attributes.${key}.value`),
  ...DEFENSES.map((key) => `defenses.${key}.value`),
  ...SKILLS.map((key) => `skills.${key}.rank`),
];

/** The first rank costs as much as the second, since the formula would make it free. */
export const xpCost = (growth: Growth, rating: number): number => Math.max(1, rating) * XP_FACTORS[growth];

export const ROLL_KINDS = ["dice", "difficulty", "edge", "nullifies"] as const;
export const STANDING_KINDS = ["defense", "armor", "actions"] as const;

export interface Modifier<Kind = (typeof ROLL_KINDS)[number]> {
  kind: Kind;
  value: number;
  skill: string;
  situational: boolean;
}

export interface MagitechEffect extends EffectRules {
  modifiers: (Modifier<(typeof ROLL_KINDS | typeof STANDING_KINDS)[number]> & { from: number })[];
  check: { attribute: Attribute | ""; difficulty: number };
}

export interface State extends Bearer<MagitechEffect>, Record<(typeof POOLS)[number], Pool> {
  luck: number;
  xp: number;
  attributes: Record<Attribute, { value: number }>;
  defenses: Record<Defense, { value: number }>;
  skills: Record<string, { rank: number }>;
  turn: TurnId & { spent: number };
}

export type Result = Outcome<State>;

export const poolName = (pool: (typeof POOLS)[number]): I18nText => i18nText(`MC.Actor.FIELDS.${pool}.value.label`);

export function changePool(state: State, pool: (typeof POOLS)[number], by: number): Result {
  const moved = movePool(state, pool, by, poolName(pool));
  const [wasDown, isDown] = [state, moved.state].map(({ hp }) => !hp.value);
  return wasDown === isDown
    ? moved
    : { ...moved, facts: [...moved.facts, headline(isDown ? "MC.Fact.down" : "MC.Fact.up")] };
}

export function spendLuck(state: State, use: "reroll" | "force" | "avoid" | "edge"): Result {
  if (state.luck < 1) refuse("MC.Refused.noLuck");
  return { state: { ...state, luck: state.luck - 1 }, facts: [publicLine(`MC.Fact.Luck.${use}`)] };
}

/** A Flaw is the only source of Luck. */
export function earnLuck(state: State, flaws: number): Result {
  if (!flaws) refuse("MC.Refused.noFlaw");
  return { state: { ...state, luck: state.luck + 1 }, facts: [publicLine("MC.Fact.earnsLuck")] };
}

/** Actions are counted in combat only, and running out never blocks. */
export const spendAction = (state: State, by = 1): Result => ({
  state: state.turn.combat ? { ...state, turn: { ...state.turn, spent: Math.max(0, state.turn.spent + by) } } : state,
  facts: [],
});

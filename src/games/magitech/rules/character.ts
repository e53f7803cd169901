import type { Bearer, EffectRules, ModifierRow } from "../../../kernel/engine/index.ts";
import {
  changed,
  headline,
  type I18nText,
  i18nText,
  movePool,
  type Outcome,
  type Pool,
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

/** The kinds of modifier that change a roll's pool or its DT, and all those that are about using something. */
export const POOL_KINDS = ["dice", "difficulty", "edge"] as const;
export const USE_KINDS = [...POOL_KINDS, "damage", "cost"] as const;
export const MODIFIER_KINDS = [
  ...USE_KINDS,
  "nullifies",
  "defense",
  "armor",
  "actions",
  "initiative",
  "stat",
  "maximum",
] as const;

export interface Modifier extends ModifierRow {
  kind: (typeof MODIFIER_KINDS)[number];
  skill: string;
  situational: boolean;
  /** The one defense that it changes, where it does not change them all. */
  defense?: string;
}

export const hinders = ({ kind, value, formula }: Modifier): boolean =>
  !formula &&
  kind !== "edge" &&
  kind !== "nullifies" &&
  (kind === "difficulty" || kind === "cost" ? value > 0 : value < 0);

export interface MagitechEffect extends EffectRules {
  modifiers: (Modifier & { from: number })[];
  check: { attribute: Attribute | ""; difficulty: number };
}

export interface State extends Bearer<MagitechEffect>, Record<(typeof POOLS)[number], Pool> {
  luck: number;
  xp: number;
  attributes: Record<Attribute, { value: number }>;
  defenses: Record<Defense, { value: number }>;
  skills: Record<string, { rank: number }>;
  turn: TurnId & { spent: number; gained: number };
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

export const gainActions = (state: State, count: number): Result =>
  changed(state, { turn: { ...state.turn, gained: state.turn.gained + count } });

/** Actions are counted in combat only, and running out never blocks. */
export const spendAction = (state: State, by = 1): Result => ({
  state: state.turn.combat ? { ...state, turn: { ...state.turn, spent: Math.max(0, state.turn.spent + by) } } : state,
  facts: [],
});

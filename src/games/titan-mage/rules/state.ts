import type { Bearer, Effect, EffectRules, ModifierRow } from "../../../kernel/engine/index.ts";
import {
  type I18nText,
  i18nText,
  movePool,
  type Outcome,
  type Pool,
  refuse,
  signed,
  type Text,
  type TurnId,
  type TurnMoves,
  within,
} from "../../../kernel/rules/index.ts";
import type { CLASSES, Magic, Stat } from "./character.ts";
import type { Block } from "./equipment.ts";
import { withTildes } from "./formula.ts";

const FLAGS = ["blinded", "chilled", "exhausted", "fallen", "feared", "grappled", "paralyzed"] as const;
export const LEVELLED = ["bleed", "poisoned"] as const;
export const CONDITIONS = [...FLAGS, ...LEVELLED] as const;
export const LIFE_STATES = ["up", "incapacitated", "dead"] as const;
export const LASTS = ["", "turn", "turns", "use", "spell", "combat", "open"] as const;

export type Condition = (typeof CONDITIONS)[number];

/** What ends an effect besides its time: being used once, its bearer's next major spell, or the end of a fight. */
export const ENDINGS = ["", "use", "spell", "fight"] as const;

export const MODIFIER_KINDS = [
  "defense",
  "resistance",
  "speed",
  "tiles",
  "check",
  "damage",
  "healing",
  "cost",
  "major",
  "minor",
  "stat",
  "maximum",
] as const;

/** A `formula` stands in place of the value, on a row that adds to checks, damage or healing. */
export interface Modifier extends ModifierRow {
  kind: (typeof MODIFIER_KINDS)[number];
}

/** Whatever lasts is one of these: a favor, an active rune, a potion, a raised shield, or an effect that a GM has made. */
export interface TitanEffect extends EffectRules {
  modifiers: (Modifier & { from: number })[];
  check: { stat: Stat | ""; difficulty: number };
  /** The id of the item that gave it, or of the shield that is raised. */
  origin: string;
  endsOn: (typeof ENDINGS)[number];
  /** An active rune does nothing until this much MP is paid for one use, which `perUse` then counts on. */
  rune: number | null;
  perUse: Modifier[];
  /** MP for each of its bearer's attacks, and MP that its giver pays as each of their turns starts. */
  upkeep: number;
  turnMp: number;
  /** A conjured weapon's damage. */
  weapon: string;
  /** It stops one attack or condition, and ends. */
  negates: boolean;
  block: Block | null;
  /** The ids of the two who share their damage. */
  bound: string[];
  /** The id of the enemy that is engaged. */
  engaged: string;
  /** A condition that it keeps going, and that ends with it. */
  condition: Condition | "";
}

export type Lasting = Effect<TitanEffect>;

/** `moved` is in quarters of a tile, and `moves` counts Movement actions. */
export interface Turn extends TurnId, TurnMoves {
  major: number;
  minor: number;
  /** The actions that rules have granted. */
  majorGained?: number;
  minorGained?: number;
  /** The features that have been used this turn, once for each use. */
  used: string[];
}

export interface State extends Bearer<TitanEffect> {
  hp: Pool;
  mp: Pool;
  life: { state: (typeof LIFE_STATES)[number] };
  /** 1 for a condition that has no level. */
  conditions: Record<Condition, number>;
  turn: Turn;
  /** The spells of this turn and the last. */
  casts: (TurnId & { spell: string; imprinted: boolean })[];
  stats: Record<Stat, { value: number }>;
  class: (typeof CLASSES)[number] | "";
  magic: Magic | "";
  level: number;
  shells: number;
  souls: number;
  favorsCast: number;
  /** `foughtSince` closes the last respite's card. */
  respite: { dice: number; day: number | null; foughtSince: boolean };

  /** The magic resistance that Spirited Defense has left. */
  spirited: number;

  isFoe: boolean;
  /** The actions that a boss has more of. */
  extraActions: Record<"major" | "minor", number>;
  now: number;
}

export type Result = Outcome<State>;

export const poolName = (pool: "hp" | "mp"): I18nText => i18nText(`TI.Actor.FIELDS.${pool}.value.label`);

export const changePool = (state: State, pool: "hp" | "mp", by: number): Result =>
  movePool(state, pool, by, poolName(pool));

export function verify({ hp, mp, life }: State): void {
  for (const [pool, { value, max }] of [
    ["hp", hp],
    ["mp", mp],
  ] as const)
    within(value, poolName(pool), { min: 0, max });
  if (life.state !== "up" && hp.value)
    refuse("KERNEL.Refused.changedSince", { label: i18nText("TI.Actor.FIELDS.life.label") });
}

/** The conditions that end with their sufferer's turn. */
export const BRIEF_CONDITIONS = ["blinded", "chilled"] as const;

/** "+2 defense". `amount` may be a formula. */
export function amountText(kind: Modifier["kind"], amount: number | string, name: Text = ""): I18nText {
  const value = typeof amount === "number" ? signed(amount) : `+${withTildes(amount)}`.replace("+-", "−");
  return i18nText(`TI.Modifier.Amount.${kind}`, { value, name, count: Math.abs(Number(amount)) || 0 });
}

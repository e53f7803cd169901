import {
  changed,
  type I18nText,
  i18nText,
  movePool,
  type Outcome,
  type Pool,
  publicLine,
  recordOf,
  refuse,
  type TurnId,
  within,
} from "../../../kernel/rules/index.ts";
import type { CLASSES, Magic, Stat } from "./character.ts";
import type { Block } from "./equipment.ts";

const FLAGS = ["blinded", "chilled", "exhausted", "fallen", "feared", "grappled", "paralyzed"] as const;
export const LEVELLED = ["bleed", "poisoned"] as const;
export const CONDITIONS = [...FLAGS, ...LEVELLED] as const;
export const LIFE_STATES = ["up", "incapacitated", "dead"] as const;
export const LASTS = ["", "turn", "turns", "use", "spell", "combat", "open"] as const;
export const TRICKS = ["", "negate", "reflect", "siphon", "enchant"] as const;

export type Condition = (typeof CONDITIONS)[number];

/** Something that lasts a while: a favor, an active rune, a potion, a raised shield. */
export interface Boon {
  id: string;
  name: string;
  lasts: (typeof LASTS)[number];
  turns: number;
  /** When the clock ends it, if it does. */
  until: number | null;
  /** The picture of whatever gave it. */
  img?: string;
  /** An active rune does nothing until this much MP is paid for one use. */
  rune?: number;
  defense?: number;
  resistance?: number;
  speed?: number;
  /** Formulas: added to weapon attacks, a conjured weapon's, added to a check, gained each turn, dealt to attackers. */
  damage?: string;
  weapon?: string;
  check?: string;
  mana?: string;
  thorns?: string;
  /** MP for each attack. */
  upkeep?: number;
  poison?: number;
  trick?: (typeof TRICKS)[number];
  block?: Block;
  /** The UUID of the enemy that is engaged. */
  engaged?: string;
  /** It lasts until its caster's next turn after this round, or with no caster for its `turns`. A condition that it holds ends with it. */
  holds?: { condition?: Condition; caster: string; round: number };
}

/** The counts in a turn's record that a move adds to. */
export const MOVE_COSTS = ["major", "minor", "moved", "moves"] as const;

/** A move that can be taken back, with what it added to each count. */
export interface PastMove extends Record<(typeof MOVE_COSTS)[number], number> {
  /** The place where it began. */
  from: string;
  /** The id that its card has, if it posted one. */
  card: string;
}

export interface Turn extends TurnId {
  major: number;
  minor: number;
  /** The features that have been used this turn, once for each use. */
  used: string[];
  started: boolean;
  ended: boolean;
  /** How far they have moved, in quarters of a tile, and how many Movement actions that has taken. */
  moved?: number;
  moves?: number;
  /** Their moves since this turn began, oldest first. */
  history?: PastMove[];
}

export interface State {
  hp: Pool;
  mp: Pool;
  life: { state: (typeof LIFE_STATES)[number] };
  /** 1 for a condition that has no level. */
  conditions: Record<Condition, number>;
  boons: Boon[];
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
  enGuardeUsed: boolean;
  /** The magic resistance that Spirited Defense has left. */
  spirited: number;
  /** The keys of their features. */
  features: string[];
  isFoe: boolean;
  /** The actions that a boss has more of, or that effects take away. */
  extraActions?: Record<"major" | "minor", number>;
  now: number;
}

export type Result = Outcome<State>;

export const poolName = (pool: "hp" | "mp"): I18nText => i18nText(`TI.Actor.FIELDS.${pool}.value.label`);

export const changePool = (state: State, pool: "hp" | "mp", by: number): Result =>
  movePool(state, pool, by, poolName(pool));

export function endBoons(state: State, isOver: (boon: Boon) => unknown): Result {
  const over = state.boons.filter(isOver);
  const released = over.flatMap(({ holds }) => holds?.condition ?? []);
  return changed(
    state,
    {
      boons: state.boons.filter((boon) => !isOver(boon)),
      conditions: { ...state.conditions, ...recordOf(released, () => 0) },
    },
    ...over.map(({ name }) => publicLine("TI.Fact.ends", { name })),
  );
}

/** A second casting replaces the first, and nobody blocks with two shields at once. */
export function addBoon(state: State, boon: Boon): Result {
  const isReplaced = ({ id, name, block }: Boon): boolean =>
    id === boon.id || name === boon.name || Boolean(block && boon.block);
  const boons = [...state.boons.filter((held) => !isReplaced(held)), boon];
  // A condition has a line of its own.
  return changed(
    state,
    { boons },
    ...(boon.holds?.condition ? [] : [publicLine("TI.Fact.gains", { name: boon.name })]),
  );
}

export function verify({ hp, mp, life }: State): void {
  for (const [pool, { value, max }] of [
    ["hp", hp],
    ["mp", mp],
  ] as const)
    within(value, poolName(pool), { min: 0, max });
  if (life.state !== "up" && hp.value)
    refuse("KERNEL.Refused.changedSince", { label: i18nText("TI.Actor.FIELDS.life.label") });
}

/** What Terra Magia's cards store. */
import type { Reason } from "../../../kernel/chat/index.ts";
import {
  type CardFields,
  CardModel,
  type Inflicted,
  type PlacedArea,
  type Rows,
  type TargetRow,
  withFields,
} from "../../../kernel/data/index.ts";
import {
  type ActorRef,
  choice,
  data,
  type Face,
  flag,
  integer,
  LIMITS,
  list,
  moment,
  optional,
  optionalInteger,
  records,
  storedText,
  type Text,
  text,
} from "../../../kernel/rules/index.ts";
import type { Audience } from "../../../kernel/utils/index.ts";
import type { AttackResult } from "../rules/attack.ts";
import type { Dice } from "../rules/check.ts";
import type { DamageType } from "../rules/damage.ts";
import type { AttackRoll } from "../rules/hit.ts";
import type { Modifier, Occasion } from "../rules/modifiers.ts";
import type { Ailment, Life, PoolKey } from "../rules/state.ts";

/** A check that has been rolled. */
export interface RolledCheck {
  title: Text;
  dice: Dice;
  reasons: Reason[];
  threshold: number | null;
  /** What the roller's modifiers added to the threshold. */
  shift?: number;
  /** The d20 that a reroll set aside. */
  discarded?: number;
}

export interface CheckData extends RolledCheck {
  who: ActorRef;
  /** What the check is for, when that is more than its skill. */
  heading?: Text;
  purpose?: { name: string; details: object };
  /** Whether Terra Tokens can still buy an advantage. */
  canBoost: boolean;
  /** The id of the card that it opposes. */
  opposes?: string;
}

export interface Amount {
  formula: string;
  faces: Face[];
  rerolled?: boolean;
}

/** What a target that is added later needs to know of an attack roll. */
export interface AttackOccasion {
  occasion: Occasion;
  /** The dice of the roll that came from its one target's own state. */
  openings: number;
}

/** One attacker's part of a strike. */
export interface Attack {
  who: ActorRef;
  name: string;
  attackRoll: (AttackRoll & Pick<RolledCheck, "reasons" | "discarded" | "shift"> & Partial<AttackOccasion>) | null;
  damage: (Amount & { type: DamageType | ""; doused: boolean; direct: boolean }) | null;
  healing: (Amount & { pool: PoolKey }) | null;
  ailment: { key: Ailment; severity: number } | null;
  effects?: Inflicted[];
  /** The id of the sustained spell that its effects last for. */
  casting?: string;
}

export const TARGET_ROLLS = ["defence", "save", "resist"] as const;
export type TargetRollKind = (typeof TARGET_ROLLS)[number];

export interface Row extends TargetRow {
  attack: number;
  armor: number;
  extraDice: number;
  /** The target's own rolls, each as private as its roller's mode. */
  targetRolls: Partial<Record<TargetRollKind, RolledCheck & { audience: Audience }>>;
  override: AttackResult | null;
  scale: number;
  adjust: number;
}

export interface StrikeData extends Rows<Row> {
  title: Text;
  img?: string;
  text: string;
  attacks: Attack[];
  save: { skill: string; threshold: number; negates: boolean } | null;
  boon: { modifiers: Modifier[]; rounds: number; casting: string } | null;
  cures: boolean;
  area?: PlacedArea | undefined;
}

/** A dying character as they were when their check was called for. */
export interface DyingData {
  who: ActorRef;
  life?: Life;
  odds?: Text[];
}

/** A question that the clock has raised for the GM. */
export interface VigilData {
  about: "sleep" | "vigor";
  who: ActorRef[];
  answered: boolean;
  /** The stretch of time that raised it. */
  from?: number;
  to?: number;
}

const CHECK_FIELDS: CardFields<CheckData> = {
  who: data(),
  title: storedText(),
  heading: optional(storedText()),
  dice: data(),
  reasons: records(),
  threshold: optionalInteger(-LIMITS.money, LIMITS.money),
  shift: optional(integer(-LIMITS.money, LIMITS.money, 0)),
  discarded: optional(integer(-LIMITS.money, LIMITS.money, 0)),
  purpose: optional(data()),
  canBoost: flag(),
  opposes: optional(text()),
};

const STRIKE_FIELDS: CardFields<StrikeData> = {
  title: storedText(),
  img: optional(text()),
  text: text(),
  attacks: records(),
  rows: records(),
  single: optional(flag()),
  save: data(),
  boon: data(),
  cures: flag(),
  area: optional(data()),
};

const DYING_FIELDS: CardFields<DyingData> = { who: data(), life: optional(data()), odds: optional(list(storedText())) };

const VIGIL_FIELDS: CardFields<VigilData> = {
  about: choice(["sleep", "vigor"], "TM.Vigil"),
  who: records(),
  answered: flag(),
  from: optional(moment()),
  to: optional(moment()),
};

export class CheckCardModel extends withFields(CardModel, CHECK_FIELDS) {}
export class StrikeCardModel extends withFields(CardModel, STRIKE_FIELDS) {}
export class DyingCardModel extends withFields(CardModel, DYING_FIELDS) {}
export class VigilCardModel extends withFields(CardModel, VIGIL_FIELDS) {}

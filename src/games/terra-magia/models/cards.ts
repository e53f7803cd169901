/** What Terra Magia's cards store. */
import type { Who } from "../../../kernel/models/card-model.ts";
import type { Audience } from "../../../kernel/outcomes/audience.ts";
import type { Rows, TargetRow } from "../../../kernel/outcomes/rows.ts";
import type { Reason } from "../../../kernel/outcomes/views.ts";
import type { Face } from "../../../kernel/rules/formula.ts";
import type { Text } from "../../../kernel/rules/text.ts";
import type { AttackResult } from "../rules/attack.ts";
import type { Dice } from "../rules/check.ts";
import type { DamageType } from "../rules/damage.ts";
import type { Modifier } from "../rules/modifiers.ts";
import type { Ailment, PoolKey } from "../rules/state.ts";
import type { Aim } from "../rules/strike.ts";

/** A check that has been rolled. */
export interface Thrown {
  title: Text;
  dice: Dice;
  reasons: Reason[];
  threshold: number | null;
  /** The d20 that a reroll set aside. */
  discarded?: number;
}

export interface CheckData extends Thrown {
  who: Who;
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

/** One attacker's part of a strike. */
export interface Blow {
  who: Who;
  name: string;
  aim: (Aim & Pick<Thrown, "reasons" | "discarded">) | null;
  damage: (Amount & { type: DamageType | ""; doused: boolean; direct: boolean }) | null;
  healing: (Amount & { pool: PoolKey }) | null;
  ailment: { key: Ailment; severity: number } | null;
}

export const ANSWERS = ["defence", "save", "resist"] as const;
export type Answer = (typeof ANSWERS)[number];

export interface Row extends TargetRow {
  blow: number;
  armor: number;
  extraDice: number;
  /** The target's own rolls, each as private as its roller's mode. */
  answers: Partial<Record<Answer, Thrown & { audience: Audience }>>;
  override: AttackResult | null;
  scale: number;
  adjust: number;
}

export interface StrikeData extends Rows<Row> {
  title: Text;
  img: string | null;
  text: string;
  blows: Blow[];
  save: { skill: string; threshold: number; negates: boolean } | null;
  boon: { modifiers: Modifier[]; rounds: number; casting: string } | null;
  cures: boolean;
}

export interface DyingData {
  who: Who;
}

/** A question that the clock has raised for the GM. */
export interface VigilData {
  about: "sleep" | "vigor";
  who: Who[];
  answered: boolean;
}

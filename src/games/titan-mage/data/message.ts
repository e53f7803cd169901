/** What Titan Mage's cards store. */
import type { ActorRef } from "../../../kernel/models/card-model.ts";
import type { Rows, TargetRow } from "../../../kernel/outcomes/rows.ts";
import type { Reason } from "../../../kernel/outcomes/views.ts";
import type { Face } from "../../../kernel/rules/formula.ts";
import type { Text } from "../../../kernel/rules/text.ts";
import type { Mode } from "../rules/damage.ts";
import type { Boon, Condition } from "../rules/state.ts";
import type { Effect } from "./effect.ts";

export interface CheckData {
  who: ActorRef;
  title: Text;
  total: number;
  faces: Face[];
  reasons: Reason[];
  difficulty: number | null;
}

/** One attack, or one throw of a spell's damage. */
export interface Blow {
  mode: Mode;
  dice: string;
  faces: Face[];
  flat: number;
  /** The d20s, the Presence that they must not exceed, and what each critical one multiplies by. */
  crit: { faces: number[]; presence: number; each: number } | null;
}

export interface Row extends TargetRow {
  /** A Mercenary with Distracted Strike has this target engaged. */
  distracted: boolean;
  /** The ids of the target's runes that it has paid for against this card. */
  runes: string[];
  /** The one blow that is aimed at this target, where they do not all land on it. */
  blow?: number;
  /** MP that Magic Osmosis shares. Such a row gets nothing else. */
  mana?: number;
}

export interface DeedData extends Rows<Row> {
  /** Null for a hazard. */
  who: ActorRef | null;
  title: Text;
  img: string | null;
  text: string;
  blows: Blow[];
  /** The features that can still reroll something here. */
  rerolls: string[];
  gate: { sides: number; face: number; passed: boolean } | null;
  healing: number | null;
  /** `round` is the caster's, where the condition lasts until their next turn. */
  condition: { key: Condition; level: number; round?: number } | null;
  special: Effect["special"];
  boon: Boon | null;
}

export interface RespiteData {
  day: number;
  /** `face` is a die that has been rolled and not yet given to a pool. */
  rows: { who: ActorRef; face: number | null }[];
}

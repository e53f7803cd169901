/** What Titan Mage's cards store. */
import type { Reason } from "../../../kernel/chat/views.ts";
import { type CardFields, CardModel } from "../../../kernel/data/card-model.ts";
import type { Rows, TargetRow } from "../../../kernel/data/message.ts";
import { withFields } from "../../../kernel/models/fields.ts";
import type { Face } from "../../../kernel/rules/formula.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import {
  choice,
  data,
  flag,
  list,
  optional,
  optionalWhole,
  records,
  storedText,
  text,
  whole,
} from "../../../kernel/rules/spec.ts";
import type { ActorRef, Text } from "../../../kernel/rules/text.ts";
import { type Effect, SPECIALS } from "../models/effect.ts";
import type { Mode } from "../rules/damage.ts";
import type { Boon, Condition } from "../rules/state.ts";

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
  /** The id of a rune of the target's, once for each hit of this card that it has paid for. */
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
  img?: string;
  /** Where it reaches several targets, but not any number. */
  mostTargets?: number;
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
  /** The day on which it ended. */
  day: number;
  /** `face` is a die that has been rolled and not yet given to a pool. */
  rows: { who: ActorRef; face: number | null }[];
}

const CHECK_FIELDS: CardFields<CheckData> = {
  who: data(),
  title: storedText(),
  total: whole(-LIMITS.total, LIMITS.total, 0),
  faces: records(),
  reasons: records(),
  difficulty: optionalWhole(0, LIMITS.stat),
};

const DEED_FIELDS: CardFields<DeedData> = {
  who: data(),
  title: storedText(),
  img: optional(text()),
  text: text(),
  blows: records(),
  rows: records(),
  single: optional(flag()),
  mostTargets: optional(whole(1, LIMITS.targets)),
  rerolls: list(text()),
  gate: data(),
  healing: optionalWhole(0, LIMITS.total),
  condition: data(),
  special: choice(SPECIALS, "TI.Special"),
  boon: data(),
};

const RESPITE_FIELDS: CardFields<RespiteData> = { day: whole(-LIMITS.total, LIMITS.total, 0), rows: records() };

export class CheckCardModel extends withFields(CardModel, CHECK_FIELDS) {}
export class DeedCardModel extends withFields(CardModel, DEED_FIELDS) {}
export class RespiteCardModel extends withFields(CardModel, RESPITE_FIELDS) {}

/** What Titan Mage's cards store. */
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
  optional,
  optionalInteger,
  records,
  storedText,
  type Text,
  text,
} from "../../../kernel/rules/index.ts";
import type { Mode } from "../rules/damage.ts";
import type { Boon, Condition } from "../rules/state.ts";
import { type Effect, type Save, SPECIALS } from "./item/effect.ts";

export interface CheckData {
  who: ActorRef;
  title: Text;
  total: number;
  faces: Face[];
  reasons: Reason[];
  difficulty: number | null;
  /** The id of the effect that it was rolled to end. */
  shakesOff?: string;
}

/** One attack, or one throw of a spell's damage. */
export interface Attack {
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
  attack?: number;
  /** MP that Magic Osmosis shares. Such a row gets nothing else. */
  mana?: number;
}

export interface UseData extends Rows<Row> {
  /** Null for a hazard. */
  who: ActorRef | null;
  title: Text;
  img?: string;
  /** Where it reaches several targets, but not any number. */
  mostTargets?: number;
  text: string;
  attacks: Attack[];
  /** The features that can still reroll something here. */
  rerolls: string[];
  gate: { sides: number; face: number; passed: boolean } | null;
  healing: number | null;
  /** `round` is the caster's, where the condition lasts until their next turn, and `turns` are the target's. */
  condition: { key: Condition; level: number; round?: number; turns?: number } | null;
  save?: Save;
  inflicts?: Inflicted[];
  area?: PlacedArea | undefined;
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
  total: integer(-LIMITS.total, LIMITS.total, 0),
  faces: records(),
  reasons: records(),
  difficulty: optionalInteger(0, LIMITS.stat),
  shakesOff: optional(text()),
};

const USE_FIELDS: CardFields<UseData> = {
  who: data(),
  title: storedText(),
  img: optional(text()),
  text: text(),
  attacks: records(),
  rows: records(),
  single: optional(flag()),
  mostTargets: optional(integer(1, LIMITS.targets)),
  rerolls: list(text()),
  gate: data(),
  healing: optionalInteger(0, LIMITS.total),
  condition: data(),
  save: optional(data()),
  inflicts: records(),
  area: optional(data()),
  special: choice(SPECIALS, "TI.Special"),
  boon: data(),
};

const RESPITE_FIELDS: CardFields<RespiteData> = { day: integer(-LIMITS.total, LIMITS.total, 0), rows: records() };

export class CheckCardModel extends withFields(CardModel, CHECK_FIELDS) {}
export class UseCardModel extends withFields(CardModel, USE_FIELDS) {}
export class RespiteCardModel extends withFields(CardModel, RESPITE_FIELDS) {}

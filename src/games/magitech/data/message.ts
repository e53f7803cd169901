/** What the cards of The Magitech Chronicles store. */
import type { Reason } from "../../../kernel/chat/views.ts";
import { type CardFields, CardModel } from "../../../kernel/data/card-model.ts";
import type { TargetRow } from "../../../kernel/data/message.ts";
import { withFields } from "../../../kernel/models/fields.ts";
import { tally } from "../../../kernel/models/shared-fields.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import {
  choice,
  data,
  flag,
  list,
  optionalWhole,
  records,
  storedText,
  text,
  whole,
} from "../../../kernel/rules/spec.ts";
import type { ActorRef, Text } from "../../../kernel/rules/text.ts";
import type { Deed } from "../models/items.ts";
import { type Defense, DEFENSES } from "../rules/character.ts";
import type { Throw } from "../rules/pool.ts";

export interface Row extends TargetRow {
  defense: number | null;
  armor: number;
  /** The target has an ability that nullifies the attacker's Edge. */
  nullifies: boolean;
  waived: boolean;
  avoided: boolean;
}

export interface RollData extends Throw {
  who: ActorRef;
  title: Text;
  reasons: Reason[];
  skill: string;
  favor: number;
  shortfall: number;
  /** The DT that was named, which stands in place of any target's defense, and what modifiers add to either. */
  difficulty: number | null;
  shift: number;
  damage: number | null;
  defense: Defense | "";
  effects: Deed["effects"];
  rows: Row[];
}

export interface FlawData {
  who: ActorRef;
  name: string;
}

const ROLL_FIELDS: CardFields<RollData> = {
  who: data(),
  title: storedText(),
  faces: list(whole(1, 6)),
  mastery: flag(),
  edge: flag(),
  reasons: records(),
  skill: text(),
  favor: tally(),
  shortfall: tally(),
  difficulty: optionalWhole(0, LIMITS.stat),
  shift: whole(-LIMITS.total, LIMITS.total, 0),
  damage: optionalWhole(0, LIMITS.total),
  defense: choice(["", ...DEFENSES], "MC.Defense"),
  effects: records(),
  rows: records(),
};

const FLAW_FIELDS: CardFields<FlawData> = { who: data(), name: text() };

export class RollCardModel extends withFields(CardModel, ROLL_FIELDS) {}
export class FlawCardModel extends withFields(CardModel, FLAW_FIELDS) {}

/** What the cards of The Magitech Chronicles store. */
import type { Reason } from "../../../kernel/chat/index.ts";
import {
  type CardFields,
  CardModel,
  type Inflicted,
  type PlacedArea,
  tally,
  type TargetRow,
  withFields,
} from "../../../kernel/data/index.ts";
import {
  type ActorRef,
  choice,
  data,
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
import { type Defense, DEFENSES } from "../rules/character.ts";
import type { RolledPool } from "../rules/pool.ts";
import type { RollableModel } from "./item.ts";

export interface Row extends TargetRow {
  defense: number | null;
  armor: number;
  /** The target has an ability that nullifies the attacker's Edge. */
  nullifies: boolean;
  waived: boolean;
  avoided: boolean;
}

export interface RollData extends RolledPool {
  who: ActorRef;
  title: Text;
  /** The picture of the item that was used. */
  img?: string;
  reasons: Reason[];
  skill: string;
  favor: number;
  shortfall: number;
  /** The DT that was named, which stands in place of any target's defense, and what modifiers add to either. */
  difficulty: number | null;
  shift: number;
  damage: number | null;
  defense: Defense | "";
  effects: RollableModel["effects"];
  rows: Row[];
  inflicts?: Inflicted[];
  area?: PlacedArea | undefined;
  /** The id of the effect that it was rolled to end. */
  shakesOff?: string;
  /** The UUID of the actor that a success summons. */
  summons?: string;
}

export interface FlawData {
  who: ActorRef;
  name: string;
}

const ROLL_FIELDS: CardFields<RollData> = {
  who: data(),
  title: storedText(),
  img: optional(text()),
  faces: list(integer(1, 6)),
  mastery: flag(),
  edge: flag(),
  reasons: records(),
  skill: text(),
  favor: tally(),
  shortfall: tally(),
  difficulty: optionalInteger(0, LIMITS.stat),
  shift: integer(-LIMITS.total, LIMITS.total, 0),
  damage: optionalInteger(0, LIMITS.total),
  defense: choice(["", ...DEFENSES], "MC.Defense"),
  effects: records(),
  rows: records(),
  inflicts: records(),
  area: optional(data()),
  shakesOff: optional(text()),
  summons: optional(text()),
};

const FLAW_FIELDS: CardFields<FlawData> = { who: data(), name: text() };

export class RollCardModel extends withFields(CardModel, ROLL_FIELDS) {}
export class FlawCardModel extends withFields(CardModel, FLAW_FIELDS) {}

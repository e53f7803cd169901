/** What the cards of The Magitech Chronicles store. */
import {
  actorRefField,
  inflictedField,
  reasonsField,
  ROW_FIELDS,
  tally,
  useCardFields,
} from "../../../kernel/data/index.ts";
import {
  type ActorRef,
  choice,
  data,
  type FieldsOf,
  flag,
  group,
  integer,
  LIMITS,
  list,
  nullable,
  number,
  optional,
  optionalInteger,
  text,
} from "../../../kernel/rules/index.ts";
import { DEFENSES } from "../rules/character.ts";
import type { RollData, Row } from "../rules/outcome.ts";

export interface FlawData {
  who: ActorRef;
  name: string;
}

export const ROLL_FIELDS: FieldsOf<RollData> = {
  ...useCardFields<Row>({
    ...ROW_FIELDS,
    defense: nullable(number()),
    armor: number(),
    nullifies: flag(),
    guards: optional(reasonsField()),
    waived: flag(),
    avoided: flag(),
  }),
  who: actorRefField(),
  faces: list(integer(1, 6)),
  mastery: flag(),
  edge: flag(),
  nullified: optional(flag()),
  exceptions: optional(data()),
  reasons: reasonsField(),
  skill: text(),
  favor: tally(),
  shortfall: tally(),
  difficulty: optionalInteger(0, LIMITS.stat),
  shift: number(),
  damage: optionalInteger(0, LIMITS.total),
  defense: choice(["", ...DEFENSES], "MC.Defense"),
  effects: list(group({ extra: number(), text: text() })),
  inflicts: inflictedField(),
  shakesOff: optional(text()),
  summons: optional(text()),
  answersFailure: optional(flag()),
};

export const FLAW_FIELDS: FieldsOf<FlawData> = { who: actorRefField(), name: text() };

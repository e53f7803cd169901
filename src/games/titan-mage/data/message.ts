/** What Titan Mage's cards store. */
import {
  actorRefField,
  facesField,
  inflictedField,
  reasonsField,
  ROW_FIELDS,
  useCardFields,
} from "../../../kernel/data/index.ts";
import {
  type ActorRef,
  choice,
  type Face,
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
  type Reason,
  shape,
  storedText,
  type Text,
  text,
  word,
} from "../../../kernel/rules/index.ts";
import { MOST_RESPITE_SIDES } from "../rules/book.ts";
import type { Reroll } from "../rules/features.ts";
import type { Condition } from "../rules/state.ts";
import { type Attack, type Row, type Save, SPECIALS, type UseData } from "../rules/use-card.ts";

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

export interface RespiteData {
  /** The day on which it ended. */
  day: number;
  /** `face` is a die that has been rolled and not yet given to a pool. */
  rows: { who: ActorRef; face: number | null }[];
}

export const CHECK_FIELDS: FieldsOf<CheckData> = {
  who: actorRefField(),
  title: storedText(),
  total: number(),
  faces: facesField(),
  reasons: reasonsField(),
  difficulty: optionalInteger(0, LIMITS.stat),
  shakesOff: optional(text()),
};

export const USE_CARD_FIELDS: FieldsOf<UseData> = {
  ...useCardFields<Row>({
    ...ROW_FIELDS,
    distracted: flag(),
    runes: list(text()),
    attack: optional(number()),
    mana: optional(number()),
  }),
  who: nullable(actorRefField()),
  users: optional(list(actorRefField())),
  text: text(),
  attacks: list(
    shape<Attack>({
      mode: word(),
      dice: text(),
      faces: facesField(),
      flat: number(),
      crit: nullable(group({ faces: list(number()), presence: number(), each: number() })),
      piercing: optional(number()),
      reasons: optional(reasonsField()),
    }),
  ),
  mostTargets: optional(integer(1, LIMITS.targets)),
  rerolls: list(word<Reroll>()),
  gate: nullable(group({ sides: number(), face: number(), passed: flag() })),
  healing: optionalInteger(0, LIMITS.total),
  healsUser: optional(flag()),
  condition: nullable(group({ key: word<Condition>(), level: number() })),
  save: optional(shape<Save>({ stat: word(), difficulty: number(), halves: flag() })),
  inflicts: inflictedField(),
  special: choice(SPECIALS, "TI.Special"),
};

export const RESPITE_FIELDS: FieldsOf<RespiteData> = {
  day: number(),
  rows: list(group({ who: actorRefField(), face: optionalInteger(1, MOST_RESPITE_SIDES) })),
};

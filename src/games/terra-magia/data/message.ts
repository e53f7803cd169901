/** What Terra Magia's cards store. */
import {
  actorRefField,
  audienceField,
  facesField,
  inflictedField,
  reasonsField,
  ROW_FIELDS,
  useCardFields,
} from "../../../kernel/data/index.ts";
import {
  type ActorRef,
  choice,
  data,
  type FieldsOf,
  flag,
  group,
  LIMITS,
  list,
  nullable,
  number,
  optional,
  optionalInteger,
  recordOf,
  shape,
  type Spec,
  storedText,
  type Text,
  text,
  word,
} from "../../../kernel/rules/index.ts";
import {
  type Amount,
  type Attack,
  type AttackData,
  type RolledAttack,
  type Row,
  TARGET_ROLLS,
  type TargetRoll,
} from "../rules/attack-card.ts";
import type { CheckDice } from "../rules/check.ts";
import { type Edge, PROPERTY_FIELDS } from "../rules/matchup.ts";
import type { Occasion, RollUse } from "../rules/modifiers.ts";
import type { RolledCheck } from "../rules/plan.ts";
import type { Ailment, Life } from "../rules/state.ts";
import { lifeField } from "./actor/creature.ts";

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

/** A dying character as they were when their check was called for. */
export interface DyingData {
  who: ActorRef;
  life?: Life;
  odds?: Text[];
}

/** A question that the clock has raised for the GM. */
export interface ClockQuestion {
  about: "sleep" | "vigor";
  who: ActorRef[];
  answered: boolean;
  /** The stretch of time that raised it. */
  from?: number;
  to?: number;
}

const diceField = (): Spec<CheckDice> =>
  shape<CheckDice>({ d20: number(), d4s: list(number()), net: number(), bonus: number() });

const rolledCheckFields = (): FieldsOf<RolledCheck> => ({
  title: storedText(),
  dice: diceField(),
  reasons: reasonsField(),
  threshold: optionalInteger(-LIMITS.money, LIMITS.money),
  shift: optional(number()),
  discarded: optional(number()),
});

export const CHECK_FIELDS: FieldsOf<CheckData> = {
  ...rolledCheckFields(),
  who: actorRefField(),
  heading: optional(storedText()),
  purpose: optional(group({ name: text(), details: data<object>() })),
  canBoost: flag(),
  opposes: optional(text()),
};

const AMOUNT_FIELDS: FieldsOf<Amount> = {
  formula: text(),
  faces: facesField(),
  rerolled: optional(flag()),
  reasons: optional(reasonsField()),
};

const attackField = (): Spec<Attack> =>
  shape<Attack>({
    who: actorRefField(),
    name: text(),
    properties: group(PROPERTY_FIELDS),
    attackRoll: nullable(
      shape<RolledAttack>({
        kind: word(),
        dice: diceField(),
        base: number(),
        penetration: number(),
        reasons: reasonsField(),
        shift: optional(number()),
        discarded: optional(number()),
        occasion: optional(shape<Occasion>({ stat: word(), skill: text(), uses: list(word<RollUse>()) })),
        openings: optional(number()),
      }),
    ),
    damage: nullable(
      shape<NonNullable<Attack["damage"]>>({ ...AMOUNT_FIELDS, type: word(), doused: flag(), direct: flag() }),
    ),
    healing: nullable(
      shape<NonNullable<Attack["healing"]>>({ ...AMOUNT_FIELDS, pool: word(), toUser: optional(flag()) }),
    ),
    ailment: nullable(group({ key: word<Ailment>(), severity: number() })),
    effects: inflictedField(),
    glance: optional(data()),
    casting: optional(text()),
  });

const targetRollField = (): Spec<TargetRoll> =>
  optional(shape<TargetRoll>({ ...rolledCheckFields(), audience: audienceField() }));

export const ATTACK_CARD_FIELDS: FieldsOf<AttackData> = {
  ...useCardFields<Row>({
    ...ROW_FIELDS,
    attack: number(),
    armor: number(),
    extraDice: number(),
    bonus: optional(number()),
    edges: optional(list(shape<Edge>({ name: storedText(), amount: storedText(), isSecret: optional(flag()) }))),
    targetRolls: group(recordOf(TARGET_ROLLS, targetRollField)),
    override: nullable(word()),
    scale: number(),
    adjust: number(),
    injury: optional(text()),
  }),
  text: text(),
  attacks: list(attackField()),
  save: nullable(group({ skill: text(), threshold: number(), negates: flag() })),
  cures: flag(),
};

export const DYING_FIELDS: FieldsOf<DyingData> = {
  who: actorRefField(),
  life: optional(lifeField() as Spec<Life>),
  odds: list(storedText()),
};

export const QUESTION_FIELDS: FieldsOf<ClockQuestion> = {
  about: choice(["sleep", "vigor"], "TM.Vigil"),
  who: list(actorRefField()),
  answered: flag(),
  from: optional(number()),
  to: optional(number()),
};

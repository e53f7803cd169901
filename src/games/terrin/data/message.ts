/** What Terrin's cards store. */
import { actorRefField, audienceField } from "../../../kernel/data/index.ts";
import {
  type ActorRef,
  type Audience,
  choice,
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
  shape,
  type Spec,
  storedText,
  type Text,
  text,
} from "../../../kernel/rules/index.ts";
import { type Action, ACTIONS } from "../rules/fate.ts";
import type { Slot } from "../rules/state.ts";
import type { Aspect } from "./actor/character.ts";

/** One character's roll in an exchange. */
export interface Side {
  who: ActorRef;
  title: Text;
  faces: number[];
  bonuses: { name: Text; value: number }[];
  empowered: boolean;
  audience: Audience;
}

/** What a roll is for, beyond its action. */
export type Purpose =
  | { kind: "plain" }
  | { kind: "aspect"; name: Text; key: string }
  | { kind: "brew"; name: string }
  | { kind: "prepare"; ritual: string; name: string }
  | { kind: "treat"; patient: ActorRef; slot: Slot }
  | { kind: "learn"; name: string };

export interface Exchange {
  heading: Text;
  action: Action;
  purpose: Purpose;
  actor: Side;
  /** Passive opposition, which counts until someone rolls against it, and what invokes have added to it. */
  difficulty: number | null;
  raised: number;
  target: ActorRef | null;
  defender: Side | null;
  /** The passive opposition that stands under a roll which a player chose to make against it. */
  floor?: number;
  /** The keys of the aspects that have been paid for on the roll, and on what opposes it. */
  paid: string[];
  paidAgainst: string[];
  /** The aspects whose free invokes were spent. */
  invoked: Aspect[];
  resolved: boolean;
  /** The shifts that the target has yet to absorb. */
  hit: number;
}

export interface Compel {
  who: ActorRef;
  aspect: Text;
  text: string;
  answered: boolean;
}

const rating = (): Spec<number> => integer(-LIMITS.pool, LIMITS.pool, 0);

const sideField = (): Spec<Side> =>
  shape<Side>({
    who: actorRefField(),
    title: storedText(),
    faces: list(number()),
    bonuses: list(group({ name: storedText(), value: number() })),
    empowered: flag(),
    audience: audienceField(),
  });

/** Each kind of purpose has only some of these. */
const purposeField = (): Spec<Purpose> =>
  group({
    kind: text(),
    name: optional(storedText()),
    key: optional(text()),
    ritual: optional(text()),
    patient: optional(actorRefField()),
    slot: optional(text()),
  }) as Spec as Spec<Purpose>;

export const EXCHANGE_FIELDS: FieldsOf<Exchange> = {
  heading: storedText(),
  action: choice(ACTIONS, "TE.Action"),
  purpose: purposeField(),
  actor: sideField(),
  difficulty: optionalInteger(-LIMITS.stat, LIMITS.stat),
  raised: rating(),
  target: nullable(actorRefField()),
  defender: nullable(sideField()),
  floor: optional(rating()),
  paid: list(text()),
  paidAgainst: list(text()),
  invoked: list(shape<Aspect>({ key: text(), name: storedText(), owner: text() })),
  resolved: flag(),
  hit: rating(),
};

export const COMPEL_FIELDS: FieldsOf<Compel> = {
  who: actorRefField(),
  aspect: storedText(),
  text: text(),
  answered: flag(),
};

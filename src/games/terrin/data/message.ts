/** What Terrin's cards store. */
import { type CardFields, CardModel, withFields } from "../../../kernel/data/index.ts";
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
  type Spec,
  storedText,
  type Text,
  text,
} from "../../../kernel/rules/index.ts";
import type { Audience } from "../../../kernel/utils/index.ts";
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

const EXCHANGE_FIELDS: CardFields<Exchange> = {
  heading: storedText(),
  action: choice(ACTIONS, "TE.Action"),
  purpose: data(),
  actor: data(),
  difficulty: optionalInteger(-LIMITS.stat, LIMITS.stat),
  raised: rating(),
  target: data(),
  defender: data(),
  floor: optional(rating()),
  paid: list(text()),
  paidAgainst: list(text()),
  invoked: records(),
  resolved: flag(),
  hit: rating(),
};

const COMPEL_FIELDS: CardFields<Compel> = { who: data(), aspect: storedText(), text: text(), answered: flag() };

export class ExchangeCardModel extends withFields(CardModel, EXCHANGE_FIELDS) {}
export class CompelCardModel extends withFields(CardModel, COMPEL_FIELDS) {}

/** What Terrin's cards store. */
import type { ActorRef } from "../../../kernel/models/card-model.ts";
import type { Audience } from "../../../kernel/outcomes/audience.ts";
import type { Text } from "../../../kernel/rules/text.ts";
import type { Action } from "../rules/fate.ts";
import type { Slot } from "../rules/state.ts";
import type { Aspect } from "./persona.ts";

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
export type Aim =
  | { kind: "plain" }
  | { kind: "aspect"; name: Text; key: string }
  | { kind: "brew"; name: string }
  | { kind: "prepare"; ritual: string; name: string }
  | { kind: "treat"; patient: ActorRef; slot: Slot }
  | { kind: "learn"; name: string };

export interface Exchange {
  heading: Text;
  action: Action;
  aim: Aim;
  actor: Side;
  /** Passive opposition, which counts until someone rolls against it, and what invokes have added to it. */
  difficulty: number | null;
  raised: number;
  target: ActorRef | null;
  defender: Side | null;
  /** The keys of the aspects that have been paid for, and the aspects whose free invokes were spent. */
  paid: string[];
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

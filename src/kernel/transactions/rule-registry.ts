import type { ActorModel, PlainOf, Target } from "../data/index.ts";
import type { CreatureRules } from "../engine/index.ts";
import type { Fact, Rule, Text } from "../rules/index.ts";
import type { StateOf, Transaction } from "./transaction.ts";

/** An actor's state on either side of a rule or a plain update. */
export interface Transition<State = object> {
  before: State;
  after: State;
}

/** What a number that is typed into a pool means. */
export interface PoolRules<Model extends ActorModel = ActorModel, Pool extends string = string> {
  /** The public action that "-5" or "+5" stands for in this pool, where it is damage or healing. */
  asAction?(model: Model, pool: Pool, by: number): Promise<unknown> | undefined;
  move(pool: Pool, by: number): Rule<StateOf<Model>>;
  set(pool: Pool, value: number): Rule<StateOf<Model>>;
}

/** Which question on which card an attack answers. */
export interface GrantedAttack {
  card: ChatMessage;
  key: string;
}

export interface GameRules<Model extends ActorModel = ActorModel> {
  pools?: PoolRules<Model>;
  /** What the engine is told of its creatures, in a game that runs on it. */
  engine?: CreatureRules<PlainOf<Model>>;
  /** Makes an attack that a trigger has granted, with the weapon that has the rule or else the first in hand. */
  attack?(attacker: Model, item: string, target: Target<Model>, granted: GrantedAttack): Promise<unknown>;
  /** The class of a roll that the engine asks for, by its kind. */
  rolls?: Record<string, new (formula: string, data: never, options: never) => Roll>;
  /** The title and lines of the card for a plain update that changed what the rules govern. */
  describeUpdate?(change: Transition<StateOf<Model>>): { title: Text; facts: Fact[] };
  /** An undo has changed some of the game's actors. It brings whatever is derived from them into line. */
  afterUndo?(transaction: Transaction): void;
  /** How many scenes have ended, in a game that is played in scenes. Nothing, unless the world plays it. */
  scenesEnded?(): number | undefined;
}

const rulesByType = new Map<string, GameRules>();

export function addGameRules(actorTypes: string[], rules: GameRules): void {
  for (const type of actorTypes) rulesByType.set(type, rules);
}

export const rulesOf = ({ parent }: ActorModel): GameRules => rulesByType.get(parent.type) ?? {};

export const scenesEnded = (): number | undefined =>
  [...rulesByType.values()].map((rules) => rules.scenesEnded?.()).find((count) => count !== undefined);

import type { ActorModel } from "../data/index.ts";
import type { Fact, Rule, Text } from "../rules/index.ts";
import type { DocumentChanges } from "./document-changes.ts";
import type { StateOf, Transaction } from "./transaction.ts";

/** An actor's state on either side of a rule or a plain update. */
export interface Transition<State = object> {
  before: State;
  after: State;
  /** What the rule was meant to do, if it says. */
  intent?: object | undefined;
}

/** What a number that is typed into a pool means. */
export interface PoolRules<Model extends ActorModel = ActorModel, Pool extends string = string> {
  /** The public action that "-5" or "+5" stands for in this pool, where it is damage or healing. */
  asAction?(model: Model, pool: Pool, by: number): Promise<unknown> | undefined;
  move(pool: Pool, by: number): Rule<StateOf<Model>>;
  set(pool: Pool, value: number): Rule<StateOf<Model>>;
}

export interface GameRules<Model extends ActorModel = ActorModel> {
  pools?: PoolRules<Model>;
  /** Adds what follows from a change, such as the roll for an injury. */
  addConsequences?(transaction: Transaction, model: Model, change: Transition<StateOf<Model>>): Promise<void>;
  /** Follows every change of state at once, whichever rule made it. */
  afterChange?(transaction: Transaction, model: Model, change: Transition<StateOf<Model>>): void;
  /** Writes the parts of a state that are stored as the actor's items. The state's own records undo them. */
  storeAsItems?(documents: DocumentChanges, model: Model, change: Transition<StateOf<Model>>): void;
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

/** What the kernel asks of a game's rules, and the one way to apply a rule with all that follows from it. */
import type { ActorModel } from "../data/index.ts";
import type { Fact, Rule, Text } from "../rules/index.ts";
import { actorRef, requireOwner } from "../utils/index.ts";
import { type Draft, report, type StateOf, type Transaction } from "./transaction.ts";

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
  /** The title and lines of the card for a plain update that changed what the rules govern. */
  describeUpdate?(change: Transition<StateOf<Model>>): { title: Text; facts: Fact[] };
  /** An undo has changed some of the game's actors. It brings whatever is derived from them into line. */
  afterUndo?(transaction: Transaction): void;
}

const rulesByType = new Map<string, GameRules>();

export function addGameRules(actorTypes: string[], rules: GameRules): void {
  for (const type of actorTypes) rulesByType.set(type, rules);
}

export const rulesOf = ({ parent }: ActorModel): GameRules => rulesByType.get(parent.type) ?? {};

/** Applies a rule, and whatever the actor's game makes follow from it. */
export async function applyRule<Model extends ActorModel>(
  transaction: Transaction,
  model: Model,
  rule: Rule<StateOf<Model>>,
): Promise<void> {
  const before = transaction.state(model);
  transaction.apply(model, rule);
  const change = { before, after: transaction.state(model), intent: rule.intent };
  await rulesOf(model).addConsequences?.(transaction, model, change);
}

/** One rule on one of the requester's actors, and the card that reports it. */
export async function applyRuleAndPost<Model extends ActorModel>(
  transaction: Transaction,
  model: Model,
  title: Text,
  icon: string,
  rule: Rule<StateOf<Model>>,
  tint?: string,
): Promise<Draft> {
  requireOwner(model.parent, transaction.user);
  await applyRule(transaction, model, rule);
  return report(title, icon, { speaker: actorRef(model.parent), data: { title, icon, tint } });
}

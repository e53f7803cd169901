/** What the kernel asks of a game's rules, and the one way to apply a rule with all that follows from it. */
import type { ActorModel } from "../data/index.ts";
import type { Rule, Text } from "../rules/index.ts";
import { type Draft, report, rulesOf, type StateOf, type Transaction } from "../transactions/index.ts";
import { actorRef, requireOwner } from "../utils/index.ts";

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

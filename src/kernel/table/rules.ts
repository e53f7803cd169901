import type { ActorModel } from "../data/index.ts";
import { type Bearer, type Cause, change, type Creature } from "../engine/index.ts";
import type { Rule, Text } from "../rules/index.ts";
import { type Draft, report, rulesOf, type StateOf, type Transaction } from "../transactions/index.ts";
import { actorRef, requireOwner } from "../utils/index.ts";
import { play } from "./world.ts";

/** Applies a rule, with all that the actor's game makes follow from it. */
export async function applyRule<Model extends ActorModel>(
  transaction: Transaction,
  model: Model,
  rule: Rule<StateOf<Model>>,
  cause?: Pick<Cause<Creature>, "isByHand">,
): Promise<void> {
  if (!rulesOf(model).engine) return transaction.apply(model, rule);
  await play<ActorModel, unknown>(transaction, model, (world, target) =>
    change(world, target, rule as unknown as Rule<Bearer>, cause),
  );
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

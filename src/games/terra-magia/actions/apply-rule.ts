import { itemFromPack, packId } from "../../../kernel/documents/packs.ts";
import type { ItemData } from "../../../kernel/documents/writes.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { type ActorRef, news, type Rule, type Text } from "../../../kernel/rules/text.ts";
import { type Draft, report, type Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef, requireActor } from "../../../kernel/utils/actor-ref.ts";
import { requireOwner } from "../../../kernel/utils/permissions.ts";
import { type Being, beingOf } from "../models/being.ts";
import { canAct } from "../rules/ailments.ts";
import { injuryFor, injuryIsDue, type InjuryKey } from "../rules/injury.ts";
import { intend } from "../rules/intents.ts";
import type { State } from "../rules/state.ts";
import { type Action, spendAction } from "../rules/turn.ts";

export const beingAt = (who: ActorRef): Being => beingOf(requireActor(who));

export const bookInjury = (key: InjuryKey): Promise<ItemData> => itemFromPack("injuries", packId(key));

export async function rollInjury(transaction: Transaction, being: Being): Promise<void> {
  transaction.markConsequence(being);
  const face = await transaction.rollDie(being, 8);
  const key = injuryFor(face);
  const injury = key && (await bookInjury(key));
  if (injury) transaction.createItem(being, injury);
  transaction.tell(
    being,
    news(injury ? "TM.Fact.injured" : "TM.Fact.unhurt", { roll: face, name: injury?.name ?? "" }),
  );
}

/** Applies a rule, and rolls for an injury if that brought the character back from deep enough. */
export async function applyRule(transaction: Transaction, being: Being, rule: Rule<State>): Promise<void> {
  const { life } = transaction.state(being);
  transaction.apply(being, rule);
  if (injuryIsDue(life, transaction.state(being).life)) await rollInjury(transaction, being);
}

/** One rule on one of the requester's actors, and the card that reports it. */
export async function applyRuleAndReport(
  transaction: Transaction,
  being: Being,
  title: Text,
  icon: string,
  rule: Rule<State>,
): Promise<Draft> {
  requireOwner(being.parent, transaction.user);
  await applyRule(transaction, being, rule);
  return report(title, icon, { speaker: actorRef(being.parent) });
}

/** Spends actions. With Bleeding that is a hit too, which an undo must be able to work again. */
export function takeAction(transaction: Transaction, being: Being, action: Action | "", count = 1): void {
  const { turn, ailments } = transaction.state(being);
  const bleeds = action && turn.combat && ailments.bleeding;
  transaction.apply(
    being,
    bleeds ? intend({ kind: "action", action, count, turn }) : (state) => spendAction(state, action, count),
  );
}

export function requireAble(being: Being): void {
  if (!canAct(being.state())) refuse("TM.Refused.cannotAct", { name: actorRef(being.parent) });
}

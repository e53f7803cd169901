/** What the buttons that spend Terra Tokens share. */
import type { Press } from "../../../kernel/chat/card-kind.ts";
import { requireUnlapsed } from "../../../kernel/chat/chances.ts";
import { type ActorRef, phrase, type Text } from "../../../kernel/rules/text.ts";
import type { Transaction } from "../../../kernel/transactions/transaction.ts";
import { requireOwner } from "../../../kernel/utils/permissions.ts";
import { beingAt } from "../actions/apply-rule.ts";
import { spendTokens } from "../rules/tokens.ts";

/** Refuses unless the presser can spend this many of a roller's tokens on their roll on this card. */
export function requireTokens(press: Press<unknown>, who: ActorRef, cost: number): void {
  const being = beingAt(who);
  requireOwner(being.parent, press.user);
  requireUnlapsed(press, who);
  spendTokens(being.state(), cost);
}

export const payTokens = (transaction: Transaction, who: ActorRef, cost: number): void =>
  transaction.apply(beingAt(who), (state) => spendTokens(state, cost));

export const rerollLabel = (cost: number): Text => phrase("TM.Tokens.reroll", { cost });

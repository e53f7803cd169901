/** What the buttons that spend Terra Tokens share. */
import type { Who } from "../../../kernel/models/card-model.ts";
import type { Ledger } from "../../../kernel/outcomes/ledger.ts";
import { requireOwner } from "../../../kernel/outcomes/who.ts";
import { phrase, type Text } from "../../../kernel/rules/text.ts";
import { beingAt } from "../actions/settle.ts";
import { spendTokens } from "../rules/tokens.ts";

export function requireTokens(who: Who, cost: number, user: User): void {
  const being = beingAt(who);
  requireOwner(being.parent, user);
  spendTokens(being.state(), cost);
}

export const payTokens = (ledger: Ledger, who: Who, cost: number): void =>
  ledger.apply(beingAt(who), (state) => spendTokens(state, cost));

export const rerollLabel = (cost: number): Text => phrase("TM.Tokens.reroll", { cost });

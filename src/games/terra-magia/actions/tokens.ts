import { changeCount } from "../../../kernel/features/trade/trade.ts";
import { named } from "../../../kernel/language.ts";
import { oneLine, readChoice, readWhole, readWholeOr } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { listOf } from "../../../kernel/rules/values.ts";
import { distinct } from "../../../kernel/table/selection.ts";
import { macroAction } from "../../../kernel/transactions/actions.ts";
import { report } from "../../../kernel/transactions/transaction.ts";
import { requireGM } from "../../../kernel/utils/permissions.ts";
import { beingOf } from "../models/being.ts";
import * as rules from "../rules/tokens.ts";
import { applyRuleAndReport } from "./apply-rule.ts";

export const TOKEN_RANGE = { min: 1, max: LIMITS.stat };
const TOKENS = phrase("TM.Field.tokens");

export const awardTokens = macroAction("awardTokens", (transaction, actors: unknown, amount?: unknown) => {
  requireGM(transaction.user);
  const beings = distinct(listOf(actors).map(beingOf));
  if (!beings.length) refuse("KERNEL.Refused.nobodyChosen");
  for (const being of beings) changeCount(transaction, being, readWholeOr(1, amount, TOKENS, TOKEN_RANGE), "tokens");
  return report(TOKENS, "gem");
});

/** For what only the story decides: a flashback, or a fact at the GM's price. */
export const spendTokens = macroAction("spendTokens", (transaction, actor: unknown, cost: unknown, reason?: unknown) =>
  applyRuleAndReport(transaction, beingOf(actor), oneLine(reason) || TOKENS, "gem", (state) =>
    rules.spendTokens(state, readWhole(cost, TOKENS, TOKEN_RANGE)),
  ),
);

export const rescue = macroAction("rescue", (transaction, actor: unknown, wanted: unknown) => {
  const kind = readChoice(wanted, TOKENS, named(rules.RESCUES, "TM.Rescue"));
  return applyRuleAndReport(transaction, beingOf(actor), TOKENS, "gem", (state) => rules.rescue(state, kind));
});

import { i18nText, LIMITS, refuse } from "../../../kernel/rules/index.ts";
import { applyRuleAndPost } from "../../../kernel/table/index.ts";
import { changeCount, definePublicAction, report } from "../../../kernel/transactions/index.ts";
import { requireGM } from "../../../kernel/utils/index.ts";
import type { CreatureModel } from "../data/actor/creature.ts";
import * as rules from "../rules/tokens.ts";

export const TOKEN_RANGE = { min: 1, max: LIMITS.stat };
const TOKENS = i18nText("TM.Actor.FIELDS.tokens.label");

export const awardTokens = definePublicAction(
  "awardTokens",
  (transaction, creatures: CreatureModel[], amount: number) => {
    requireGM(transaction.user);

    if (!creatures.length) refuse("KERNEL.Refused.nobodyChosen");
    for (const creature of creatures) changeCount(transaction, creature, amount, "tokens");
    return report(TOKENS, "gem");
  },
);

/** For what only the story decides: a flashback, or a fact at the GM's price. */
export const spendTokens = definePublicAction(
  "spendTokens",
  (transaction, creature: CreatureModel, cost: number, reason: string) =>
    applyRuleAndPost(transaction, creature, reason || TOKENS, "gem", (state) => rules.spendTokens(state, cost)),
);

export const rescue = definePublicAction("rescue", (transaction, creature: CreatureModel, kind: rules.Rescue) =>
  applyRuleAndPost(transaction, creature, TOKENS, "gem", (state) => rules.rescue(state, kind)),
);

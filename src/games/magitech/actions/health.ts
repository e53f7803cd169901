import { i18nText } from "../../../kernel/rules/index.ts";
import { applyRuleAndPost } from "../../../kernel/table/index.ts";
import { definePublicAction, type PoolRules } from "../../../kernel/transactions/index.ts";
import type { MagitechActorModel } from "../data/actor.ts";
import type { POOLS } from "../rules/character.ts";
import { type Amounts, hitPastArmor, ruleFor } from "../rules/intents.ts";

export const damage = definePublicAction(
  "magitechDamage",
  (transaction, creature: MagitechActorModel, amount: number) => {
    const rule = hitPastArmor(amount);
    return applyRuleAndPost(transaction, creature, i18nText("MC.Item.FIELDS.damage.label"), "burst", rule, "harm");
  },
);

export const heal = definePublicAction("magitechHeal", (transaction, creature: MagitechActorModel, amounts: Amounts) =>
  applyRuleAndPost(
    transaction,
    creature,
    i18nText("MC.Sheet.healing"),
    "heart",
    ruleFor({ kind: "move", amounts }),
    "healing",
  ),
);

export const pools: PoolRules<MagitechActorModel, (typeof POOLS)[number]> = {
  move: (pool, by) => ruleFor({ kind: "move", amounts: { [pool]: by } }),
  set: (pool, value) => ruleFor({ kind: "set", amounts: { [pool]: value } }),
};

import { i18nText } from "../../../kernel/rules/index.ts";
import { applyRule, applyRuleAndPost } from "../../../kernel/table/index.ts";
import { definePublicAction, type PoolRules, type Transaction } from "../../../kernel/transactions/index.ts";
import { creatureOf, type MagitechActorModel } from "../data/actor.ts";
import type { POOLS } from "../rules/character.ts";
import { type Intent, ruleFor } from "../rules/intents.ts";

export const damage = definePublicAction(
  "magitechDamage",
  (transaction, creature: MagitechActorModel, amount: number) => {
    const rule = ruleFor({ kind: "move", amounts: { hp: -amount } });
    return applyRuleAndPost(transaction, creature, i18nText("MC.Item.FIELDS.damage.label"), "burst", rule, "harm");
  },
);

export const heal = definePublicAction(
  "magitechHeal",
  (transaction, creature: MagitechActorModel, amounts: Intent["amounts"]) =>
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

/** An effect's damage goes past armor, since it is on its bearer already. */
export const tick = (transaction: Transaction, actor: Actor, kind: string, amount: number): Promise<void> =>
  applyRule(
    transaction,
    creatureOf(actor),
    ruleFor({ kind: "move", amounts: kind === "damage" ? { hp: -amount } : { [kind]: amount } }),
  );

import { plain } from "../../../kernel/data/index.ts";
import { type Fact, i18nText, recordOf, same, type Text } from "../../../kernel/rules/index.ts";
import { applyRuleAndPost } from "../../../kernel/table/index.ts";
import { definePublicAction, type PoolRules, type Transition } from "../../../kernel/transactions/index.ts";
import type { CreatureModel } from "../data/actor/creature.ts";
import { reconcile } from "../data/actor/plain-update.ts";
import type { DamageType } from "../rules/damage-types.ts";
import { plainHit, ruleFor } from "../rules/intents.ts";
import { type PoolKey, POOLS, type State } from "../rules/state.ts";

export const damage = definePublicAction(
  "damage",
  (
    transaction,
    creature: CreatureModel,
    rolled: number,
    { type, direct }: { type: DamageType | ""; direct: boolean },
  ) => {
    const rule = plainHit(plain(creature), rolled, type, direct);
    return applyRuleAndPost(transaction, creature, i18nText("TM.Strike.damage"), "burst", rule, type || "harm");
  },
);

export const heal = definePublicAction(
  "heal",
  (transaction, creature: CreatureModel, amounts: Partial<Record<PoolKey, number>>) =>
    applyRuleAndPost(
      transaction,
      creature,
      i18nText("TM.Strike.healing"),
      "heart",
      ruleFor({ kind: "heal", amounts }),
      "healing",
    ),
);

/** "-5" in VP is a hit that spills into HP, and in HP it is direct. */
export const pools: PoolRules<CreatureModel, PoolKey> = {
  asAction(creature, pool, by) {
    if (by > 0) return heal(creature, { [pool]: by });
    return pool === "mp" ? undefined : damage(creature, -by, { type: "", direct: pool === "hp" });
  },
  move: (pool, by) => ruleFor({ kind: "heal", amounts: { [pool]: by } }),
  set: (pool, value) => ruleFor({ kind: "set", amounts: { [pool]: value } }),
};

/** The card for a plain update: what its pools and ailments did, or else that it set the life state. */
export function describeUpdate({ before, after }: Transition<State>): { title: Text; facts: Fact[] } {
  const byPools = reconcile(before, { ...recordOf(POOLS, (pool) => after[pool]), ailments: after.ailments });
  const { state, stage } = byPools.state.life;
  const followsFromPools = state === after.life.state && stage === after.life.stage;
  return {
    title: i18nText(same(before.life, after.life) ? "TM.Sheet.unconscious" : `TM.Life.${after.life.state}`),
    facts: (followsFromPools ? byPools : reconcile(before, after)).facts,
  };
}

import { type Fact, i18nText, LIMITS, readChoice, type Text } from "../../../kernel/rules/index.ts";
import { applyRuleAndPost } from "../../../kernel/table/index.ts";
import { definePublicAction, type PoolRules, report, type Transition } from "../../../kernel/transactions/index.ts";
import { actorRef, localizedChoices, requireGM } from "../../../kernel/utils/index.ts";
import type { TitanActorModel } from "../data/actor/creature.ts";
import { guardOf } from "../data/actor/figures.ts";
import { type DAMAGE_KINDS, hitOf } from "../rules/damage.ts";
import { conditionName, setHp } from "../rules/health.ts";
import { ruleFor } from "../rules/intents.ts";
import { type Condition, CONDITIONS, type State } from "../rules/state.ts";
import { applyAndHarvest } from "./consequences.ts";

export const AMOUNTS = { min: 0, max: LIMITS.pool };

export const readCondition = (raw: unknown): Condition =>
  readChoice(raw, i18nText("TI.Item.FIELDS.condition.label"), localizedChoices(CONDITIONS, "TI.Condition"));

export const damage = definePublicAction(
  "titanDamage",
  (transaction, creature: TitanActorModel, amount: number, { kind }: { kind: (typeof DAMAGE_KINDS)[number] }) => {
    const hit = hitOf(kind, amount, 0);
    const rule = ruleFor({ kind: "hit", hit, guard: guardOf(creature), isAttack: false });
    return applyRuleAndPost(transaction, creature, i18nText("TI.Item.FIELDS.damage.label"), "burst", rule, kind);
  },
);

export const heal = definePublicAction(
  "titanHeal",
  (transaction, creature: TitanActorModel, amounts: { hp?: number; mp?: number }) => {
    const rule = ruleFor({ kind: "heal", ...amounts });
    return applyRuleAndPost(transaction, creature, i18nText("TI.Item.FIELDS.healing.label"), "heart", rule, "healing");
  },
);

/** Level 0 ends the condition. */
export const condition = definePublicAction(
  "titanCondition",
  (transaction, creature: TitanActorModel, key: Condition, level: number) => {
    const rule = ruleFor({ kind: "condition", condition: key, level });
    return applyRuleAndPost(transaction, creature, conditionName(key), "disease", rule, "harm");
  },
);

/** Setting the state by hand does not roll a wound. */
export const setLife = definePublicAction(
  "titanSetLife",
  (transaction, creature: TitanActorModel, life: State["life"]["state"]) => {
    requireGM(transaction.user);
    applyAndHarvest(transaction, creature, ruleFor({ kind: "life", life }));
    return report(i18nText(`TI.Life.${life}`), "hand", { speaker: actorRef(creature.parent) });
  },
);

/** A signed number in HP is pure damage or healing. */
export const pools: PoolRules<TitanActorModel, "hp" | "mp"> = {
  asAction(creature, pool, by) {
    if (pool === "mp") return undefined;
    return by < 0 ? damage(creature, -by, { kind: "pure" }) : heal(creature, { hp: by });
  },
  move: (_pool, by) => ruleFor({ kind: "mana", by }),
  set: (pool, value) => ruleFor({ kind: "set", pool, value }),
};

export const describeUpdate = ({ before, after }: Transition<State>): { title: Text; facts: Fact[] } => ({
  title: i18nText(`TI.Life.${after.life.state}`),
  facts: setHp(before, after.hp.value).facts,
});

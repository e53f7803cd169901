import { copyFor, plain } from "../../../kernel/data/index.ts";
import { type Fact, headline, i18nText, LIMITS, readChoice, type Text } from "../../../kernel/rules/index.ts";
import { applyRule, applyRuleAndPost, play } from "../../../kernel/table/index.ts";
import { definePublicAction, type PoolRules, report, type Transition } from "../../../kernel/transactions/index.ts";
import { actorRef, localizedChoices, requireGM, requireOwner } from "../../../kernel/utils/index.ts";
import type { TitanActorModel } from "../data/actor/creature.ts";
import type { WoundModel } from "../data/item/items.ts";
import type { DAMAGE_KINDS } from "../rules/damage.ts";
import { inflictWound, rollWound } from "../rules/engine.ts";
import { conditionName, setHp } from "../rules/health.ts";
import { plainHit, ruleFor } from "../rules/intents.ts";
import { type Condition, CONDITIONS, type State } from "../rules/state.ts";

export const AMOUNTS = { min: 0, max: LIMITS.pool };

export const readCondition = (raw: unknown): Condition =>
  readChoice(raw, i18nText("TI.Item.FIELDS.condition.label"), localizedChoices(CONDITIONS, "TI.Condition"));

export const damage = definePublicAction(
  "titanDamage",
  (transaction, creature: TitanActorModel, amount: number, { kind }: { kind: (typeof DAMAGE_KINDS)[number] }) => {
    const rule = plainHit(plain(creature), kind, amount);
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

/** Inflicts the wound that is given, or rolls for one. */
export const wound = definePublicAction(
  "titanWound",
  async (transaction, creature: TitanActorModel, item?: WoundModel) => {
    requireOwner(creature.parent, transaction.user);
    await play(transaction, creature, (world, target) => {
      if (!item) return rollWound(world, target);
      const copy = copyFor(transaction.user, item, creature.parent);
      world.addFacts(target, headline("TI.Fact.wounded", { name: item.name }));
      inflictWound(world, target, creature.plainItem(item), () => transaction.createItem(creature, copy));
    });
    return report(i18nText("TYPES.Item.titanWound"), "user-injured", { speaker: actorRef(creature.parent) });
  },
);

/** Setting the state by hand does not roll a wound. */
export const setLife = definePublicAction(
  "titanSetLife",
  async (transaction, creature: TitanActorModel, life: State["life"]["state"]) => {
    requireGM(transaction.user);
    await applyRule(transaction, creature, ruleFor({ kind: "life", life }), { isByHand: true });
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

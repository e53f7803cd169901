import { readFlag, readOptions, readSomeOptions, readWhole, readWholeOr } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { type Fact, phrase } from "../../../kernel/rules/text.ts";
import { recordOf, same } from "../../../kernel/rules/values.ts";
import { defineAction, macroAction } from "../../../kernel/transactions/actions.ts";
import { type Draft, report, type Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { type Being, beingOf } from "../models/being.ts";
import { damageText } from "../models/describe.ts";
import { reconcile } from "../models/plain-update.ts";
import { damageDealt } from "../rules/damage.ts";
import { injuryIsDue } from "../rules/injury.ts";
import { intend } from "../rules/intents.ts";
import { type PoolKey, poolName, POOLS, type State } from "../rules/state.ts";
import { applyRuleAndReport, rollInjury } from "./apply-rule.ts";
import { AMOUNT_RANGE, readDamageType } from "./inputs.ts";

export const damage = macroAction("damage", (transaction, actor: unknown, raw: unknown, options?: unknown) => {
  const being = beingOf(actor);
  const given = readOptions(options, ["type", "direct"]);
  const rolled = readWhole(raw, phrase("TM.ItemField.damage"), AMOUNT_RANGE);
  const type = readDamageType(given.type);
  const direct = readFlag(given.direct, phrase("TM.Strike.direct"));
  // A bare number has no type, so nothing resists it.
  const { amount, facts } = damageDealt(rolled, type ? being.susceptibilityTo(type) : {});
  transaction.tell(being, phrase("TM.Fact.takes", { damage: damageText(amount, type) }), ...facts);
  return applyRuleAndReport(
    transaction,
    being,
    phrase("TM.Strike.damage"),
    "burst",
    intend({ kind: "hit", amount, direct }),
  );
});

export const heal = macroAction("heal", (transaction, actor: unknown, options?: unknown) => {
  const given = readSomeOptions(options, POOLS);
  const amounts = recordOf(POOLS, (pool) => readWholeOr(0, given[pool], poolName(pool), AMOUNT_RANGE));
  return applyRuleAndReport(
    transaction,
    beingOf(actor),
    phrase("TM.Strike.healing"),
    "heart",
    intend({ kind: "heal", amounts }),
  );
});

const spendMp = defineAction("terraMagia.spendMp", (transaction, being: Being, by: number) =>
  applyRuleAndReport(
    transaction,
    being,
    poolName("mp"),
    "wand-sparkles",
    intend({ kind: "heal", amounts: { mp: by } }),
  ),
);

const setPool = defineAction("terraMagia.setPool", (transaction, being: Being, pool: PoolKey, value: number) => {
  const { value: held, max } = being[pool];
  if (held === max && value > max) refuse("TM.Refused.aboveMaximum", { label: poolName(pool), max });
  if (value === held) return undefined;
  return applyRuleAndReport(
    transaction,
    being,
    poolName(pool),
    "pen",
    intend({ kind: "set", amounts: { [pool]: value } }),
  );
});

/** A signed entry on VP is a hit that spills into HP, and on HP it is direct. A bare number sets the pool. */
export async function editPool(being: Being, pool: PoolKey, raw: number, isDelta: boolean): Promise<unknown> {
  const value = readWhole(raw, poolName(pool), { min: -LIMITS.pool, max: LIMITS.pool });
  if (value < 0) return pool === "mp" ? spendMp(being, value) : damage(being.parent, -value, { direct: pool === "hp" });
  return isDelta ? value && heal(being.parent, { [pool]: value }) : setPool(being, pool, value);
}

/** The lines for a plain update: what its pools and ailments did, or else that it set the life state. */
function retell(before: State, after: State): Fact[] {
  const byPools = reconcile(before, { ...recordOf(POOLS, (pool) => after[pool]), ailments: after.ailments });
  const { state, stage } = byPools.state.life;
  return (state === after.life.state && stage === after.life.stage ? byPools : reconcile(before, after)).facts;
}

/** A plain update has changed the life state or ended a spell. Its injury and its card follow here. */
export async function afterPlainUpdate(
  transaction: Transaction,
  being: Being,
  before: State,
  after: State,
): Promise<Draft> {
  transaction.tell(being, ...retell(before, after));
  if (injuryIsDue(before.life, after.life)) await rollInjury(transaction, being);
  const title = same(before.life, after.life) ? "TM.Sheet.unconscious" : `TM.Life.${after.life.state}`;
  return report(phrase(title), "heart-pulse", { speaker: actorRef(being.parent) });
}

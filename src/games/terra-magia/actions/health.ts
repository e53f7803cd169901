import { action } from "../../../kernel/hooks.ts";
import { current } from "../../../kernel/models/model.ts";
import { report, transact } from "../../../kernel/outcomes/cards.ts";
import type { Ledger } from "../../../kernel/outcomes/ledger.ts";
import { requireOwner, whoIs } from "../../../kernel/outcomes/who.ts";
import { readFlag, readOptions, readSomeOptions, readWhole, readWholeOr } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { recordOf } from "../../../kernel/rules/values.ts";
import { type Being, beingOf } from "../models/being.ts";
import { damageText } from "../models/describe.ts";
import { reconcile } from "../models/plain-update.ts";
import { damageDealt, heal as restore, setPools, takeDamage } from "../rules/damage.ts";
import { changePool, type PoolKey, poolName, POOLS, type State } from "../rules/state.ts";
import { AMOUNT_RANGE, readDamageType } from "./inputs.ts";
import { enact, rollInjuryIfDue } from "./settle.ts";

export const damage = action("damage", (actor: unknown, raw: unknown, options?: unknown) => {
  const being = beingOf(actor);
  const given = readOptions(options, ["type", "direct"]);
  const [rolled, type, direct] = [
    readWhole(raw, phrase("TM.ItemField.damage"), AMOUNT_RANGE),
    readDamageType(given.type),
    readFlag(given.direct, phrase("TM.Strike.direct")),
  ];
  return enact(being, phrase("TM.Strike.damage"), "burst", (state) => {
    // A bare number has no type, so nothing resists it.
    const { amount, facts } = damageDealt(rolled, type ? being.susceptibilityTo(type) : {});
    const taken = takeDamage(state, amount, { direct });
    return {
      state: taken.state,
      facts: [phrase("TM.Fact.takes", { damage: damageText(amount, type) }), ...facts, ...taken.facts],
    };
  });
});

export const heal = action("heal", (actor: unknown, options?: unknown) => {
  const given = readSomeOptions(options, POOLS);
  const amounts = recordOf(POOLS, (pool) => readWholeOr(0, given[pool], poolName(pool), AMOUNT_RANGE));
  return enact(beingOf(actor), phrase("TM.Strike.healing"), "heart", (state) => restore(state, amounts));
});

/** A signed entry on VP is a hit that spills into HP, and on HP it is direct. A bare number sets the pool. */
export async function editPool(being: Being, pool: PoolKey, raw: number, isDelta: boolean): Promise<unknown> {
  const value = readWhole(raw, poolName(pool), { min: -LIMITS.pool, max: LIMITS.pool });
  if (value < 0 && pool === "mp")
    return enact(being, poolName(pool), "wand-sparkles", (state) => changePool(state, pool, value));
  if (value < 0) return damage(being.parent, -value, { direct: pool === "hp" });
  if (isDelta) return value && heal(being.parent, { [pool]: value });
  if (Math.min(value, being[pool].max) === being[pool].value)
    return (
      value > being[pool].max && refuse("TM.Refused.aboveMaximum", { label: poolName(pool), max: being[pool].max })
    );
  return enact(being, poolName(pool), "pen", (state) => setPools(state, { [pool]: value }));
}

function retell(ledger: Ledger, being: Being, before: State): void {
  const after = current(being).state();
  const byPools = reconcile(
    before,
    recordOf(POOLS, (pool) => after[pool]),
  );
  const { facts } =
    byPools.state.life.state === after.life.state && byPools.state.life.stage === after.life.stage
      ? byPools
      : reconcile(before, after);
  ledger.recall(being, {
    ...before,
    now: after.now,
    ...recordOf(POOLS, (pool) => ({ ...after[pool], value: before[pool].value })),
  });
  ledger.tell(being, ...facts);
}

/** A plain update has changed the life state. Its dice, its injury and its card follow here. */
export function afterPlainUpdate(being: Being, before: State): Promise<ChatMessage> {
  requireOwner(being.parent);
  return transact(async (ledger) => {
    retell(ledger, being, before);
    await rollInjuryIfDue(ledger, being, before.life);
    return report(phrase(`TM.Life.${being.life.state}`), "heart-pulse", { speaker: whoIs(being.parent) });
  });
}

/** A condition may name an effect by its UUID. The engine knows effects by key, so that is looked up as rules are read. */
import { type ItemRules, keyOfName, type RuleCondition } from "../engine/index.ts";
import { isRecord, slug } from "../rules/index.ts";
import { documentAt } from "../utils/index.ts";

/** A UUID has dots in it, and a key has none. */
function keyAt(value: string): string {
  const found = value.includes(".") ? documentAt(value) : undefined;
  return isRecord(found) && typeof found.name === "string"
    ? keyOfName(found as { name: string })
    : slug(value) || value;
}

const keyed = (conditions: readonly RuleCondition[]): RuleCondition[] =>
  conditions.map((one) => (one.test === "has" || one.test === "lacks" ? { ...one, value: keyAt(one.value) } : one));

export function withEffectKeys<Rules extends Partial<ItemRules>>(rules: Rules): Rules {
  const { modifiers = [], triggers = [] } = rules;
  if (!triggers.length && !modifiers.some((row) => row.if?.length)) return rules;
  return {
    ...rules,
    modifiers: modifiers.map((row) => ({ ...row, if: keyed(row.if ?? []) })),
    triggers: triggers.map((trigger) => ({
      ...trigger,
      if: keyed(trigger.if),
      then: trigger.then.map((row) => (row.do === "endEffect" ? { ...row, effect: keyAt(row.effect) } : row)),
    })),
  };
}

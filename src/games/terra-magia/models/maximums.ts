import { evaluate, parseFormula, roundUp } from "../../../kernel/rules/formula.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { Refusal, tried } from "../../../kernel/rules/refusal.ts";
import { phrase, type Text } from "../../../kernel/rules/text.ts";
import { clamp, recordOf, sum, valueAt } from "../../../kernel/rules/values.ts";
import type { PoolKey } from "../rules/state.ts";
import { baseHp, STATS } from "../rules/stats.ts";
import type { Being } from "./being.ts";
import { mpFormula, POOL_WORDS, vpFormula } from "./settings.ts";

interface Part {
  name: Text;
  value: number;
}

/** Formulas read the stored stats, since a temporary change to a stat leaves the maximums alone. */
function baseOf(being: Being, pool: PoolKey): Part | undefined {
  const { base } = being[pool];
  if (base !== null) return { name: phrase("TM.Maximum.typed"), value: base };
  const stats = recordOf(STATS, (stat) => Number(valueAt(being.stored, `stats.${stat}.value`)));
  if (pool === "hp") return { name: phrase("TM.Maximum.hp"), value: baseHp(stats.power, stats.swiftness) };
  const formula = (pool === "vp" ? vpFormula : mpFormula).get();
  const value = formula
    ? tried(() => roundUp(evaluate(parseFormula(formula, POOL_WORDS), { ...stats, level: being.level })))
    : undefined;
  return value === undefined || value instanceof Refusal ? undefined : { name: formula, value };
}

export function maximumOf(being: Being, pool: PoolKey): { total: number; parts: Part[]; isUnset: boolean } {
  const { gained, bonus, sacrificed } = being[pool];
  const base = baseOf(being, pool);
  const changes = [
    { name: phrase("TM.Maximum.gained"), value: gained },
    { name: phrase("KERNEL.Sheet.effects"), value: bonus },
    { name: phrase("TM.Maximum.sacrificed"), value: -sacrificed },
  ];
  const parts = [...(base ? [base] : []), ...changes.filter(({ value }) => value)];
  return {
    total: clamp(sum(parts.map(({ value }) => value)), pool === "hp" ? 1 : 0, LIMITS.pool),
    parts,
    isUnset: !base,
  };
}

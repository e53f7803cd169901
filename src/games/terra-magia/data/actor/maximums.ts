import {
  catchRefusal,
  clamp,
  evaluate,
  i18nText,
  LIMITS,
  parseFormula,
  recordOf,
  Refusal,
  roundUp,
  sum,
  type Text,
  valueAt,
} from "../../../../kernel/rules/index.ts";
import type { PoolKey } from "../../rules/state.ts";
import { baseHp, STATS } from "../../rules/stats.ts";
import { mpFormula, POOL_NAMES, vpFormula } from "../settings.ts";
import type { CreatureModel } from "./creature.ts";

interface Part {
  name: Text;
  value: number;
}

/** Formulas read the stored stats, since a temporary change to a stat leaves the maximums alone. */
function baseOf(creature: CreatureModel, pool: PoolKey): Part | undefined {
  const { base } = creature[pool];
  if (base !== null) return { name: i18nText("TM.Maximum.typed"), value: base };
  const stats = recordOf(STATS, (stat) => Number(valueAt(creature.stored, `stats.${stat}.value`)));
  if (pool === "hp") return { name: i18nText("TM.Maximum.hp"), value: baseHp(stats.power, stats.swiftness) };
  const formula = (pool === "vp" ? vpFormula : mpFormula).get();
  const value = formula
    ? catchRefusal(() => roundUp(evaluate(parseFormula(formula, POOL_NAMES), { ...stats, level: creature.level })))
    : undefined;
  return value === undefined || value instanceof Refusal ? undefined : { name: formula, value };
}

export function maximumOf(creature: CreatureModel, pool: PoolKey): { total: number; parts: Part[]; isUnset: boolean } {
  const { gained, bonus, sacrificed } = creature[pool];
  const base = baseOf(creature, pool);
  const changes = [
    { name: i18nText("TM.Maximum.gained"), value: gained },
    { name: i18nText("KERNEL.Sheet.effects"), value: bonus },
    { name: i18nText("TM.Maximum.sacrificed"), value: -sacrificed },
  ];
  const parts = [...(base ? [base] : []), ...changes.filter(({ value }) => value)];
  return {
    total: clamp(sum(parts.map(({ value }) => value)), pool === "hp" ? 1 : 0, LIMITS.pool),
    parts,
    isUnset: !base,
  };
}

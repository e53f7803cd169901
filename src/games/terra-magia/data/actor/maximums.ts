import {
  boundedMaximum,
  catchRefusal,
  evaluate,
  i18nText,
  parseFormula,
  recordOf,
  roundUp,
  sum,
  type Text,
} from "../../../../kernel/rules/index.ts";
import type { Maximums } from "../../rules/growth.ts";
import { type PoolKey, POOLS } from "../../rules/state.ts";
import { baseHp, type Stat } from "../../rules/stats.ts";
import { POOL_NAMES } from "../../rules/usage.ts";
import { POOL_FORMULAS } from "../settings.ts";

interface Part {
  name: Text;
  value: number;
}

/** What is stored of a creature's pools. */
interface PoolsOwner extends Record<
  PoolKey,
  { base: number | null; bonus: number; gained: number; sacrificed: number }
> {
  storedStats: Record<Stat, number>;
  level: number;
  /** What their items' modifiers add. */
  raisesOf(pool: PoolKey): Part[];
}

/** What a maximum follows from. */
interface Basis {
  stats: Record<Stat, number>;
  level: number;
  gained: number;
}

/** Formulas read the stored stats, since a temporary change to a stat leaves the maximums alone. */
function baseOf(creature: PoolsOwner, pool: PoolKey, { stats, level }: Basis): Part | undefined {
  const { base } = creature[pool];
  if (base !== null) return { name: i18nText("TM.Maximum.typed"), value: base };
  const formula = POOL_FORMULAS[pool].get();
  const value = formula
    ? catchRefusal(() => roundUp(evaluate(parseFormula(formula, POOL_NAMES), { ...stats, level })))
    : undefined;
  if (typeof value === "number") return { name: formula, value };
  return pool === "hp" ? { name: i18nText("TM.Maximum.hp"), value: baseHp(stats.power, stats.swiftness) } : undefined;
}

export function maximumOf(
  creature: PoolsOwner,
  pool: PoolKey,
  basis: Basis = { stats: creature.storedStats, level: creature.level, gained: creature[pool].gained },
): { total: number; parts: Part[]; isUnset: boolean } {
  const { bonus, sacrificed } = creature[pool];
  const [base, { gained }] = [baseOf(creature, pool, basis), basis];
  const changes = [
    { name: i18nText("TM.Maximum.gained"), value: gained },
    { name: i18nText("KERNEL.Sheet.effects"), value: bonus },
    ...creature.raisesOf(pool),
    { name: i18nText("TM.Maximum.sacrificed"), value: -sacrificed },
  ];
  const parts = [...(base ? [base] : []), ...changes.filter(({ value }) => value)];
  return {
    total: boundedMaximum(pool, sum(parts.map(({ value }) => value))),
    parts,
    isUnset: !base,
  };
}

export const maximumsOf =
  (creature: PoolsOwner): Maximums =>
  (stats, level, gained) =>
    recordOf(POOLS, (pool) => maximumOf(creature, pool, { stats, level, gained: gained[pool] }).total);

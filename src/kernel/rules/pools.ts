import { LIMITS } from "./limits.ts";
import { refuse } from "./refusal.ts";
import { i18nText, type Outcome, type Text } from "./text.ts";
import { clamp } from "./values.ts";

export interface Pool {
  value: number;
  max: number;
}

/** The pool that is the last to go in every game. */
export const HEALTH = "hp";

export const leastMaximum = (pool: string): number => (pool === HEALTH ? 1 : 0);

/** The maximum that a pool has when its parts add up to this. */
export const boundedMaximum = (pool: string, total: number): number => clamp(total, leastMaximum(pool), LIMITS.pool);

/** Moves one of a state's pools, within 0 and its maximum. */
export function movePool<Key extends string, State extends Record<Key, Pool>>(
  state: State,
  key: Key,
  by: number,
  label: Text,
): Outcome<State> {
  const pool = state[key];
  const to = clamp(pool.value + by, 0, pool.max);
  const facts = to === pool.value ? [] : [i18nText("KERNEL.Fact.moves", { label, from: pool.value, to })];
  return { state: { ...state, [key]: { ...pool, value: to } }, facts };
}

/** A pool that has never been spent is stored as null and is full, so a character typed in from paper starts whole. */
export const poolValue = (stored: number | null, max: number): number => clamp(stored ?? max, 0, max);

/** Refuses a cost that is more than is held. */
export function requireEnough(label: Text, held: number, cost: number, name?: Text): void {
  if (held >= cost) return;
  if (name) refuse("KERNEL.Refused.funds", { name, label, held, cost });
  refuse("KERNEL.Refused.tooLittle", { label, held, cost });
}

/** What effects do to the pools' maximums, so that the rest of an action, an undo and a forecast all meet the new one. */
import { boundedMaximum, HEALTH, leastMaximum, type Pool, sum, valueAt } from "../rules/index.ts";
import { type Bearer, modifiersOf, storedEffects } from "./effects.ts";
import type { ModifierRow } from "./item-rules/rows.ts";

/** The pool whose maximum a row changes, if it changes one. */
export const poolRaisedBy = ({ kind, pool }: ModifierRow): string | undefined =>
  kind === "maximum" ? pool || HEALTH : undefined;

const rowsOf = (state: Bearer): ModifierRow[] => storedEffects(state).flatMap(modifiersOf).filter(poolRaisedBy);

const totalFor = (rows: readonly ModifierRow[], key: string): number =>
  sum(rows.map((row) => (poolRaisedBy(row) === key ? row.value : 0)));

/** `after`, with each maximum moved by as much as its effects have changed since `before`. */
export function withMaximumsMoved<State extends Bearer>(before: State, after: State): State {
  const [was, is] = [rowsOf(before), rowsOf(after)];
  let state = after;
  for (const key of new Set([...was, ...is].flatMap((row) => poolRaisedBy(row) ?? []))) {
    const pool = valueAt(after, key) as Pool | undefined;
    // Effects may have taken more than there was, and only the actor's own numbers say how much comes back.
    if (!pool || (pool.max <= leastMaximum(key) && totalFor(was, key) < 0)) continue;
    const max = boundedMaximum(key, pool.max + totalFor(is, key) - totalFor(was, key));
    state = { ...state, [key]: { ...pool, max, value: Math.min(pool.value, max) } };
  }
  return state;
}

import { roundUp } from "../../../kernel/rules/formula.ts";
import { DAY, HOUR, MINUTE } from "../../../kernel/rules/limits.ts";
import { inOrder } from "../../../kernel/rules/text.ts";
import { recordOf } from "../../../kernel/rules/values.ts";
import { changeAilment, MAJOR, MODERATE } from "./ailments.ts";
import { heal } from "./damage.ts";
import { type PoolKey, POOLS, type Result, type State, unchanged } from "./state.ts";

export const RESTS = ["quick", "full"] as const;
export type Rest = (typeof RESTS)[number];

/** The percentage of each pool's maximum that a rest restores. */
export type Recovery = Record<Rest, Record<PoolKey, number>>;

export const BOOK_RECOVERY: Recovery = { quick: { hp: 0, vp: 50, mp: 25 }, full: { hp: 25, vp: 100, mp: 50 } };
export const REST_SECONDS: Record<Rest, number> = { quick: 30 * MINUTE, full: 8 * HOUR };
export const SLEEPLESS_SEVERITY = 5;

export const canRest = ({ life }: State): boolean => life.state === "alive" || life.state === "stable";

export function exhaustionAfter(severity: number, rest: Rest): number {
  if (severity >= MAJOR) return rest === "full" ? MAJOR - 1 : severity;
  return rest === "quick" && severity >= MODERATE ? severity - MODERATE : 0;
}

/** At 0 HP the count of drops stands until HP returns. */
function restartDrops(state: State): Result {
  return unchanged({
    ...state,
    life: { ...state.life, day: null, drops: state.life.state === "alive" ? 0 : state.life.drops },
  });
}

export function takeRest(state: State, rest: Rest, recovery: Recovery): Result {
  const amounts = recordOf(POOLS, (pool) => roundUp((state[pool].max * recovery[rest][pool]) / 100));
  const { exhaustion } = state.ailments;
  const ease = (next: State): Result =>
    changeAilment(next, "exhaustion", exhaustionAfter(exhaustion, rest) - exhaustion);
  return inOrder(state, (next) => heal(next, amounts), ease, rest === "full" ? restartDrops : unchanged);
}

/** A Full Rest also brings back what a Quick Rest does. */
export const restores = (rest: Rest, usesReturnAfter: Rest): boolean => rest === "full" || usesReturnAfter === "quick";

/** Whether the clock, in going from one time to another, passed a further whole day without sleep. */
export function missesSleep(sleptAt: number, from: number, to: number): boolean {
  const daysAwake = (time: number): number => Math.max(0, Math.ceil((time - sleptAt) / DAY) - 1);
  return daysAwake(to) > daysAwake(from);
}

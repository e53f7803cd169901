import { bareState, type Bearer } from "../../../kernel/engine/index.ts";
import { DAY, HOUR, i18nText, inOrder, MINUTE, range, recordOf, roundUp } from "../../../kernel/rules/index.ts";
import { ailmentName, changeAilment, MAJOR, MODERATE } from "./ailments.ts";
import { type ExceptionName, ruled } from "./book.ts";
import { heal } from "./damage.ts";
import { type PoolKey, poolName, POOLS, type Result, type State, unchanged } from "./state.ts";

export const RESTS = ["quick", "full"] as const;
export type Rest = (typeof RESTS)[number];

/** The percentage of each pool's maximum that a rest restores. */
export type Recovery = Record<Rest, Record<PoolKey, number>>;

const POOL_KEYS = { hp: "Hp", vp: "Vp", mp: "Mp" } as const;

export const recoveryRule = (rest: Rest, pool: PoolKey): ExceptionName => `${rest}Rest${POOL_KEYS[pool]}`;

export const recoveryOf = (state: Bearer): Recovery =>
  recordOf(RESTS, (rest) => recordOf(POOLS, (pool) => ruled(state, recoveryRule(rest, pool))));

export const BOOK_RECOVERY = recoveryOf(bareState());
export const REST_SECONDS: Record<Rest, number> = { quick: 30 * MINUTE, full: 8 * HOUR };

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

/** Several nights are told as one change, not night by night. */
export function takeRests(state: State, rest: Rest, recovery: Recovery, count: number): Result {
  if (count === 1) return takeRest(state, rest, recovery);
  const { state: after, facts } = inOrder(
    state,
    ...range(count).map(() => (next: State) => takeRest(next, rest, recovery)),
  );
  const moves = [
    ...POOLS.map((pool) => ({ label: poolName(pool), from: state[pool].value, to: after[pool].value })),
    { label: ailmentName("exhaustion"), from: state.ailments.exhaustion, to: after.ailments.exhaustion },
  ];
  return {
    state: after,
    facts: [
      ...moves.filter(({ from, to }) => from !== to).map((move) => i18nText("KERNEL.Fact.moves", move)),
      ...facts.filter(({ open }) => open),
    ],
  };
}

export const sleep = (state: State, at = state.now): Result => unchanged({ ...state, sleptAt: at, sleeplessDays: 0 });

const daysAwake = ({ sleptAt }: State, time: number): number =>
  Math.max(0, Math.ceil((time - (sleptAt ?? 0)) / DAY) - 1);

/** The whole days without sleep that have passed since a time, and have given no Exhaustion yet. */
export const sleeplessDaysSince = (state: State, from: number): number =>
  Math.max(0, daysAwake(state, state.now) - Math.max(state.sleeplessDays, daysAwake(state, from)));

/** Marks every day so far as counted. */
export const stayAwake = (state: State): Result => unchanged({ ...state, sleeplessDays: daysAwake(state, state.now) });

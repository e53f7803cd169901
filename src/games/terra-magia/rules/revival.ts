import type { Bearer } from "../../../kernel/engine/index.ts";
import {
  DAY,
  i18nText,
  inOrder,
  leastMaximum,
  publicLine,
  recordOf,
  refuse,
  same,
  sum,
  type Text,
} from "../../../kernel/rules/index.ts";
import { EXCEPTIONS, ruled } from "./book.ts";
import { ALIVE } from "./dying.ts";
import { AILMENTS, type PoolKey, poolName, POOLS, type Result, type State, unchanged } from "./state.ts";
import { statName, STATS } from "./stats.ts";

const YEARS = 10;

/** Each covers four faces of the d20. */
const REVIVAL_EFFECTS = ["memories", "alteration", "age", "stats", "nothing"] as const;
export type Gift = Record<PoolKey, number>;

export const revivalEffect = (d20: number): (typeof REVIVAL_EFFECTS)[number] =>
  REVIVAL_EFFECTS[Math.ceil(d20 / 4) - 1] ?? "nothing";

/** Negative once it is too late. Exactly twelve days is still in time. */
export const timeToRevive = (state: Pick<State, "life" | "now"> & Bearer): number =>
  (state.life.since ?? state.now) + ruled(state, "revivalDays") * DAY - state.now;

export function requireRevivable(state: State): void {
  if (state.life.state !== "dead") refuse("TM.Refused.notDead");
  if (timeToRevive(state) < 0) refuse("TM.Refused.tooLate", { days: ruled(state, "revivalDays") });
}

export function requirePoints(gifts: readonly Gift[], needed = EXCEPTIONS.revivalPoints.book): void {
  const points = sum(gifts.flatMap((gift) => POOLS.map((pool) => gift[pool])));
  if (points !== needed) refuse("TM.Refused.points", { points, needed });
}

/** The points come off maximums for good. */
export function sacrifice(state: State, gift: Gift, name: Text): Result {
  if (state.life.state !== "alive") refuse("TM.Refused.giverDown", { name });
  const give =
    (pool: PoolKey) =>
    (next: State): Result => {
      const { value, max, sacrificed, gained } = next[pool];
      const to = max - gift[pool];
      if (to < leastMaximum(pool)) refuse("TM.Refused.giftTooLarge", { name, label: poolName(pool), max });
      const lowered = { value: Math.min(value, to), max: to, sacrificed: sacrificed + gift[pool], gained };
      return {
        state: { ...next, [pool]: lowered },
        facts: [i18nText("TM.Fact.sacrifices", { label: poolName(pool), from: max, to })],
      };
    };
  return inOrder(state, ...POOLS.filter((pool) => gift[pool]).map(give));
}

/** A random order that differs from the old one, unless all the values are equal. */
export function tradePlaces(values: readonly number[], random: () => number): number[] {
  const shuffled = values
    .map((value) => ({ value, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ value }) => value);
  return same(shuffled, values) ? [...values.slice(1), ...values.slice(0, 1)] : shuffled;
}

function alter(state: State, d20: number, random: () => number): Result {
  const effect = revivalEffect(d20);
  // An age of 0 is one that was never filled in.
  if (effect === "age" && state.age) {
    const age = Math.max(1, state.age + (d20 % 2 ? YEARS : -YEARS));
    return {
      state: { ...state, age },
      facts: [
        i18nText("KERNEL.Fact.moves", { label: i18nText("TM.Actor.FIELDS.age.label"), from: state.age, to: age }),
      ],
    };
  }
  if (effect !== "stats") return unchanged(state);
  const traded = tradePlaces(
    STATS.map((stat) => state.stats[stat].value),
    random,
  );
  const stats = recordOf(STATS, (stat) => ({ value: traded[STATS.indexOf(stat)] ?? 0 }));
  const moved = STATS.filter((stat) => stats[stat].value !== state.stats[stat].value);
  return {
    state: { ...state, stats },
    facts: moved.map((stat) =>
      i18nText("KERNEL.Fact.moves", { label: statName(stat), from: state.stats[stat].value, to: stats[stat].value }),
    ),
  };
}

export function revive(state: State, d20: number, random: () => number): Result {
  requireRevivable(state);
  const revived: State = {
    ...state,
    ...recordOf(POOLS, (pool) => ({ ...state[pool], value: pool === "hp" ? 1 : 0 })),
    life: ALIVE,
    ailments: recordOf(AILMENTS, () => 0),
    revivals: [...state.revivals, d20],
    sleptAt: state.now,
    sleeplessDays: 0,
  };
  const told = [
    publicLine("TM.Fact.revived"),
    publicLine("TM.Fact.revivalRoll", { roll: d20, effect: i18nText(`TM.Revival.${revivalEffect(d20)}`) }),
  ];
  return inOrder(
    revived,
    (next) => unchanged(next, ...told),
    (next) => alter(next, d20, random),
  );
}

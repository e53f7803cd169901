/** Making a character and gaining levels. The book's rules for both are not public, so these numbers are ours, and a table can change each. */
import {
  type Bounds,
  changed,
  clamp,
  i18nText,
  LIMITS,
  publicLine,
  recordOf,
  refuse,
  requireBudget,
  sum,
  type Text,
  within,
} from "../../../kernel/rules/index.ts";
import { type PoolKey, poolName, POOLS, type Result, type State, unchanged } from "./state.ts";
import { MAX_RANK, type Stat, statName, STATS } from "./stats.ts";

export const STARTER_GROWTH = {
  statPoints: 22,
  lowestStat: 1,
  statCap: 6,
  ranks: 8,
  rankCap: 2,
  picks: 3,
  gold: 800,
  /** What each further level gives. */
  levelStatPoints: 1,
  levelRanks: 1,
  levelPicks: 1,
  levelHp: 1,
  levelVp: 2,
  levelMp: 1,
  highestStat: 10,
  /** The levels at which perks of the second and third tiers come into reach. */
  secondTier: 3,
  thirdTier: 6,
  /** What a level costs. At 0 the GM awards levels as milestones. */
  xp: 100,
};
export type Growth = typeof STARTER_GROWTH;

export const STARTER_FORMULAS = { vp: "Endurance * 2 + 4", mp: "Logic * 2 + Intuition" };

export const BUDGETS = recordOf(["stats", "skills", "picks"], (key) => i18nText(`TM.Growth.Budget.${key}`));

/** Refuses rules under which no character could be made. */
export function requirePlayable({ statPoints, lowestStat, statCap, highestStat }: Growth): void {
  within(statCap, i18nText("TM.Growth.Rule.statCap"), { min: lowestStat, max: highestStat });
  within(statPoints, i18nText("TM.Growth.Rule.statPoints"), {
    min: lowestStat * STATS.length,
    max: statCap * STATS.length,
  });
}

/** Deals out points one at a time, each to whichever is furthest below its share and still has room. */
export function dealPoints(shares: readonly number[], points: number, { min, max }: Bounds): number[] {
  const values = shares.map(() => min);
  for (let left = points - sum(values); left > 0; left--) {
    const needs = values.map((value, index) => (value < max ? (shares[index] ?? 0) / (value + 0.5) : -1));
    const neediest = needs.indexOf(Math.max(...needs));
    values[neediest] = Math.min(max, (values[neediest] ?? 0) + 1);
  }
  return values;
}

const STAT_SHARES = [6, 5, 4, 3, 2, 2];
const SKILL_SHARES = [2, 2, 2, 1, 1];

/** The stats for a new character, with the most going to the first. */
export function suggestedStats(
  order: readonly Stat[],
  { statPoints, lowestStat, statCap }: Growth,
): Record<Stat, number> {
  const values = dealPoints(STAT_SHARES, statPoints, { min: lowestStat, max: statCap });
  return recordOf(STATS, (stat) => values[order.indexOf(stat)] ?? lowestStat);
}

/** `order` names every skill, the favourites first. */
export function suggestedRanks(order: readonly string[], { ranks, rankCap }: Growth): Record<string, number> {
  const values = dealPoints(
    order.map((_, index) => SKILL_SHARES[index] ?? 0.1),
    ranks,
    { min: 0, max: rankCap },
  );
  return recordOf(order, (skill) => values[order.indexOf(skill)] ?? 0);
}

/** What a new character has, or what a level adds. */
export interface Advances {
  stats: Record<Stat, number>;
  skills: Record<string, number>;
}

export type Maximums = (
  stats: Record<Stat, number>,
  level: number,
  gained: Record<PoolKey, number>,
) => Record<PoolKey, number>;

/** Each pool rises by as much as its maximum. Someone at 0 HP stays there. */
function grow(
  state: State,
  { stats, skills }: Advances,
  level: number,
  gains: Record<PoolKey, number>,
  maximums: Maximums,
): Result {
  const values = recordOf(STATS, (stat) => state.stats[stat].value + stats[stat]);
  const gained = recordOf(POOLS, (pool) => state[pool].gained + gains[pool]);
  const max = maximums(values, level, gained);
  const pools = recordOf(POOLS, (pool) => {
    const rise = pool === "mp" || state.life.state === "alive" ? max[pool] - state[pool].max : 0;
    return {
      ...state[pool],
      gained: gained[pool],
      max: max[pool],
      value: clamp(state[pool].value + rise, Math.min(1, state[pool].value), max[pool]),
    };
  });
  const ranks = recordOf(Object.keys(skills), (skill) => ({
    rank: (state.skills[skill]?.rank ?? 0) + (skills[skill] ?? 0),
  }));
  return changed(state, {
    level,
    ...pools,
    stats: recordOf(STATS, (stat) => ({ value: values[stat] })),
    skills: { ...state.skills, ...ranks },
  });
}

export function begin(
  state: State,
  advances: Advances,
  growth: Growth,
  maximums: Maximums,
  skillName: (key: string) => Text,
): Result {
  requireBudget(BUDGETS.stats, sum(Object.values(advances.stats)), growth.statPoints);
  requireBudget(BUDGETS.skills, sum(Object.values(advances.skills)), growth.ranks);
  for (const stat of STATS)
    within(advances.stats[stat], statName(stat), { min: growth.lowestStat, max: growth.statCap });
  for (const [skill, rank] of Object.entries(advances.skills))
    within(rank, skillName(skill), { min: 0, max: growth.rankCap });
  const blank = { ...state, skills: recordOf(Object.keys(state.skills), () => ({ rank: 0 })) };
  const { state: begun } = grow(
    blank,
    advances,
    state.level,
    recordOf(POOLS, () => 0),
    maximums,
  );
  return changed(
    begun,
    {},
    i18nText(
      "TM.Fact.begins",
      recordOf(POOLS, (pool) => begun[pool].max),
    ),
  );
}

export const hasEarnedLevel = ({ xp, milestones }: Pick<State, "xp" | "milestones">, growth: Growth): boolean =>
  milestones > 0 || (growth.xp > 0 && xp >= growth.xp);

export const strengthOfFoes = (foes: readonly { level: number; turns: number }[]): number =>
  sum(foes.map(({ level, turns }) => Math.max(level, 0.5) * turns));

/** Our ruling: a party shares a quarter of a level's XP for each foe of its own level, and more or less in proportion. */
export function xpForFight(strength: number, party: readonly { level: number }[], growth: Growth): number {
  const levels = sum(party.map(({ level }) => Math.max(level, 1)));
  return levels ? Math.min(LIMITS.money, Math.ceil((growth.xp * strength) / (4 * levels))) : 0;
}

/** A level is paid for with a milestone, or else with XP. With neither, only the GM's word gives it. */
function payForLevel(state: State, growth: Growth, isGranted: boolean): Result {
  if (state.milestones) return changed(state, { milestones: state.milestones - 1 });
  const from = state.xp;
  const to = state.xp - growth.xp;
  if (hasEarnedLevel(state, growth))
    return changed(
      state,
      { xp: to },
      i18nText("KERNEL.Fact.moves", { label: i18nText("TM.Actor.FIELDS.xp.label"), from, to }),
    );
  return isGranted
    ? unchanged(state)
    : refuse(growth.xp ? "TM.Refused.xp" : "TM.Refused.milestone", { held: from, cost: growth.xp });
}

export function levelUp(
  state: State,
  advances: Advances,
  growth: Growth,
  maximums: Maximums,
  skillName: (key: string) => Text,
  isGranted = false,
): Result {
  if (state.life.state === "dead") refuse("TM.Refused.deadLevel");
  requireBudget(BUDGETS.stats, sum(Object.values(advances.stats)), growth.levelStatPoints);
  requireBudget(BUDGETS.skills, sum(Object.values(advances.skills)), growth.levelRanks);
  const paid = payForLevel(state, growth, isGranted);
  const { state: after } = grow(
    paid.state,
    advances,
    state.level + 1,
    { hp: growth.levelHp, vp: growth.levelVp, mp: growth.levelMp },
    maximums,
  );
  const moves = [
    ...STATS.map((stat) => ({
      label: statName(stat),
      from: state.stats[stat].value,
      to: after.stats[stat].value,
      max: growth.highestStat,
    })),
    ...Object.keys(advances.skills).map((skill) => ({
      label: skillName(skill),
      from: state.skills[skill]?.rank ?? 0,
      to: after.skills[skill]?.rank ?? 0,
      max: MAX_RANK,
    })),
    ...POOLS.map((pool) => ({
      label: i18nText("TM.Setting.formula", { label: poolName(pool) }),
      from: state[pool].max,
      to: after[pool].max,
      max: LIMITS.pool,
    })),
  ].filter(({ from, to }) => from !== to);
  for (const { to, label, max } of moves) within(to, label, { min: 0, max });
  return changed(
    after,
    {},
    publicLine("TM.Fact.level", { level: after.level }),
    ...paid.facts,
    ...moves.map(({ label, from, to }) => i18nText("KERNEL.Fact.moves", { label, from, to })),
  );
}

export function levelForTier(tier: number, { secondTier, thirdTier }: Growth): number {
  return [0, secondTier, thirdTier][tier - 1] ?? 0;
}

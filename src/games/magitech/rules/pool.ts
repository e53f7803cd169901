import {
  add,
  constant,
  type Distribution,
  i18nText,
  LIMITS,
  refuse,
  repeat,
  sum,
  within,
} from "../../../kernel/rules/index.ts";
import { ruledOn, type RuledRoll } from "./book.ts";

export const DIFFICULTIES = { simple: 1, moderate: 2, difficult: 3, impossible: 4, absurd: 5 } as const;

export interface Conditions extends RuledRoll {
  /** Attribute + skill. */
  base: number;
  /** Each modifier by itself, since Luck drops only those that hinder. */
  dice: readonly number[];
  difficulty: readonly number[];
  favor: number;
  edge: boolean;
  nullified: boolean;
  luck: boolean;
}

export interface DicePool {
  size: number;
  edge: boolean;
  /** What the modifiers add to the DT. */
  shift: number;
  /** The penalty that was left over when the pool stopped at 0, which later favor dice pay off first. */
  shortfall: number;
}

export const favorAllowed = (roll: RuledRoll): { min: number; max: number } => ({
  min: 0,
  max: ruledOn(roll, "mostFavor"),
});

/** The pool stops at 0 only after everything is added. Luck gives an Edge and drops what hinders, and nullifying beats it. */
export function poolOf({ base, dice, difficulty, favor, edge, nullified, luck, exceptions }: Conditions): DicePool {
  within(favor, i18nText("MC.Roll.favor"), favorAllowed({ exceptions }));
  const net = base + favor + sum(dice.filter((value) => !luck || value > 0));
  const size = Math.max(0, net);
  const shortfall = Math.max(0, -net);
  if (size > LIMITS.dice) refuse("KERNEL.Refused.dice", { max: LIMITS.dice });
  return {
    size,
    shortfall,
    edge: (edge || luck) && !nullified,
    shift: sum(difficulty.filter((value) => !luck || value < 0)),
  };
}

/** A DT with what the modifiers add to it. */
export const shifted = (difficulty: number, shift: number): number => Math.max(0, difficulty + shift);

/** How a pool is counted. */
export interface Scoring extends RuledRoll {
  mastery: boolean;
  edge: boolean;
}

export interface RolledPool extends Scoring {
  faces: number[];
}

/** A Mastery is never worse than having none. */
export const lowestSuccess = (pool: Scoring): number =>
  Math.min(ruledOn(pool, "successFace"), pool.mastery ? ruledOn(pool, "masteryFace") : Infinity);

export const successesFromEdge = (pool: Scoring): number => (pool.edge ? ruledOn(pool, "edgeSuccesses") : 0);

export const successesOf = (pool: RolledPool): number =>
  pool.faces.filter((face) => face >= lowestSuccess(pool)).length + successesFromEdge(pool);

export const judge = (successes: number, difficulty: number): { passed: boolean; extra: number } => ({
  passed: successes >= difficulty,
  extra: Math.max(0, successes - difficulty),
});

export function spread(pool: Scoring & { size: number }): Distribution {
  const hit = (7 - lowestSuccess(pool)) / 6;
  return add(repeat(pool.size, { lowest: 0, chances: [1 - hit, hit] }), constant(successesFromEdge(pool)));
}

export const damageOf = (damage: number, extra: number, armor: number, least = 0): number =>
  Math.max(least, damage + extra - armor);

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

export const DIFFICULTIES = { simple: 1, moderate: 2, difficult: 3, impossible: 4, absurd: 5 } as const;
export const EDGE_SUCCESSES = 2;
export const MAX_FAVOR = 3;

export interface Conditions {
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

/** The pool stops at 0 only after everything is added. Luck gives an Edge and drops what hinders, and nullifying beats it. */
export function poolOf({ base, dice, difficulty, favor, edge, nullified, luck }: Conditions): DicePool {
  within(favor, i18nText("MC.Roll.favor"), { min: 0, max: MAX_FAVOR });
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

export const lowestSuccess = (mastery: boolean): number => (mastery ? 4 : 5);

export interface RolledPool {
  faces: number[];
  mastery: boolean;
  edge: boolean;
}

export const successesOf = ({ faces, mastery, edge }: RolledPool): number =>
  faces.filter((face) => face >= lowestSuccess(mastery)).length + (edge ? EDGE_SUCCESSES : 0);

export const judge = (successes: number, difficulty: number): { passed: boolean; extra: number } => ({
  passed: successes >= difficulty,
  extra: Math.max(0, successes - difficulty),
});

export function spread({ size, edge }: Pick<DicePool, "size" | "edge">, mastery: boolean): Distribution {
  const hit = (7 - lowestSuccess(mastery)) / 6;
  return add(repeat(size, { lowest: 0, chances: [1 - hit, hit] }), constant(edge ? EDGE_SUCCESSES : 0));
}

export const damageOf = (damage: number, extra: number, armor: number): number => Math.max(0, damage + extra - armor);

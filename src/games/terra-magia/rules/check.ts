import { add, atLeast, constant, die, type Distribution, negate, repeat, sum } from "../../../kernel/rules/index.ts";

export const THRESHOLDS = { easy: 10, average: 15, hard: 20, extreme: 25 } as const;

/** The dice of one check. Only as many d4s count as `net` says, so spare ones can lie beside them. */
export interface CheckDice {
  d20: number;
  d4s: number[];
  net: number;
  bonus: number;
}

export interface Verdict {
  success: boolean;
  degrees: number;
}

/** The d4s that count, negative where they are taken away. */
export const countedD4s = ({ d4s, net }: CheckDice): number[] =>
  d4s.slice(0, Math.abs(net)).map((face) => face * Math.sign(net));

export const checkTotal = (dice: CheckDice): number => dice.d20 + dice.bonus + sum(countedD4s(dice));

/** An exact match succeeds with no degrees. */
export const judge = (total: number, threshold: number): Verdict => ({
  success: total >= threshold,
  degrees: Math.abs(total - threshold),
});

export function spread(bonus: number, net: number): Distribution {
  const d4s = repeat(Math.abs(net), die(4));
  return add(die(20), constant(bonus), net < 0 ? negate(d4s) : d4s);
}

export const chance = (bonus: number, net: number, threshold: number): number => atLeast(spread(bonus, net), threshold);

/** A failed roll never wins, and if both fail, so does the action. */
export function contest(action: Verdict, defence: Verdict): "action" | "defence" | "tie" | "neither" {
  if (!action.success) return defence.success ? "defence" : "neither";
  if (!defence.success || action.degrees > defence.degrees) return "action";
  return action.degrees === defence.degrees ? "tie" : "defence";
}

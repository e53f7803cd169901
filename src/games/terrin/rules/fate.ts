import {
  add,
  constant,
  die,
  type Distribution,
  i18nText,
  refuse,
  repeat,
  signed,
  type Text,
} from "../../../kernel/rules/index.ts";

export const LADDER = {
  terrible: -2,
  poor: -1,
  mediocre: 0,
  average: 1,
  fair: 2,
  good: 3,
  great: 4,
  superb: 5,
  fantastic: 6,
  epic: 7,
  legendary: 8,
} as const;
export const ACTIONS = ["overcome", "advantage", "attack", "defend"] as const;
export const INVOKE_BONUS = 2;

export type Action = (typeof ACTIONS)[number];
export type Degree = "fail" | "tie" | "success" | "style";

/** A value off either end of the ladder is a bare number. */
export function onLadder(value: number): Text {
  const [name] = Object.entries(LADDER).find(([, step]) => step === value) ?? [];
  return name ? i18nText("TE.rung", { name: i18nText(`TE.Ladder.${name}`), value: signed(value) }) : signed(value);
}

export const degreeOf = (shifts: number): Degree =>
  shifts < 0 ? "fail" : shifts === 0 ? "tie" : shifts < 3 ? "success" : "style";

export const spread = (bonus: number): Distribution => add(repeat(4, die(3, -1)), constant(bonus));

/** What a roll earns. An exchange is read once, from the side that acted, so a tie yields one boost. */
export interface Gains {
  boost?: boolean;
  opponentBoost?: boolean;
  /** Free invokes on the aspect that the roll was about. */
  invokes?: number;
  opponentInvoke?: boolean;
  hit?: number;
}

export function gainsOf(action: Action, shifts: number, { isExisting = false, tradesForBoost = false } = {}): Gains {
  const degree = degreeOf(shifts);
  const opponentBoost = degreeOf(-shifts) === "style";
  if (action === "overcome") return { boost: degree === "style" };
  if (action === "defend") return { boost: degree === "style", opponentBoost: degree === "tie" };
  if (degree === "fail") return { opponentBoost, opponentInvoke: action === "advantage" && isExisting };
  if (action === "advantage")
    return degree === "tie" && !isExisting ? { boost: true } : { invokes: degree === "style" ? 2 : 1 };
  const trades = tradesForBoost && degree === "style";
  return { hit: shifts - Number(trades), boost: degree === "tie" || trades };
}

/** Each aspect can be paid for once on a roll. Free invokes stack. */
export function requireUnpaid(paid: readonly string[], key: string, name: string): void {
  if (paid.includes(key)) refuse("TE.Refused.paidTwice", { name });
}

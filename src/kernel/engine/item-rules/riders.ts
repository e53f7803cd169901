import { catchRefusal, type Dice, type Face, Refusal, type Scope, sum, type Text, totalOf } from "../../rules/index.ts";
import type { Bearer } from "../effects.ts";
import type { RuleBook } from "./book.ts";
import { type Circumstances, type Counted, holds, isAboutTheTarget, readsSecret } from "./conditions.ts";
import type { RuleCondition } from "./rows.ts";

/** Damage and healing that modifiers add to a use. Each is rolled with it, and counts on the rows where its conditions hold. */
export interface Rider {
  name: string;
  kind: string;
  /** In Foundry's notation, where it may still name `degrees`. */
  formula: string;
  faces: Face[];
  /** Those of its conditions that go by the target. */
  if: RuleCondition[];
  /** Why its formula has no value, where it has none. */
  failure?: Text;
  /** On a row: its amount went by the degrees. */
  isByDegrees?: boolean;
}

/** Stored notation at some degrees of success. */
export const atDegrees = (notation: string, degrees = 0): string => notation.replaceAll("degrees", String(degrees));

export const hasDice = (notation: string): boolean => /\dd\d/.test(notation);

/** `rows` are the user's modifiers that add to this use. Their dice are not thrown yet. */
export function ridersFrom<State extends Bearer>(
  book: RuleBook<State>,
  rows: readonly Counted[],
  occasion: Circumstances<State>,
  scope: Scope,
): Rider[] {
  return rows.flatMap(({ name, kind, value, formula, type, if: conditions = [] }): Rider | [] => {
    if (
      !holds(
        book,
        conditions.filter((one) => !isAboutTheTarget(one)),
        occasion,
      )
    )
      return [];
    const amount = formula || String(value);
    const typed =
      type && kind === "damage" && !amount.includes("[")
        ? `${/^\w+$/.test(amount) ? amount : `(${amount})`}[${type}]`
        : amount;
    const notation = catchRefusal(() => book.notation(typed, scope));
    const rider = { name, kind, faces: [], if: conditions.filter(isAboutTheTarget) };
    return notation instanceof Refusal
      ? { ...rider, formula: "0", failure: notation.text }
      : { ...rider, formula: notation };
  });
}

/** The numbers of the riders that count against a target, if the degrees are enough. */
export const ridersAgainst = <State extends Bearer>(
  book: RuleBook<State>,
  riders: readonly Rider[],
  occasion: Circumstances<State>,
): number[] =>
  riders.flatMap((rider, index) =>
    !rider.failure && holds(book, rider.if, { ...occasion, degrees: Infinity }) ? index : [],
  );

/** Those to throw dice for. No secret of the target's decides it, since everyone sees the dice. */
export const ridersToThrow: typeof ridersAgainst = (book, riders, occasion) =>
  ridersAgainst(
    book,
    riders.map((rider) => ({ ...rider, if: rider.if.filter((one) => !readsSecret(one)) })),
    occasion,
  );

/** Throws the dice of those that count for anyone, and have none yet. */
export const withDiceFor = (dice: Dice, riders: readonly Rider[], wanted: readonly number[]): Rider[] =>
  riders.map((rider, index) =>
    wanted.includes(index) && !rider.faces.length && hasDice(rider.formula)
      ? { ...rider, faces: dice.roll(atDegrees(rider.formula), { kind: "amount" }) }
      : rider,
  );

/** The riders of a kind that count on a row, each with its degrees worked in. With no row, those that count on every one. */
export function ridersOn(
  riders: readonly Rider[],
  kind: string,
  row?: { riders?: number[] | undefined },
  degrees = 0,
): Rider[] {
  const counts = (rider: Rider, index: number): boolean =>
    row
      ? Boolean(row.riders?.includes(index)) &&
        rider.if.every(({ test, value }) => test !== "degrees" || degrees >= Number(value))
      : !rider.failure && !rider.if.length;
  return riders.flatMap((rider, index) =>
    rider.kind === kind && counts(rider, index)
      ? { ...rider, formula: atDegrees(rider.formula, degrees), isByDegrees: rider.formula.includes("degrees") }
      : [],
  );
}

export const totalOfRiders = (riders: readonly Rider[]): number =>
  sum(riders.map(({ formula, faces }) => totalOf(formula, faces)));

/** How long effects last, and when abilities return. */
import { duration } from "./duration.ts";
import { DAY, HOUR, LIMITS, MINUTE, ROUND_SECONDS } from "./limits.ts";
import { i18nText, type Text } from "./text.ts";

export const DURATION_UNITS = ["none", "rounds", "minutes", "hours", "days", "turns", "rest", "fight"] as const;

export interface Duration {
  value: number;
  unit: (typeof DURATION_UNITS)[number];
}

const SECONDS: Partial<Record<Duration["unit"], number>> = {
  rounds: ROUND_SECONDS,
  minutes: MINUTE,
  hours: HOUR,
  days: DAY,
};

/** Null where it is not the clock that ends it. */
export const secondsOf = ({ value, unit }: Duration): number | null => (SECONDS[unit] ? value * SECONDS[unit] : null);

const MOST_ROUNDS_SHOWN = 100;

export const timeLeft = (seconds: number, unit: Duration["unit"]): Text =>
  seconds > (unit === "rounds" ? MOST_ROUNDS_SHOWN * ROUND_SECONDS : MINUTE)
    ? i18nText("KERNEL.Effect.timeLeft", { time: duration(seconds) })
    : i18nText("KERNEL.Effect.roundsLeft", { count: Math.max(1, Math.ceil(seconds / ROUND_SECONDS)) });

export const durationText = ({ value, unit }: Duration): Text =>
  i18nText(`KERNEL.Effect.Lasts.${unit}`, { count: value });

/** The rows that count at a severity. A tier has those of the tiers below it too. */
export const atSeverity = <Row extends { from: number }>(rows: readonly Row[], severity: number): Row[] =>
  rows.filter(({ from }) => from <= severity);

export interface Recharge {
  kind: "" | "rounds" | "die";
  /** The rounds to wait, or the least that a d6 must show. */
  value: number;
  /** Above 0 while it is spent. */
  wait: number;
}

export const RECHARGE_DIE = 6;

export const waitAfterUse = ({ kind, value }: Recharge): number => (kind === "rounds" ? value : Number(kind === "die"));

/** The wait after its owner's turn has started. `face` is the d6, for one that returns on a die. */
export const waitAfterTurn = ({ kind, value, wait }: Recharge, face: number): number =>
  kind === "die" ? Number(face < Math.min(value, RECHARGE_DIE)) : Math.max(0, wait - 1);

export function rechargeText({ kind, value, wait }: Recharge): Text {
  if (!kind) return "";
  const text = i18nText(`KERNEL.Recharge.${kind}`, {
    count: kind === "die" ? Math.min(value, RECHARGE_DIE) : wait || value,
  });
  return wait ? i18nText("KERNEL.Recharge.spent", { text }) : text;
}

/** A modifier this low takes away all of someone's speed, or all their actions of a kind. */
export const takesAll = (value: number): boolean => value <= -LIMITS.stat;

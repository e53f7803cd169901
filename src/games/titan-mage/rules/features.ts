import { isOneOf } from "../../../kernel/rules/index.ts";

/** The keys of the features that the rules tell apart when they are used. Any other does what its own rules say. */
export const FEATURES = [
  "battleInsight",
  "charge",
  "dualGuard",
  "enchant",
  "engage",
  "majorShotCalling",
  "minorShotCalling",
  "shove",
] as const;

export type Feature = (typeof FEATURES)[number];

export const featureOf = (key: string): Feature | "" => (isOneOf(FEATURES, key) ? key : "");

/** The exceptions that allow part of an attack to be rolled again. */
export const REROLLS = ["feintStrike", "soleBadGuy", "powerStrike"] as const;

export type Reroll = (typeof REROLLS)[number];

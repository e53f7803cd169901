import { isOneOf } from "../../../kernel/rules/index.ts";

/** The keys of the features that have a rule of their own. Any other feature does what its fields say. */
export const FEATURES = [
  "battleCommander",
  "battleInsight",
  "battleInstincts",
  "battleMaster",
  "charge",
  "deepCut",
  "distractedStrike",
  "dualGuard",
  "enGuarde",
  "enchant",
  "engage",
  "feintStrike",
  "flourishStrike",
  "greaterEnchant",
  "magicOsmosis",
  "majorShotCalling",
  "minorShotCalling",
  "mpRecycle",
  "powerStrike",
  "quickDraw",
  "quickEngage",
  "quickInsight",
  "rapidStrike",
  "restEnjoyer",
  "soleBadGuy",
  "spellChain",
  "spellImprint",
  "spiritedDefense",
  "undeadFortitude",
  "venomGut",
  "weakPoint",
] as const;

export type Feature = (typeof FEATURES)[number];

export const featureOf = (key: string): Feature | "" => (isOneOf(FEATURES, key) ? key : "");

export const hasFeature = ({ features }: { features: readonly Feature[] }, feature: Feature): boolean =>
  features.includes(feature);

/** The features that reroll part of an attack. */
export const REROLLS = ["feintStrike", "soleBadGuy", "powerStrike"] as const satisfies Feature[];

export type Reroll = (typeof REROLLS)[number];

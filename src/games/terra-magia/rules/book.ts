/** The book's numbers and switches that an item or the table can change, and how rules read a creature. */
import {
  bookNumber,
  bookSwitch,
  type ExceptionKey,
  exceptionsOf,
  RULE_NAMES,
  type RuleBook,
} from "../../../kernel/engine/index.ts";
import { isOneOf, LIMITS, toRollFormula, type Vocabulary } from "../../../kernel/rules/index.ts";
import { THRESHOLDS } from "./check.ts";
import { DAMAGE_TYPES } from "./damage-types.ts";
import { isAboutTheWeapon, type Modifier } from "./modifiers.ts";
import { AILMENTS, MOST_STAGES, type State } from "./state.ts";
import { STATS } from "./stats.ts";

const threshold = (book: number, whose?: "attacker"): ExceptionKey => bookNumber(book, 0, LIMITS.stat, "lowest", whose);
const share = (book: number): ExceptionKey => bookNumber(book, 0, 100, "highest");
const MOST_PERCENT = 1_000;

export const EXCEPTIONS = {
  glancingPercent: bookNumber(50, 0, MOST_PERCENT, "highest", "attacker"),
  attackBase: bookNumber(THRESHOLDS.average, 0, LIMITS.pool, "lowest", "attacker"),
  ignoresVp: bookSwitch("attacker"),
  resistPercent: bookNumber(50, 0, 100, "lowest", "target"),
  weakPercent: bookNumber(200, 100, MOST_PERCENT, "lowest", "target"),
  savePercent: bookNumber(50, 0, 100, "lowest", "target"),
  defenceThreshold: threshold(THRESHOLDS.average),
  blocksEnergy: bookSwitch(),
  majorActions: bookNumber(3, 1, LIMITS.actions, "highest"),
  freeMoves: bookNumber(0, 0, LIMITS.actions, "highest"),
  resistThreshold: threshold(THRESHOLDS.average),
  bleedingDamage: bookNumber(2, 0, LIMITS.stat, "lowest"),
  deathStages: bookNumber(5, 1, MOST_STAGES, "highest"),
  deathThreshold: threshold(THRESHOLDS.average),
  deathThresholdStep: threshold(5),
  degreesToRise: threshold(10),
  willUpThreshold: threshold(THRESHOLDS.extreme),
  firstAidThreshold: threshold(THRESHOLDS.average),
  borrowedRounds: bookNumber(10, 1, LIMITS.stat, "highest"),
  injuryStage: bookNumber(3, 1, MOST_STAGES + 1, "highest"),
  surgeryThreshold: threshold(THRESHOLDS.extreme),
  treatmentGold: bookNumber(10_000, 0, LIMITS.money, "lowest"),
  revivalDays: bookNumber(12, 0, LIMITS.pool, "highest"),
  revivalPoints: bookNumber(5, 1, LIMITS.stat, "lowest"),
  revivalGold: bookNumber(100_000, 0, LIMITS.money, "lowest"),
  quickRestHp: share(0),
  quickRestVp: share(50),
  quickRestMp: share(25),
  fullRestHp: share(25),
  fullRestVp: share(100),
  fullRestMp: share(50),
  sleepsInArmor: bookSwitch(),
  armorSleepThreshold: threshold(THRESHOLDS.hard),
  sleeplessSeverity: bookNumber(5, 0, LIMITS.stat, "lowest"),
  craftingDays: bookNumber(5, 0, LIMITS.stat, "lowest"),
  materialPercent: bookNumber(50, 0, MOST_PERCENT, "lowest"),
  spoiledPercent: bookNumber(50, 0, 100, "lowest"),
  blueprintPercent: bookNumber(25, 0, MOST_PERCENT, "lowest"),
  rerollCost: bookNumber(1, 0, LIMITS.stat, "lowest"),
  advantageCost: bookNumber(3, 0, LIMITS.stat, "lowest"),
};

export type ExceptionName = keyof typeof EXCEPTIONS;

/** What a rule's formula may name. */
export const RULE_FORMULA: Vocabulary = { names: [...STATS, "level", ...RULE_NAMES], dice: true, types: DAMAGE_TYPES };

/** The words for what is used, which a rule's conditions go by. */
export const USINGS = ["weapon", "spell", "ability", "item", "attack", "melee", "ranged", "glancing"] as const;

export const BOOK: RuleBook<State, ExceptionName> = {
  exceptions: EXCEPTIONS,
  health: ({ hp, vp }) => ({ value: hp.value + vp.value, max: hp.max + vp.max }),
  level: ({ level }) => level,
  conditions: AILMENTS,
  hasCondition: ({ ailments }, key) => isOneOf(AILMENTS, key) && ailments[key] > 0,
  isAboutTheUse: (row) => isAboutTheWeapon(row as Modifier),
  notation: (formula, scope) => toRollFormula(formula, RULE_FORMULA, scope),
};

export const { ruled, ruledReasons, ruledFacts } = exceptionsOf(BOOK, "TM");

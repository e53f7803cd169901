/** The book's numbers and switches that an item or the table can change, and how rules read a creature. */
import {
  type Bearer,
  bookNumber,
  bookSwitch,
  type ExceptionKey,
  exceptionsOf,
  type RuleBook,
  type RuleSource,
} from "../../../kernel/engine/index.ts";
import { isOneOf, LIMITS } from "../../../kernel/rules/index.ts";
import { joined, readFormula, RULE_FORMULA } from "./formula.ts";
import { CONDITIONS, type State } from "./state.ts";

const more = (book: number, max: number = LIMITS.stat): ExceptionKey => bookNumber(book, 0, max, "highest");
const ofAttacks = (book: number, min: number, max: number): ExceptionKey =>
  bookNumber(book, min, max, "highest", "attacker");
const price = (): ExceptionKey => bookNumber(100, 0, 1_000, "lowest");

export const MOST_RESPITE_SIDES = 20;

export const EXCEPTIONS = {
  critMultiplier: ofAttacks(2, 1, 10),
  critDice: ofAttacks(1, 1, 5),
  critRange: ofAttacks(0, 0, 20),
  attacks: ofAttacks(1, 1, 5),
  piercing: ofAttacks(0, 0, LIMITS.stat),
  unarmedDamage: ofAttacks(1, 0, LIMITS.stat),
  enchanted: bookSwitch("attacker"),
  offhandAlone: bookSwitch("attacker"),
  shootsFallen: bookSwitch("attacker"),
  feintStrike: bookSwitch("attacker"),
  soleBadGuy: bookSwitch("attacker"),
  powerStrike: bookSwitch("attacker"),
  gateNumber: bookNumber(7, 1, 12, "lowest", "attacker"),
  distracts: bookSwitch(),
  freeMoves: more(0, LIMITS.actions),
  freeSwaps: bookSwitch(),
  freeInsights: more(0, LIMITS.actions),
  freeEngages: more(0, LIMITS.actions),
  freeShotCalls: more(0, LIMITS.actions),
  freeEnchants: bookSwitch(),
  spiritedPercent: bookNumber(0, 0, 100, "highest", "target"),
  poisonHeals: bookSwitch(),
  lingers: bookSwitch(),
  reviveHp: bookNumber(1, 1, LIMITS.pool, "highest"),
  survivesRepeats: bookSwitch(),
  spellImprint: bookSwitch(),
  spellChain: bookSwitch(),
  sharesMp: bookSwitch(),
  soulsPerDeath: more(1),
  soulsPerEnemy: more(1),
  hpPerSoul: bookNumber(10, 1, LIMITS.stat, "highest"),
  extraSpells: more(0),
  extraSouls: more(0, 50),
  extraRunes: more(0),
  extraFavors: more(0, 50),
  extraSkills: more(0),
  extraRespiteDice: more(0, 50),
  respiteSides: bookNumber(6, 2, MOST_RESPITE_SIDES, "highest"),
  respiteGivesBoth: bookSwitch(),
  carriedArmor: more(1),
  carriedHands: more(4),
  carriedPotions: more(8),
  ignoresRequirements: bookSwitch(),
  ignoresArmorSpeed: bookSwitch(),
  livingPercent: price(),
  trainingPercent: price(),
};

export type ExceptionName = keyof typeof EXCEPTIONS;

/** The words for what is used, which a rule's conditions go by. */
export const USINGS = [
  "weapon",
  "spell",
  "rune",
  "ability",
  "item",
  "attack",
  "melee",
  "ranged",
  "offhand",
  "critical",
] as const;

/** A rule names this as it would a condition, though it is a life state. */
export const INCAPACITATED = "incapacitated";

export const BOOK: RuleBook<State, ExceptionName> = {
  exceptions: EXCEPTIONS,
  health: ({ hp }) => hp,
  level: ({ level }) => level,
  conditions: [...CONDITIONS, INCAPACITATED],
  hasCondition: ({ conditions, life }, key) =>
    isOneOf(CONDITIONS, key) ? conditions[key] > 0 : key === INCAPACITATED && life.state === key,
  isAboutTheUse: ({ kind }) => ["damage", "healing", "cost"].includes(kind),
  notation: (formula, scope) => joined(readFormula(formula, scope, RULE_FORMULA)),
};

export const { ruled, ruledReasons, ruledFacts } = exceptionsOf(BOOK, "TI");

export const isOn = (state: Bearer, rule: ExceptionName, inUse?: readonly RuleSource[]): boolean =>
  ruled(state, rule, inUse) > 0;

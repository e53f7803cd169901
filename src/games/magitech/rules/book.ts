/** The book's numbers and switches that an item or the table can change, and how rules read a creature. */
import {
  type Bearer,
  bookNumber,
  bookSwitch,
  type ExceptionKey,
  exceptionsOf,
  RULE_NAMES,
  type RuleBook,
  type RuleSource,
} from "../../../kernel/engine/index.ts";
import { clamp, isOneOf, LIMITS, parseFormula, toRollFormula, type Vocabulary } from "../../../kernel/rules/index.ts";
import { ATTRIBUTES, type State, USE_KINDS } from "./character.ts";

const face = (book: number): ExceptionKey => bookNumber(book, 2, 6, "lowest", "attacker");
const onRolls = (book: number, max: number = LIMITS.stat): ExceptionKey =>
  bookNumber(book, 0, max, "highest", "attacker");
const price = (book: number): ExceptionKey => bookNumber(book, 0, LIMITS.stat, "lowest");

const MOST_RANK = 5;
const MOST_DICE = 10;

/** Those that a roll goes by. Its card keeps any that differ from the book. */
const OF_A_ROLL = {
  successFace: face(5),
  masteryFace: face(4),
  untrainedRank: onRolls(0, MOST_RANK),
  edgeSuccesses: onRolls(2),
  keepsEdge: bookSwitch("attacker"),
  mostFavor: onRolls(3, MOST_DICE),
  extraDamage: onRolls(1),
  ignoresArmor: bookSwitch("attacker"),
  leastDamage: onRolls(0),
};

export const EXCEPTIONS = {
  ...OF_A_ROLL,
  unarmedDamage: bookNumber(1, 0, LIMITS.stat, "highest"),
  initiativeDice: bookNumber(1, 1, MOST_DICE, "highest"),
  rerollCost: price(1),
  forceCost: price(1),
  avoidCost: price(1),
  edgeCost: price(1),
  luckEarned: bookNumber(1, 0, LIMITS.stat, "highest"),
  luckWithoutFlaw: bookSwitch(),
  skillXp: price(3),
  attributeXp: price(4),
  defenseXp: price(5),
};

export type ExceptionName = keyof typeof EXCEPTIONS;
type RollException = keyof typeof OF_A_ROLL;

const RULE_FORMULA: Vocabulary = { names: [...ATTRIBUTES, ...RULE_NAMES], dice: true };

export const checkRuleFormula = (text: string): unknown => parseFormula(text, RULE_FORMULA);

/** The words for what is used, which a rule's conditions go by. */
export const USINGS = ["weapon", "spell", "ability", "attack", "melee", "ranged"] as const;

export const BOOK: RuleBook<State, ExceptionName> = {
  exceptions: EXCEPTIONS,
  health: ({ hp }) => hp,
  conditions: [],
  hasCondition: () => false,
  isAboutTheUse: ({ kind }) => isOneOf(USE_KINDS, kind),
  notation: (formula, scope) => toRollFormula(formula, RULE_FORMULA, scope),
};

export const { ruled, ruledReasons, ruledFacts } = exceptionsOf(BOOK, "MC");

/** A roll, with the numbers that were not the book's for it. */
export interface RuledRoll {
  exceptions?: Partial<Record<RollException, number>> | undefined;
}

export function exceptionsOfRoll(state: Bearer, inUse?: readonly RuleSource[]): RuledRoll {
  const changed = (Object.keys(OF_A_ROLL) as RollException[])
    .map((rule) => [rule, ruled(state, rule, inUse)] as const)
    .filter(([rule, value]) => value !== OF_A_ROLL[rule].book);
  return changed.length ? { exceptions: Object.fromEntries(changed) } : {};
}

/** One of the book's numbers, as it was for a roll. */
export function ruledOn({ exceptions }: RuledRoll, rule: RollException): number {
  const { book, min, max } = OF_A_ROLL[rule];
  return clamp(exceptions?.[rule] ?? book, min, max);
}

/** The book's numbers and switches that an item or the table can change, and how rules read a creature. */
import type { RuleBook } from "../../../kernel/engine/index.ts";
import { isOneOf } from "../../../kernel/rules/index.ts";
import { joined, readFormula } from "./formula.ts";
import { CONDITIONS, type State } from "./state.ts";

export const EXCEPTIONS = {};

export type ExceptionName = keyof typeof EXCEPTIONS;

export const BOOK: RuleBook<State, ExceptionName> = {
  exceptions: EXCEPTIONS,
  health: ({ hp }) => hp,
  level: ({ level }) => level,
  conditions: CONDITIONS,
  hasCondition: ({ conditions }, key) => isOneOf(CONDITIONS, key) && conditions[key] > 0,
  isAboutTheUse: ({ kind }) => kind === "damage",
  notation: (formula, scope) => joined(readFormula(formula, scope)),
};

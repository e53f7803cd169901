/** The book's numbers and switches that an item or the table can change, and how rules read a creature. */
import type { RuleBook } from "../../../kernel/engine/index.ts";
import type { State } from "./character.ts";

export const EXCEPTIONS = {};

export type ExceptionName = keyof typeof EXCEPTIONS;

export const BOOK: RuleBook<State, ExceptionName> = {
  exceptions: EXCEPTIONS,
  health: ({ hp }) => hp,
  level: () => 0,
  conditions: [],
  hasCondition: () => false,
  isAboutTheUse: () => true,
  notation: (formula) => formula,
};

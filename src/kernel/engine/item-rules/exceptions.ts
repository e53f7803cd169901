import { clamp, type Fact, i18nText, type I18nText, type Reason, type Text } from "../../rules/index.ts";
import type { Bearer } from "../effects.ts";
import type { RuleBook } from "./book.ts";
import type { ExceptionKey, RuleSource } from "./rows.ts";
import { sourcesIn } from "./sources.ts";

/** Which value of one of the book's numbers counts for a creature, and how a card says so. */
/** The value of one of the book's numbers, and the name of the item that sets it, if one does. */
export interface Excepted {
  value: number;
  name?: string;
}

/** The item in use beats the actor's other items, which beat the table, which beats the book. */
export function exceptionIn<Key extends string>(
  { exceptions }: RuleBook<never, Key>,
  state: Bearer,
  rule: Key,
  inUse: readonly RuleSource[] = [],
): Excepted {
  const { book, min, max, combine } = exceptions[rule];
  const bestOf = (sources: readonly RuleSource[]): Excepted | undefined => {
    let best: Excepted | undefined;
    for (const { name, exceptions: rows } of sources)
      for (const row of rows)
        if (row.rule === rule && (!best || (combine === "highest" ? row.value > best.value : row.value < best.value)))
          best = { value: clamp(row.value, min, max), name };
    return best;
  };
  return bestOf(inUse) ?? bestOf(sourcesIn(state)) ?? { value: clamp(state.table[rule] ?? book, min, max) };
}

/** What an exception says, as a line of a card does. `language` is the root of its game's language keys. */
export function exceptionText(language: string, { isSwitch }: ExceptionKey, rule: string, value: number): Text {
  const key = `${language}.Exception.${rule}`;
  const subject = i18nText(`${key}.subject`);
  return isSwitch
    ? i18nText("KERNEL.Rule.switch", { subject, value: i18nText(`${key}.${value ? "on" : "off"}`) })
    : i18nText(`${key}.text`, { subject, value });
}

export const reasonLine = ({ name, amount }: Reason): I18nText =>
  i18nText("KERNEL.Rule.line", { rule: name, line: amount });

/** What a game's rules read its exceptions with. */
export function exceptionsOf<Key extends string>(book: RuleBook<never, Key>, language: string) {
  /** The items that have changed some of them, each with what it says. */
  const ruledReasons = (state: Bearer, rules: readonly Key[], inUse?: readonly RuleSource[]): Reason[] =>
    rules.flatMap((rule) => {
      const { name, value } = exceptionIn(book, state, rule, inUse);
      return name ? { name, amount: exceptionText(language, book.exceptions[rule], rule, value) } : [];
    });
  return {
    /** One of the book's numbers, as it is for someone. */
    ruled: (state: Bearer, rule: Key, inUse?: readonly RuleSource[]): number =>
      exceptionIn(book, state, rule, inUse).value,
    ruledReasons,
    ruledFacts: (state: Bearer, ...rules: Key[]): Fact[] => ruledReasons(state, rules).map(reasonLine),
  };
}

/** The fields in which a GM changes the book's numbers and switches for the whole table. */
import type { Form } from "../applications/index.ts";
import type { RuleWords } from "../data/index.ts";
import { type Bearer, exceptionText } from "../engine/index.ts";
import { i18nText } from "../rules/index.ts";

/** Returns those that differ from the book. `skipped` have fields of their own. */
export function askExceptions(
  form: Form,
  words: RuleWords,
  stored: Bearer["table"],
  skipped: readonly string[] = [],
): Record<string, number> {
  form.heading(i18nText("KERNEL.Rule.table"));
  form.note(i18nText("KERNEL.Rule.tableHint"));
  const changed = Object.entries(words.book.exceptions).flatMap(([rule, key]) => {
    if (skipped.includes(rule)) return [];
    const name = `exceptions.${rule}`;
    const initial = stored[rule] ?? key.book;
    // Each is labelled with what the book says, and a switch with what ticking it does.
    const label = exceptionText(words.language, key, rule, key.isSwitch ? 1 : key.book);
    const value = key.isSwitch
      ? Number(form.check(name, label, initial > 0))
      : form.integer(name, label, key, initial, { stepper: false });
    return value === key.book ? [] : [[rule, value] as const];
  });
  return Object.fromEntries(changed);
}

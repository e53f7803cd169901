/** The sentences that any item can have: modifiers, exceptions, triggers and an aura. */
import type { ExceptionKey } from "../../engine/index.ts";
import { clamp, i18nText, readInteger } from "../../rules/index.ts";
import { localize, templateOf } from "../../utils/index.ts";
import { fieldClause, listClause } from "./clauses.ts";
import { modifierWords } from "./modifier-words.ts";
import type { RuleWords } from "./rule-words.ts";
import { regaining, triggerWords } from "./trigger-words.ts";
import { effectSlot, firstEffect, inPercent, lengthWords } from "./value-words.ts";
import type { Clause, ItemValues, Word, Wording } from "./words.ts";

const exceptionKey = ({ language }: Pick<RuleWords, "language">, rule: string): string =>
  `${language}.Exception.${rule}`;

const isInPercent = (words: RuleWords, rule: string): boolean =>
  templateOf(`${exceptionKey(words, rule)}.text`, 2).includes("{value}%");

/** A new exception differs from the book, so that it does something at once. */
function usualException({ book, min, max, combine }: ExceptionKey): number {
  const step = max >= 100 && book % 25 === 0 && book > 0 ? Math.min(book, 50) : 1;
  return clamp(book + (combine === "highest" ? step : -step), min, max);
}

function exceptionWords(row: Wording, words: RuleWords): Word[] {
  const rule = row.textAt("rule");
  const key = words.book.exceptions[rule];
  if (!key) return [row.slot("rule")];
  const says = exceptionKey(words, rule);
  const options = Object.entries(words.book.exceptions).map(([one, own]): [string, [string, ItemValues]] => [
    one,
    [`${exceptionKey(words, one)}.subject`, { rule: one, value: usualException(own) }],
  ]);
  const subject = row.choice("rule", Object.fromEntries(options), rule);
  if (key.isSwitch) {
    const value = row.choice(
      "value",
      { on: [`${says}.on`, { value: 1 }], off: [`${says}.off`, { value: 0 }] },
      row.at("value") ? "on" : "off",
    );
    return [subject, " ", value];
  }
  const write = (raw: string): ItemValues => row.with({ value: readInteger(raw, subject.shown, key) });
  const value = row.slot("value", { write });
  const isPercent = isInPercent(words, rule);
  const said = row.phrase(
    `${says}.text`,
    { subject, value: isPercent ? inPercent(value) : value },
    Number(row.at("value")),
  );
  return said.map((word) => (isPercent && typeof word === "string" ? word.replace(/^%/, "") : word));
}

/** `tier` words the severity from which an effect's row counts. */
export function ruleClauses(words: RuleWords, tier: (row: Wording, item: Wording) => Word[] = () => []): Clause[] {
  const [[rule, key] = []] = Object.entries(words.book.exceptions);
  return [
    listClause("modifiers", {
      section: "always",
      words: (row, item) => [...modifierWords(row, words), ...tier(row, item)],
    }),
    listClause("exceptions", {
      section: "always",
      blank: () => key && { rule, value: usualException(key) },
      words: (row) => exceptionWords(row, words),
      note(row) {
        const named = row.textAt("rule");
        const { book, isSwitch = true } = words.book.exceptions[named] ?? {};
        if (isSwitch) return undefined;
        const value = isInPercent(words, named) ? i18nText("KERNEL.Rule.percent", { value: book ?? 0 }) : (book ?? 0);
        return localize("KERNEL.Rule.bookSays", { value });
      },
    }),
    listClause("triggers", {
      section: "when",
      blank: () => ({ then: [regaining(words)] }),
      words: (row) => triggerWords(row, words),
    }),
    fieldClause("aura", {
      section: "around",
      on: () => (firstEffect(words) ? { "aura.effect": firstEffect(words) } : undefined),
      off: { "aura.effect": "" },
      words: (item) =>
        item.phrase("KERNEL.Rule.aura", {
          size: lengthWords(item.slot("aura.size"), words.lengthUnit),
          effect: effectSlot(item, "aura.effect", words, {}, { tint: "water" }),
        }),
    }),
  ];
}

/** The column that holds an item's rules, as the sentences that its card has. */
import type { Column } from "../../config/index.ts";
import { type ItemModel, type ItemValues, sentencesWhere } from "../../data/index.ts";
import { NO_RULES } from "../../engine/index.ts";
import { isList, listOf, recordOf, valueAt } from "../../rules/index.ts";
import { localize } from "../../utils/index.ts";
import { isNothing } from "./nothing.ts";
import { readSentences } from "./sentences.ts";

/** Its path, which is no field's. Its value holds each list of rules. */
export const RULES = "rules";

const LISTS = Object.keys(NO_RULES);

export function rulesColumn(kind: typeof ItemModel): Column {
  const lists = [...LISTS, "ticks"].filter((path) => path in kind.specs);
  const own = (stored: unknown): ItemValues => recordOf(lists, (path) => valueAt(stored, path));
  const show = (stored: unknown): string =>
    sentencesWhere(kind, stored as object, ({ id }) => lists.includes(id)).join(" ");
  // A list often gives many of its rows the same rule.
  const known = new Map<string, ItemValues>();
  return {
    path: RULES,
    names: [localize("KERNEL.Import.rules"), RULES],
    isList: true,
    show,
    parts: lists.map((path) => ({
      path: `system.${path}`,
      names: [localize("KERNEL.Import.rules")],
      show: (value) => show({ [path]: value }),
    })),
    read(cell) {
      const stored = known.get(cell) ?? own(readSentences(kind, isNothing(cell) ? "" : cell));
      known.set(cell, stored);
      return stored;
    },
  };
}

/** A row's values with its rules under their own paths. Modifiers that another column gives come first. */
export function withRulesSpread({ [RULES]: rules, ...values }: Record<string, unknown>): Record<string, unknown> {
  const spread = Object.entries(rules ?? {}).map(([key, value]): [string, unknown] => {
    const given = values[`system.${key}`];
    return [`system.${key}`, isList(given) ? [...given, ...listOf(value)] : value];
  });
  return { ...values, ...Object.fromEntries(spread) };
}

/** An item's sentences, for its card and its cell, and the check that they can all be read. */
import type { ModifierRow } from "../../engine/index.ts";
import { group, initialOf, LIMITS, memoized, refuse, type Text } from "../../rules/index.ts";
import { localize } from "../../utils/index.ts";
import type { ItemModel } from "../item-model.ts";
import {
  type Clause,
  isSlot,
  type ItemValues,
  type RuleSection,
  SECTIONS,
  type Sentence,
  textOf,
  Wording,
} from "./words.ts";

export const itemKindOf = (type: string): typeof ItemModel | undefined =>
  (CONFIG.Item.dataModels as Record<string, unknown>)[type] as typeof ItemModel | undefined;

const blankOf = memoized((kind: typeof ItemModel) => initialOf(group(kind.specs)) as ItemValues);

/** Some values, with a new item's for whatever they leave out. */
export const wordingOf = (kind: typeof ItemModel, stored: object): Wording =>
  new Wording(kind, { ...blankOf(kind), ...stored });

export const sentenceText = ({ words, said }: Sentence): string =>
  localize("KERNEL.Item.sentence", { text: said ?? textOf(words) });

export function sentencesWhere(
  kind: typeof ItemModel,
  stored: object,
  isWanted: (clause: Clause) => boolean,
): string[] {
  const wording = wordingOf(kind, stored);
  return kind.clauses.filter(isWanted).flatMap((clause) => clause.sentences(wording).map(sentenceText));
}

export const sentencesIn = (kind: typeof ItemModel, stored: object, ...sections: RuleSection[]): string[] =>
  sentencesWhere(kind, stored, ({ section }) => sections.includes(section));

/** What a card says of an item. */
export const cardSentences = ({ kind, stored }: ItemModel): string[] =>
  SECTIONS.flatMap((section) =>
    sentencesWhere(kind, stored, (clause) => clause.section === section && !clause.isFigure),
  );

/** The sections of the rules that any item can have. */
export const RULE_SECTIONS: RuleSection[] = ["always", "when", "around"];

/** Refuses rules that the editor would have refused. */
export function requireReadableRules(kind: typeof ItemModel, stored: object): void {
  const wording = wordingOf(kind, stored);
  for (const clause of kind.clauses.filter(({ section }) => section !== "use" && section !== "lasts")) {
    const sentences = clause.sentences(wording);
    if (sentences.length > LIMITS.rules) refuse("KERNEL.Refused.manyRules", { max: LIMITS.rules });
    for (const { id, words } of sentences) {
      if (["if", "then"].some((part) => wording.rowsAt(`${id}.${part}`).length > LIMITS.ruleParts))
        refuse("KERNEL.Refused.manyRules", { max: LIMITS.ruleParts });
      for (const slot of words.filter(isSlot)) if (!slot.options) slot.write(slot.value);
    }
  }
}

/** An item's rules in a list. `short` words a modifier that has no condition and no formula. */
export function ruleTags<Row extends ModifierRow>(
  { kind, stored }: ItemModel,
  rows: readonly Row[],
  short: (row: Row) => Text,
): Text[] {
  const isPlain = (row: Row): boolean => !row.formula && !row.if?.length;
  const wording = wordingOf(kind, { ...stored, modifiers: rows.filter((row) => !isPlain(row)) });
  const others = kind.clauses.filter(({ section, id }) => RULE_SECTIONS.includes(section) && id !== "ticks");
  return [
    ...rows.filter(isPlain).map(short),
    ...others.flatMap((clause) => clause.sentences(wording).map(({ words }) => textOf(words))),
  ];
}

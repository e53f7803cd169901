/** The usual kinds of sentence. */
import { LIMITS, same } from "../../rules/index.ts";
import type { Clause, ItemValues, RuleSection, Word, Wording } from "./words.ts";

interface FieldClause extends Pick<Clause, "isFigure"> {
  section?: RuleSection;
  /** What adding it stores, and what taking it away does. It is there unless the first of `off` has that value. */
  on?: ItemValues | (() => ItemValues | undefined);
  off?: ItemValues;
  isOn?: (wording: Wording) => unknown;
  /** Whether it means anything for the item as it is. */
  fits?: (wording: Wording) => unknown;
  words: (wording: Wording) => Word[];
  said?: (wording: Wording) => string | undefined;
}

/** A sentence about some single fields. With no `off` it is always there. */
export function fieldClause(
  id: string,
  { section = "use", on, off, isOn, fits, words, said, isFigure }: FieldClause,
): Clause {
  const [path = ""] = Object.keys(off ?? {});
  const isThere = (wording: Wording): unknown => (isOn ? isOn(wording) : !off || !same(wording.at(path), off[path]));
  return {
    id,
    section,
    isFigure,
    sentences: (wording) =>
      (!fits || fits(wording)) && isThere(wording)
        ? [
            {
              id: wording.pathOf(id),
              words: words(wording),
              said: said?.(wording),
              removed: off && (() => wording.with(off)),
            },
          ]
        : [],
    added(wording) {
      if ((fits && !fits(wording)) || isThere(wording)) return undefined;
      const values = typeof on === "function" ? on() : on;
      return values && wording.with(values);
    },
  };
}

/** A sentence that only says that a flag is set. */
export const flagClause = (path: string, key: string, rest: Partial<FieldClause> = {}): Clause =>
  fieldClause(path, { on: { [path]: true }, off: { [path]: false }, words: (wording) => wording.phrase(key), ...rest });

interface ListClause extends Pick<FieldClause, "section" | "fits"> {
  /** What a new row has, besides its fields' defaults. */
  blank?: () => ItemValues | undefined;
  words: (row: Wording, item: Wording) => Word[];
  note?: (row: Wording) => string | undefined;
}

/** A sentence for each row of a list. */
export const listClause = (
  path: string,
  { section = "use", blank = () => ({}), fits, words, note }: ListClause,
): Clause => ({
  id: path,
  section,
  sentences: (wording) =>
    (!fits || fits(wording) ? wording.rowsAt(path) : []).map((_, index) => {
      const row = wording.inside(`${path}.${index}`);
      const removed = (): ItemValues => wording.withoutRow(path, index);
      return { id: wording.pathOf(`${path}.${index}`), words: words(row, wording), note: note?.(row), removed };
    }),
  added(wording) {
    const values = !fits || fits(wording) ? blank() : undefined;
    return values && wording.withRow(path, values, LIMITS.rules);
  },
});

/** The same clauses, for when something else is so of the item. */
export const clausesWhere = (fits: (wording: Wording) => unknown, clauses: readonly Clause[]): Clause[] =>
  clauses.map((clause) => ({
    ...clause,
    sentences: (wording) => (fits(wording) ? clause.sentences(wording) : []),
    added: (wording) => (fits(wording) ? clause.added(wording) : undefined),
  }));

/** The same clauses for a part of the item that has rules of its own, as a mod has. */
export const clausesInside = (path: string, section: RuleSection, clauses: readonly Clause[]): Clause[] =>
  clauses.map((clause) => ({
    id: `${path}.${clause.id}`,
    section,
    sentences: (wording) => clause.sentences(wording.inside(path)),
    added: (wording) => clause.added(wording.inside(path)),
  }));

/** Which document a row is about, and what an import has written to it before. */
import { isRecord, valueAt } from "../../rules/index.ts";
import { SYSTEM_ID } from "../../utils/index.ts";
import { identityOf } from "./table.ts";

/** An actor's or item's stored data. */
export interface Stored {
  _id: string;
  name: string;
  type: string;
  items?: Stored[];
}

/** The name that a document was imported under. An actor's item has its slot's mark here. */
const MARK = `flags.${SYSTEM_ID}.imported`;
/** The id of the document that was marked. A copy inherits the flags but has another id. */
const MARKED_ID = `flags.${SYSTEM_ID}.importedId`;
/** The cells' values as last imported, by path. They are JSON text, since Foundry would expand the paths. */
const VALUES = `flags.${SYSTEM_ID}.importedValues`;

export const marksFor = (id: string, mark: string, values: Record<string, unknown>): Record<string, string> => ({
  [MARK]: mark,
  [MARKED_ID]: id,
  [VALUES]: JSON.stringify(values),
});

const isOriginal = (document: Stored): boolean => valueAt(document, MARKED_ID) === document._id;

const isDuplicate = (document: Stored): boolean => Boolean(valueAt(document, "_stats.duplicateSource"));

/** Release 0.1.0 stored no id, so such a document may be the original or a copy that a macro made. */
const isUnproven = (document: Stored): boolean =>
  valueAt(document, MARK) !== undefined && valueAt(document, MARKED_ID) === undefined && !isDuplicate(document);

export function lastImported(document: Stored): Record<string, unknown> {
  const text = valueAt(document, VALUES);
  const values: unknown = typeof text === "string" ? JSON.parse(text) : undefined;
  return isRecord(values) ? values : {};
}

/** Imported documents come first and duplicates last, and among equals the oldest. */
function likeliestFirst(documents: readonly Stored[]): Stored[] {
  const rank = (document: Stored): number =>
    [isOriginal, isUnproven, (one: Stored) => !isDuplicate(one), isDuplicate].findIndex((test) => test(document));
  const created = (document: Stored): number => Number(valueAt(document, "_stats.createdTime") ?? 0);
  return documents.toSorted((a, b) => rank(a) - rank(b) || created(a) - created(b));
}

function grouped(documents: readonly Stored[], keyOf: (document: Stored) => unknown): Map<unknown, Stored[]> {
  const groups = new Map<unknown, Stored[]>();
  for (const document of documents) groups.set(keyOf(document), [...(groups.get(keyOf(document)) ?? []), document]);
  return groups;
}

const only = (documents: readonly Stored[]): Stored | undefined => (documents.length === 1 ? documents[0] : undefined);

export interface Match {
  document: Stored | undefined;
  /** With no sure match: a renamed document that may be this row's, or may be a copy of it. */
  doubtful: Stored | undefined;
  /** Whether other documents have the row's name too. */
  hasNamesakes: boolean;
}

/** For each name, the document that was imported under it, or else the one that bears it. No document serves two. */
export function matchNames(names: readonly string[], documents: readonly Stored[]): Match[] {
  const wanted = new Set(names.map(identityOf));
  const sorted = likeliestFirst(documents);
  const byName = grouped(sorted, ({ name }) => identityOf(name));
  // A document that now bears another row's name belongs to that row.
  const renamed = grouped(
    sorted.filter(({ name }) => !wanted.has(identityOf(name))),
    (document) => valueAt(document, MARK),
  );
  return names.map(identityOf).map((identity) => {
    const named = byName.get(identity) ?? [];
    const marked = renamed.get(identity) ?? [];
    const document = [...named, ...marked].find(isOriginal) ?? named[0];
    return {
      document,
      doubtful: document ? undefined : only(marked.filter(isUnproven)),
      hasNamesakes: named.some((other) => other !== document),
    };
  });
}

/** The one of an actor's items that a row describes: the one of that name, or else the one that an import gave it. */
export function matchItem(held: readonly Stored[], mark: string, name: string, isNamed: boolean): Stored | undefined {
  const items = likeliestFirst(held);
  const named = items.find((item) => identityOf(item.name) === identityOf(name));
  const marked = items.filter((item) => valueAt(item, MARK) === mark);
  return (
    named ?? only(marked.filter(isOriginal)) ?? only(marked.filter(isUnproven)) ?? (isNamed ? undefined : only(items))
  );
}

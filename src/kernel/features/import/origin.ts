/** Which document a row is about, and what an import has written to it before. */
import { isRecord, normalize, same, valueAt } from "../../rules/index.ts";
import { SYSTEM_ID } from "../../utils/index.ts";

/** An actor's or item's stored data. */
export interface Stored {
  _id: string;
  name: string;
  type: string;
  items?: Stored[];
  effects?: { name: string }[];
}

/** What an export keeps of an entry, so that its row is known again under any name and in any world. */
export interface Exported {
  id: string;
  name: string;
  /** The name that it was imported under, if that is another. */
  importedAs?: string;
  /** What was last imported, for each field that has been edited since. */
  imported?: Record<string, unknown>;
}

/** Most names are plain, and a long list compares each many times. */
export const identityOf = (name: string): string =>
  (/^[!-~]+( [!-~]+)*$/.test(name) ? name : normalize(name)).toLowerCase();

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
  Boolean(valueAt(document, MARK)) && !valueAt(document, MARKED_ID) && !isDuplicate(document);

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

/** The name that a document was imported under, unless it is a copy of that one. */
export const markOf = (document: Stored): string | undefined =>
  isOriginal(document) ? String(valueAt(document, MARK)) : undefined;

export function exportedFrom(document: Stored, usualMark = identityOf(document.name)): Exported {
  const edited = Object.entries(lastImported(document)).filter(([path, last]) => !same(valueAt(document, path), last));
  const mark = markOf(document) ?? usualMark;
  return {
    id: document._id,
    name: document.name,
    ...(mark !== usualMark && { importedAs: mark }),
    ...(edited.length > 0 && { imported: Object.fromEntries(edited) }),
  };
}

const only = <One>(all: readonly One[]): One | undefined => (all.length === 1 ? all[0] : undefined);

export interface Match {
  document: Stored | undefined;
  /** With no sure match: a renamed document that may be this row's, or may be a copy of it. */
  doubtful: Stored | undefined;
  /** Whether other documents have the row's name too. */
  hasNamesakes: boolean;
}

export interface Wanted {
  name: string;
  entry?: Exported | undefined;
}

/** A row that was copied in the spreadsheet to make a new entry does not stand for the exported one. */
export function withoutCopies(rows: readonly Wanted[]): Wanted[] {
  const byId = Map.groupBy(rows, ({ entry }) => entry?.id);
  const owners = new Set(
    [...byId.values()].map(
      (own) => only(own) ?? own.find(({ name, entry }) => identityOf(name) === identityOf(entry?.name ?? "")),
    ),
  );
  return rows.map((row) => (owners.has(row) ? row : { name: row.name }));
}

/**
 * For each row, the document that it was exported from, or was imported under its name, or else bears its name.
 * No document serves two.
 */
export function matchRows(rows: readonly Wanted[], documents: readonly Stored[]): Match[] {
  const byId = new Map(documents.map((document) => [document._id, document]));
  const exported = rows.map(({ entry }) => entry && byId.get(entry.id));
  const taken = new Set(exported);
  const wanted = new Set(rows.map(({ name }) => identityOf(name)));
  const sorted = likeliestFirst(documents.filter((document) => !taken.has(document)));
  const byName = Map.groupBy(sorted, ({ name }) => identityOf(name));
  // A document that now bears another row's name belongs to that row.
  const renamed = Map.groupBy(
    sorted.filter(({ name }) => !wanted.has(identityOf(name))),
    (document) => valueAt(document, MARK),
  );
  const free = (found: Stored[] = []): Stored[] => found.filter((document) => !taken.has(document));
  return rows.map(({ name, entry }, index) => {
    if (exported[index]) return { document: exported[index], doubtful: undefined, hasNamesakes: false };
    const named = free(byName.get(identityOf(name)));
    const marked = free(renamed.get(entry?.importedAs ?? identityOf(name)));
    const document = [...named, ...marked].find(isOriginal) ?? named[0];
    taken.add(document);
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

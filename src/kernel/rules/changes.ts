import { isList, isRecord, numberAt, recordOf, same, valueAt, withValueAt } from "./values.ts";

/** One value of a state or a document, before and after. */
export interface Change {
  path: string;
  from: unknown;
  to: unknown;
}

/** Which parts of a state are compared as one piece. Any other is compared value by value. */
export interface Pieces {
  /** A change to one of these makes sense only from the very value that it started from. "a.*" is each part of "a". */
  whole: readonly string[];
  /** These are soon replaced, as a turn's actions are, so they never stand in the way of an undo. */
  fleeting: readonly string[];
}

export const NO_PIECES: Pieces = { whole: [], fleeting: [] };

/** A change cannot be made from the value that is there. */
export const CONFLICT = Symbol("conflict");

const isWhole = ({ whole }: Pieces, path: string): boolean =>
  whole.includes(path) || whole.includes(path.replace(/\.[^.]*$/, ".*"));

export function changesBetween(before: unknown, after: unknown, pieces: Pieces, path = ""): Change[] {
  if (same(before, after)) return [];
  if (isWhole(pieces, path) && same(before ?? null, after ?? null)) return [];
  const isPiece = isWhole(pieces, path) || pieces.fleeting.includes(path);
  if (isPiece || !isRecord(before) || !isRecord(after)) return [{ path, from: before ?? null, to: after ?? null }];
  const keys = Object.keys(pieces.whole.includes(`${path}.*`) ? { ...before, ...after } : after);
  return keys.flatMap((key) => changesBetween(before[key], after[key], pieces, path ? `${path}.${key}` : key));
}

export const backwards = (changes: readonly Change[]): Change[] =>
  changes.map(({ path, from, to }) => ({ path, from: to, to: from }));

export const withChanges = <State>(state: State, changes: readonly Change[]): State =>
  changes.reduce((soFar, { path, to }) => withValueAt(soFar, path, to), state);

/** While a turn lasts, the counts in its record move by as much as they moved. A new turn's record replaces it. */
function movedTurn(now: unknown, { from, to }: Change): unknown {
  const isSameTurn = (other: unknown): boolean =>
    ["combat", "round"].every((key) => valueAt(other, key) === valueAt(to, key));
  if (!isRecord(now) || !isRecord(to) || !isSameTurn(now) || !isSameTurn(from)) return to;
  return recordOf(Object.keys(to), (key) => {
    if (same(valueAt(from, key), to[key])) return now[key];
    return typeof to[key] === "number"
      ? Math.max(0, numberAt(now, key) + to[key] - Number(valueAt(from, key) ?? 0))
      : to[key];
  });
}

const idOf = (element: unknown): unknown => valueAt(element, "id") ?? valueAt(element, "key");
const byId = (list: unknown[]): Map<unknown, unknown> => new Map(list.map((element) => [idOf(element), element]));

/** A list of things with ids changes thing by thing. What was to be taken away and is not there is no conflict. */
function movedList(now: unknown[], from: unknown[], to: unknown[], isSpent: boolean): unknown {
  if (![...now, ...from, ...to].every(idOf)) return CONFLICT;
  const held = byId(now);
  const before = byId(from);
  const after = byId(to);
  for (const id of new Set([...before.keys(), ...after.keys()])) {
    if (same(before.get(id), after.get(id))) continue;
    if (!same(held.get(id), before.get(id)) && (isSpent || after.has(id))) return CONFLICT;
    held.set(id, after.get(id));
  }
  return [...held.values()].filter(Boolean);
}

/**
 * What a change makes of a value other than the one that it started from: a number moves by as much as it moved.
 * With `isChoice`, the change used what it found, so it cannot be made without it.
 */
export function movedValue(now: unknown, change: Change, pieces: Pieces, isChoice = false): unknown {
  const { path, from, to } = change;
  if (same(now, from)) return to;
  if (pieces.fleeting.includes(path)) return movedTurn(now, change);
  if (isWhole(pieces, path)) return CONFLICT;
  if (typeof now === "number" && typeof from === "number" && typeof to === "number") return now + to - from;
  if (isList(now) && isList(from) && isList(to)) return movedList(now, from, to, isChoice);
  return same(now, to) ? to : CONFLICT;
}

import { refuse } from "./refusal.ts";
import type { Text } from "./text.ts";
import { isList, isRecord, same, valueAt, withValueAt } from "./values.ts";

export interface Change {
  path: string;
  from: unknown;
  to: unknown;
}

/** How a game's state is undone. Any other number is moved back by as much as it moved. */
export interface UndoPolicy {
  /** Put back as one piece, and only if nothing has changed them since. */
  whole: readonly string[];
  /** Put back if nothing has changed them since, and otherwise left, as a past turn's actions are. */
  fleeting: readonly string[];
}

export const PLAIN_UNDO: UndoPolicy = { whole: [], fleeting: [] };

export function changesBetween(before: unknown, after: unknown, policy: UndoPolicy, path = ""): Change[] {
  if (same(before, after)) return [];
  const isPiece = policy.whole.includes(path) || policy.fleeting.includes(path);
  if (isPiece || !isRecord(before) || !isRecord(after)) return [{ path, from: before ?? null, to: after ?? null }];
  return Object.keys(after).flatMap((key) =>
    changesBetween(before[key], after[key], policy, path ? `${path}.${key}` : key),
  );
}

/** While a turn lasts, the counts in its record move back by as much as they moved. */
function withinTurn(now: unknown, from: unknown, to: unknown): unknown {
  if (!isRecord(now) || !["combat", "round"].every((key) => key in now && now[key] === valueAt(to, key))) return now;
  const moved = (key: string): number => (key === "round" ? 0 : Number(valueAt(to, key)) - Number(valueAt(from, key)));
  return Object.fromEntries(
    Object.entries(now).map(([key, value]) => [
      key,
      typeof value === "number" ? Math.max(0, value - moved(key)) : value,
    ]),
  );
}

/** A list of things with ids is put back thing by thing. It gives nothing if one of those things has changed since. */
function withoutElements(...lists: [now: unknown[], from: unknown[], to: unknown[]]): unknown[] | undefined {
  const idOf = (element: unknown): unknown => valueAt(element, "id") ?? valueAt(element, "key");
  if (!lists.flat().every(idOf)) return undefined;
  const [now, from, to] = lists.map((list) => new Map(list.map((element) => [idOf(element), element]))) as [
    Map<unknown, unknown>,
    Map<unknown, unknown>,
    Map<unknown, unknown>,
  ];
  for (const id of new Set([...from.keys(), ...to.keys()])) {
    if (same(from.get(id), to.get(id))) continue;
    if (!same(now.get(id), to.get(id))) return undefined;
    now.set(id, from.get(id));
  }
  return [...now.values()].filter(Boolean);
}

/** Takes recorded changes back out of a state, and keeps whatever else has happened to it. */
export function reverse<State>(
  state: State,
  changes: readonly Change[],
  policy: UndoPolicy,
  labelOf: (path: string) => Text,
): State {
  return changes.reduce((current, { path, from, to }) => {
    const now = valueAt(current, path) ?? null;
    if (same(now, to)) return withValueAt(current, path, from);
    if (policy.fleeting.includes(path)) return withValueAt(current, path, withinTurn(now, from, to));
    const list = isList(now) && isList(from) && isList(to) ? withoutElements(now, from, to) : undefined;
    if (list) return withValueAt(current, path, list);
    if (typeof now === "number" && typeof from === "number" && typeof to === "number" && !policy.whole.includes(path)) {
      return withValueAt(current, path, now + from - to);
    }
    return refuse("KERNEL.Refused.changedSince", { label: labelOf(path) });
  }, state);
}

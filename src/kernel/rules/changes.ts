import { refuse } from "./refusal.ts";
import type { Text } from "./text.ts";
import { isRecord, same, valueAt, withValueAt } from "./values.ts";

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
    if (policy.fleeting.includes(path)) return current;
    if (typeof now === "number" && typeof from === "number" && typeof to === "number" && !policy.whole.includes(path)) {
      return withValueAt(current, path, now + from - to);
    }
    return refuse("KERNEL.Refused.changedSince", { label: labelOf(path) });
  }, state);
}

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export function recordOf<const Key extends string, Value>(
  keys: readonly Key[],
  make: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;
}

/** Deals targets to attackers in turn, until each attacker has one and each target is taken. */
export function dealOut<Target>(attackers: number, targets: readonly Target[]): Target[][] {
  const turns = range(targets.length && Math.max(attackers, targets.length));
  return range(attackers).map((attacker) =>
    turns
      .filter((turn) => turn % attackers === attacker)
      .flatMap((turn) => targets.slice(turn % targets.length).slice(0, 1)),
  );
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isOneOf = <Key extends string>(keys: readonly Key[], value: unknown): value is Key =>
  keys.some((key) => key === value);

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** One value or many, as a list. */
export const listOf = (value: unknown): unknown[] => (isList(value) || value instanceof Set ? [...value] : [value]);

export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((value, index) => same(value, b[index]));
  if (isRecord(a) && isRecord(b)) return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
  return false;
}

const childAt = (node: unknown, key: string): unknown =>
  isList(node) ? node[Number(key)] : isRecord(node) ? node[key] : undefined;

export const valueAt = (root: unknown, path: string): unknown =>
  path.includes(".") ? path.split(".").reduce(childAt, root) : childAt(root, path);

/** A copy with one value replaced. */
export function withValueAt<Root>(root: Root, path: string, value: unknown): Root {
  const [key = "", ...rest] = path.split(".");
  const child = rest.length ? withValueAt(valueAt(root, key), rest.join("."), value) : value;
  return (isList(root) ? root.with(Number(key), child) : { ...root, [key]: child }) as Root;
}

export const withValues = <Root>(root: Root, values: Record<string, unknown>): Root =>
  Object.entries(values).reduce((soFar, [path, value]) => withValueAt(soFar, path, value), root);

export const percentOf = (value: number, max: number): number => (max ? Math.round((100 * value) / max) : 0);

/** A copy in which each key that `names` lists has its new name, at any depth. */
export function withKeysRenamed(value: unknown, names: Record<string, string>): unknown {
  if (isList(value)) return value.map((one) => withKeysRenamed(one, names));
  if (!isRecord(value)) return value;
  const renamed = (key: string): string => (Object.hasOwn(names, key) ? (names[key] ?? key) : key);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [renamed(key), withKeysRenamed(inner, names)]));
}

/** A price at some percent of itself. Prices round up. */
export const pricedAt = (price: number, percent: number): number => Math.ceil((price * percent) / 100);

export const numberAt = (state: object, path: string): number => Number(valueAt(state, path) ?? 0);

/** Remembers what some work gave for each object, for as long as that object lives. */
export function memoized<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key);
    return value !== undefined || known.has(key) ? (value as Value) : (known.set(key, work(key)).get(key) as Value);
  };
}

/** FNV-1a. It tells an edited record from a true one, and is no defence against someone who sets out to fool it. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A copy that lacks one value. */
export function withoutValueAt(root: object, path: string): object {
  const [key = "", ...rest] = path.split(".");
  const { [key]: child, ...others } = root as Record<string, unknown>;
  return rest.length && isRecord(child) ? { ...others, [key]: withoutValueAt(child, rest.join(".")) } : others;
}

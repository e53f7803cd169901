/** The part of `foundry.utils` that works on plain data. */
export function isPlain(value) {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return copy;
}

export const getProperty = (object, path) => path.split(".").reduce((node, key) => node?.[key], object);

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((node, key) => (node[key] ??= {}), object)[last] = value;
}

/** v14 marks a value, where v13 marks its key with `==` or `-=`. */
class Operator {
  constructor(mark, value) {
    Object.assign(this, { mark, value });
  }
}

export const OPERATORS = { _replace: (value) => new Operator("==", value), _del: new Operator("-=", null) };

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) {
    if (inner instanceof Operator)
      setProperty(expanded, path.replace(/[^.]+$/, `${inner.mark}$&`), expandObject(inner.value));
    else if (path.includes(".")) setProperty(expanded, path, expandObject(inner));
    else expanded[path] = expandObject(inner);
  }
  return expanded;
}

export const withoutOperator = (key) => key.replace(/^[-=]=/, "");

/** Objects merge, arrays are replaced whole, a `-=` key deletes and a `==` key replaces. */
export function mergeObject(target, changes) {
  for (const [key, value] of Object.entries(expandObject(changes))) {
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = value;
    else if (isPlain(value) && isPlain(target[key])) mergeObject(target[key], value);
    else if (value !== undefined) target[key] = value;
  }
  return target;
}

/** What must be merged into `before` to make `after`. */
export function diffObject(before, after) {
  const diff = Object.fromEntries(
    Object.keys(before)
      .filter((key) => !(key in after))
      .map((key) => [`-=${key}`, null]),
  );
  for (const [key, value] of Object.entries(after)) {
    if (JSON.stringify(before[key]) === JSON.stringify(value)) continue;
    diff[key] = isPlain(value) && isPlain(before[key]) ? diffObject(before[key], value) : value;
    if (isPlain(before[key]) && isPlain(diff[key]) && !Object.keys(diff[key]).length) delete diff[key];
  }
  return diff;
}

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
export const randomID = (length = 16) =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => LETTERS[n % LETTERS.length]).join("");

/** The part of `foundry.utils` that works on plain data. */
export const isPlain = (value) =>
  value !== null && typeof value === "object" && [Object.prototype, null].includes(Object.getPrototypeOf(value));

export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  return isPlain(value)
    ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)]))
    : value;
}

export const getProperty = (object, path) => path.split(".").reduce((node, key) => node?.[key], object);

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((node, key) => (node[key] ??= {}), object)[last] = value;
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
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

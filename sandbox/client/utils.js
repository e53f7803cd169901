/** `foundry.utils`, beyond what the sandbox's server shares. */
import DOMPurify from "../lib/dompurify/purify.es.mjs";
import { deepClone, expandObject, getProperty, isPlain } from "../common/objects.js";
import { generation } from "./address.js";

const SORT_DENSITY = 100_000;

export function getType(value) {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlain(value)) return "Object";
  return [Array, Set, Map, Promise, Error, HTMLElement].find((Class) => value instanceof Class)?.name ?? "Unknown";
}

function mergeInto(target, other, options, mayInsert) {
  const { insertValues, overwrite, recursive, performDeletions } = options;
  for (const [key, value] of Object.entries(other)) {
    const isMerged = recursive && isPlain(value) && ["Object", "Unknown"].includes(getType(target[key]));
    if (performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
    else if (isMerged) mergeInto(target[key], value, options, insertValues);
    else if (key in target ? overwrite || target[key] === undefined : mayInsert) target[key] = value;
  }
  return target;
}

/** Unlike an update, this keeps a `-=` key as it is unless it is told to delete. */
export function mergeObject(original, other = {}, { insertKeys = true, inplace = true, ...rest } = {}) {
  if (![original, other].every((one) => one && typeof one === "object"))
    throw new Error("mergeObject takes two objects.");
  const options = {
    insertValues: true,
    overwrite: true,
    recursive: true,
    performDeletions: rest.applyOperators,
    ...rest,
  };
  return mergeInto(inplace ? original : deepClone(original), expandObject(other), options, insertKeys);
}

export function flattenObject(object, prefix = "") {
  const flat = {};
  for (const [key, value] of Object.entries(object))
    if (isPlain(value) && !isEmpty(value)) Object.assign(flat, flattenObject(value, `${prefix}${key}.`));
    else flat[prefix + key] = value;
  return flat;
}

export function objectsEqual(a, b) {
  if (!(isPlain(a) && isPlain(b)) && !(Array.isArray(a) && Array.isArray(b))) return a?.equals?.(b) ?? a === b;
  return Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((key) => objectsEqual(a[key], b[key]));
}

/** What `other` has that differs. With `inner`, only the keys that `original` has count. */
export function diffObject(original, other, { inner = false } = {}) {
  const diff = {};
  for (const [key, value] of Object.entries(other)) {
    if (inner && !(key in original)) continue;
    const isNested = isPlain(value) && isPlain(original[key]);
    const change = isNested ? diffObject(original[key], value, { inner }) : value;
    if (isNested ? !isEmpty(change) : !objectsEqual(original[key], value)) diff[key] = change;
  }
  return diff;
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return !value.size;
  return (isPlain(value) || Array.isArray(value)) && !Object.keys(value).length;
}

export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function deleteProperty(object, path) {
  const keys = path.split(".");
  const last = keys.pop();
  const holder = keys.length ? getProperty(object, keys.join(".")) : object;
  return Boolean(holder) && last in holder && delete holder[last];
}

export const isDeletionKey = (key) => /^[-=]=/.test(key);
export const duplicate = (value) => JSON.parse(JSON.stringify(value));
export const invertObject = (object) => Object.fromEntries(Object.entries(object).map(([key, value]) => [value, key]));
export const isSubclass = (Class, Parent) => Class === Parent || Class?.prototype instanceof Parent;
export const isNewerVersion = (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }) > 0;
export const escapeHTML = (text) => Handlebars.escapeExpression(String(text));
export const logCompatibilityWarning = (message) => console.warn(message);

export function deepFreeze(value) {
  if (!isPlain(value) && !Array.isArray(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

export function parseHTML(html) {
  const { children } = Object.assign(document.createElement("div"), { innerHTML: html });
  return children.length > 1 ? children : children[0];
}

const KEPT = {
  CUSTOM_ELEMENT_HANDLING: {
    tagNameCheck: (tag) => Boolean(customElements.get(tag)),
    attributeNameCheck: (name) => !name.startsWith("on"),
  },
  ADD_ATTR: ["autofocus"],
  // A form's controls are often called "name" or "title", which this check would strip.
  SANITIZE_DOM: false,
};

export const cleanHTML = (html) => DOMPurify.sanitize(html, KEPT);

export function debounce(work, delay) {
  let timer;
  function later(...inputs) {
    clearTimeout(timer);
    timer = setTimeout(() => work.apply(this, inputs), delay);
  }
  return Object.assign(later, generation >= 14 && { cancel: () => clearTimeout(timer) });
}

export function throttle(work, delay) {
  let pending;
  return function (...inputs) {
    if (!pending) setTimeout(() => (work.apply(this, pending), (pending = null)), delay);
    pending = inputs;
  };
}

/** The updates that put `source` beside `target`: its own if there is a gap, and everyone's if there is none. */
export function performIntegerSort(source, { target = null, siblings = [], sortKey = "sort", sortBefore } = {}) {
  const others = siblings.filter((one) => one !== source).sort((a, b) => a[sortKey] - b[sortKey]);
  const isBefore = sortBefore ?? (source[sortKey] || 0) > (target?.[sortKey] || 0);
  const found = others.indexOf(target);
  const index = found < 0 ? (isBefore ? 0 : others.length) : found + (isBefore ? 0 : 1);
  const [low, high] = [others[index - 1]?.[sortKey], others[index]?.[sortKey]];
  const move = (one, value) => ({ target: one, update: { [sortKey]: value } });
  if (high === undefined) return [move(source, (low ?? 0) + SORT_DENSITY)];
  if (low === undefined) return [move(source, high - SORT_DENSITY)];
  if (high - low > 1) return [move(source, Math.round((low + high) / 2))];
  return others.toSpliced(index, 0, source).map((one, place) => move(one, (place + 1) * SORT_DENSITY));
}

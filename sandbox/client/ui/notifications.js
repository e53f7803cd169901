import { generation } from "../address.js";
import { maybeLocalize } from "../language.js";
import { cleanHTML, escapeHTML } from "../utils.js";
import { h, iconButton } from "./dom.js";

const SHOWN_MS = 6000;
const FINISHED_MS = 500;
const shown = new Map();
let lastId = 0;

/** v14 translates a key without being asked. */
function wordsOf(message, { format, localize, escape = true }) {
  if (message instanceof Error) return escapeHTML(message.message);
  const values = Object.entries(format ?? {}).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
  if (format) return cleanHTML(game.i18n.format(message, Object.fromEntries(values)));
  return cleanHTML(localize ? game.i18n.localize(message) : generation < 14 ? message : maybeLocalize(message));
}

function remove(notification) {
  const id = notification.id ?? notification;
  shown.get(id)?.remove();
  shown.delete(id);
}

function notify(type, message, options = {}) {
  const { permanent = false, progress = false } = options;
  if (message instanceof Error && options.console !== false) console.error(message);
  const id = ++lastId;
  const text = h("span", { innerHTML: wordsOf(message, options) });
  const bar = progress && h("progress", { value: 0, ariaLabel: "Progress" });
  const element = h(`p.notification.${type}`, text, bar, permanent && iconButton("xmark", "Dismiss", () => remove(id)));
  const expire = (delay) => permanent || setTimeout(() => remove(id), delay);
  const notification = { id, type, element, pct: 0, remove: () => remove(id) };
  if (progress)
    notification.update = (changes) => {
      if (changes.message) text.innerHTML = wordsOf(changes.message, changes);
      bar.value = notification.pct = changes.pct ?? notification.pct;
      if (notification.pct >= 1) expire(FINISHED_MS);
    };
  else expire(SHOWN_MS);
  shown.set(id, element);
  document.querySelector("#notifications").append(element);
  return notification;
}

export const notifications = {
  info: (...inputs) => notify("info", ...inputs),
  warn: (...inputs) => notify("warn", ...inputs),
  error: (...inputs) => notify("error", ...inputs),
  success: (...inputs) => notify("success", ...inputs),
  notify: (message, type = "info", options = {}) => notify(type, message, options),
  remove,
};

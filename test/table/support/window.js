/** What a browser gives a tab. Time, chance and the network are the table's, and the DOM is jsdom's. */
import createPurifier from "dompurify";
import Handlebars from "handlebars";
import { JSDOM } from "jsdom";
import { readText, remembering } from "./files.js";

// Foundry's browsers have these, and Node 20 does not.
Map.groupBy ??= (list, keyOf) => {
  const groups = new Map();
  for (const [index, one] of [...list].entries()) {
    const key = keyOf(one, index);
    (groups.has(key) ? groups : groups.set(key, [])).get(key).push(one);
  }
  return groups;
};
Object.groupBy ??= (list, keyOf) => Object.fromEntries(Map.groupBy(list, keyOf));

const { window } = new JSDOM();
const purifier = createPurifier(window);
/** The moment at which every table's clock starts. */
const EPOCH = Date.UTC(2030, 0, 1);
const FRAME_MS = 16;
const SYSTEM_FOLDER = /^systems\/[^/]+\//;
const fileAt = (url) => (SYSTEM_FOLDER.test(url) ? url.replace(SYSTEM_FOLDER, "") : `sandbox/${url}`);

/** Most cards store the same content, and the sandbox always cleans with the same options. */
let cleaning;
const cleaned = remembering((html) => purifier.sanitize(html, cleaning));
const sanitize = (html, options) => ((cleaning = options), cleaned(html));

/** Each tab has its own helpers and partials, over templates that are compiled once. */
const compiled = remembering((source) =>
  new Function(`return ${Handlebars.precompile(source, { preventIndent: true })}`)(),
);

const PLAIN_TEMPLATES = { read: readText, compile: compiled, helpers: {} };

function ownHandlebars(templates) {
  const own = Handlebars.create();
  own.registerHelper(templates.helpers);
  own.compile = (source) => {
    let template;
    return (...inputs) => (template ??= own.template({ ...templates.compile(source) }))(...inputs);
  };
  return own;
}

export function newStorage() {
  const kept = new Map();
  return {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, value) => void kept.set(key, String(value)),
    removeItem: (key) => void kept.delete(key),
  };
}

export function windowFor(tab, search) {
  const { clock, templates = PLAIN_TEMPLATES } = tab.table;
  const elements = new Map();
  const setTimeout = (work, delay = 0) => clock.after(delay, () => tab.isOpen && work());
  const report = (...values) => tab.report(values.map((value) => value?.stack ?? value).join(" "));
  return {
    ...{ DOMParser: window.DOMParser, Element: window.Element, HTMLElement: window.HTMLElement },
    ...{
      Event: window.Event,
      MouseEvent: window.MouseEvent,
      EventTarget: window.EventTarget,
      NodeFilter: window.NodeFilter,
    },
    document: window.document.implementation.createHTMLDocument(),
    customElements: { define: (name, kind) => elements.set(name, kind), get: (name) => elements.get(name) },
    getComputedStyle: () => ({ fontSize: "16px" }),
    innerWidth: 1366,
    innerHeight: 768,
    addEventListener: (type, listener) => tab.listeners.push({ type, listener }),
    location: { search, reload: () => tab.reload() },
    localStorage: tab.table.storageOf(tab),
    sessionStorage: newStorage(),
    navigator: { locks: { request: (lock, hold) => void (tab.table.locks.set(lock, tab), hold()) } },
    SharedWorker: class {
      port = tab.port;
    },
    fetch: async (url) => ({ ok: true, text: async () => templates.read(fileAt(url)) }),
    setTimeout,
    clearTimeout: (event) => clock.cancel(event),
    requestAnimationFrame: (work) => setTimeout(work, FRAME_MS),
    performance: { now: () => clock.now },
    Date: class extends Date {
      static now = () => EPOCH + Math.floor(clock.now);
    },
    crypto: { getRandomValues: (list) => list.map(() => tab.ids.word()) },
    console: { ...console, error: report, warn: report },
    Handlebars: ownHandlebars(templates),
    DOMPurify: { sanitize },
  };
}

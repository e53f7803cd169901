/** Cards and windows as one user reads them. Each is drawn from its real template when it is asked for, with no layout. */
import { expect } from "vitest";

export const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();
export const textsOf = (root, selector) => [...root.querySelectorAll(selector)].map(textOf);

const labelOf = (control) =>
  control.closest(".form-group")?.querySelector(`label[for="${control.id}"]`) ??
  control.closest("label")?.querySelector("span") ??
  control.closest("label");
const nameOf = (control) => control.getAttribute("aria-label") ?? textOf(labelOf(control) ?? control);
const isNamed = (control, name) => (typeof name === "string" ? nameOf(control) === name : name.test(nameOf(control)));
const BUTTONS = "button, .tm-link";

export const SHIFT = { shiftKey: true };

export class Drawn {
  /** `draw()` resolves to the element, and `click(button, keys)` does what a click on one of its buttons does. */
  constructor(tab, draw, click) {
    Object.assign(this, { tab, draw, click });
  }

  async element() {
    const [element] = await Promise.all([this.draw(), this.tab.table.quiet()]);
    return element;
  }

  /** The part of it that a selector finds. */
  part(selector, index = 0) {
    const draw = async () => {
      const found = (await this.draw()).querySelectorAll(selector)[index];
      if (!found) throw new Error(`There is no ${selector} number ${index}.`);
      return found;
    };
    return new Drawn(this.tab, draw, this.click);
  }

  async all(selector) {
    return [...(await this.element()).querySelectorAll(selector)];
  }

  async html() {
    return (await this.element()).outerHTML;
  }

  async text() {
    return textOf(await this.element());
  }

  async texts(selector) {
    return textsOf(await this.element(), selector);
  }

  /** The names of its buttons. */
  async buttons() {
    return (await this.all(BUTTONS)).map(nameOf);
  }

  async named(selector, name) {
    const controls = await this.all(selector);
    const found = controls.filter((control) => isNamed(control, name));
    if (found.length === 1) return found[0];
    throw new Error(`${found.length} controls are named ${name} among: ${controls.map(nameOf).join("; ")}.`);
  }

  async value(label) {
    return (await this.named("input, select", label)).value;
  }

  /** Presses the one button of that name. A dialog that it opens is left waiting. */
  async press(name, keys = {}) {
    const button = await this.named(BUTTONS, name);
    if (button.matches(".tm-link")) {
      this.tab.globals.CONFIG.TextEditor.enrichers[0].onRender(button.parentElement);
      button.onclick({ ...keys, preventDefault() {} });
    } else this.click(button, { shiftKey: false, ...keys });
    await this.tab.table.quiet();
  }
}

/** What a window would listen for on its frame, which it does not have here. */
async function listenersOf(app) {
  const listeners = {};
  const value = { dataset: {}, addEventListener: (type, listen) => (listeners[type] = listen) };
  Object.defineProperty(app, "element", { value, configurable: true });
  await app._onFirstRender(app.context, {});
  delete app.element;
  return listeners;
}

class DrawnWindow extends Drawn {
  constructor(tab, findApp) {
    const draw = async () => {
      const [app, options] = [findApp(), {}];
      await app.render({ force: true });
      app._configureRenderOptions(options);
      await app._preRender(app.context, options);
      const parts = Object.values(await app._renderHTML(app.context, options));
      const frame = parts[0].ownerDocument.createElement("div");
      frame.append(...parts);
      return frame;
    };
    const click = (target, keys) => {
      const [app, { action, group, tab: id }] = [findApp(), target.dataset];
      if (action === "tab") app.tabGroups[group] = id;
      else if (action === "close") void app.close();
      else void app.options.actions[action].call(app, { ...keys, target, preventDefault() {} }, target);
    };
    super(tab, draw, click);
    this.findApp = findApp;
  }

  /** Types into a sheet's field and leaves it, or ticks it. */
  async type(label, value) {
    const target = await this.named("input", label);
    target[typeof value === "boolean" ? "checked" : "value"] = value;
    this.findApp()._onChangeForm({}, { target });
    await this.tab.table.quiet();
  }

  async drop(uuid, keys = {}) {
    const dataTransfer = { getData: () => JSON.stringify({ type: uuid.split(".").at(-2), uuid }) };
    const app = this.findApp();
    const onDrop = app._onDrop?.bind(app) ?? (await (this.listeners ??= listenersOf(app))).drop;
    void onDrop({ dataTransfer, shiftKey: false, ...keys, preventDefault() {} });
    await this.tab.table.quiet();
  }
}

/** The sheet of an actor, by name or UUID, or of an item, by UUID. */
export async function sheetOf(tab, name, tabName) {
  const { bench, fromUuidSync } = tab.globals;
  const sheet = new DrawnWindow(tab, () => (bench.actor(name) ?? fromUuidSync(name)).sheet);
  if (tabName) await sheet.part(".tm-tabs").press(tabName);
  return sheet;
}

const newest = (tab) => [...tab.globals.foundry.applications.instances.values()].at(-1);

/** The window that was opened last. */
export function newestWindow(tab) {
  const app = newest(tab);
  return new DrawnWindow(tab, () => app);
}

export const dialogOf = (tab) =>
  new DrawnWindow(tab, () => {
    if (!tab.dialog) throw new Error(`${tab.user} has no dialog open.`);
    return tab.globals.foundry.applications.instances.get(tab.dialog.id);
  });

export async function partyOf(tab) {
  await tab.run(() => bench.api.useTool("party"));
  return newestWindow(tab);
}

const logs = new WeakMap();

/** As in a page, a card stays as it was drawn until it changes or the system asks for it again. A stale one shows. */
function drawEntry({ page, globals: { Hooks, ui } }, message) {
  if (!logs.has(page)) {
    const forget = async (stale) => void logs.get(page).delete(stale.id);
    logs.set(page, new Map());
    ui.chat.updateMessage = forget;
    Hooks.on("updateChatMessage", forget);
  }
  const log = logs.get(page);
  if (!log.has(message.id)) log.set(message.id, message.renderHTML());
  return log.get(message.id);
}

function clickCard(button, keys) {
  const event = button.ownerDocument.createEvent("Event");
  event.initEvent("click", true);
  button.dispatchEvent(Object.assign(event, { ...keys, detail: 1 }));
}

const shownTo = (tab) => tab.globals.game.messages.filter(({ visible }) => visible);

/** Each card in this user's log. */
export const cardsOf = (tab) => shownTo(tab).map((one) => new Drawn(tab, () => drawEntry(tab, one), clickCard));

/** The last card in this user's log, or with -2 the one before it. */
export const cardOf = (tab, place = -1) => cardsOf(tab).at(place);

/** All that this user's log says. */
export const logOf = async (tab) => (await Promise.all(cardsOf(tab).map((card) => card.text()))).join("\n");

/** The one card in this user's log that has a button of that name. */
export async function cardWith(tab, name) {
  const found = [];
  for (const card of cardsOf(tab)) if ((await card.buttons()).includes(name)) found.push(card);
  expect(found.length, `cards that offer "${name}"`).toBe(1);
  return found[0];
}

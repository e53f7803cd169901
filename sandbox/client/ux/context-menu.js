import { generation } from "../address.js";
import { maybeLocalize } from "../language.js";
import { notCovered } from "../strict.js";
import { h, showAt } from "../ui/dom.js";

/** v13 knows `name`, `condition` and `callback`. v14 renames them, and still takes the old names with a warning. */
function inOneShape(entry) {
  const old = { label: entry.name, visible: entry.condition, onClick: (event, target) => entry.callback?.(target) };
  if (generation < 14) {
    if (entry.name === undefined) throw new Error("On v13 a context menu's entry needs a name, and not a label.");
    return { ...entry, ...old };
  }
  if (entry.label === undefined) console.warn(`The context menu entry "${entry.name}" has v13's deprecated shape.`);
  return { ...old, ...entry };
}

/** v14 takes an icon's classes as well as its HTML. */
const iconOf = (icon) =>
  generation >= 14 && !icon.includes("<")
    ? [h("i", { className: icon })]
    : [...h("div", { innerHTML: icon }).childNodes];

export class ContextMenu {
  static get implementation() {
    return CONFIG.ux.ContextMenu;
  }

  #options;
  element = null;
  target = null;

  constructor(container, selector, menuItems, options = {}) {
    if (options.jQuery ?? generation < 14) notCovered("jQuery. Give the context menu { jQuery: false }.");
    this.#options = { eventName: "contextmenu", fixed: false, closeOnSelect: true, ...options };
    Object.assign(this, { selector, menuItems, onOpen: options.onOpen, onClose: options.onClose });
    container.addEventListener(this.eventName, (event) => {
      const target = selector ? event.target.closest(selector) : container;
      if (target && container.contains(target)) this.#activate(event, target);
    });
  }

  get eventName() {
    return this.#options.eventName;
  }

  get fixed() {
    return this.#options.fixed;
  }

  #activate(event, target) {
    event.preventDefault();
    event.stopImmediatePropagation();
    void ui.context?.close();
    ui.context = this;
    this.onOpen?.(target);
    void this.render(target, { event });
  }

  async render(target, options = {}) {
    const isShown = ({ visible = true }) => (typeof visible === "function" ? visible(target) : visible);
    const entries = this.menuItems.map(inOneShape).filter(isShown);
    if (!entries.length) return;
    const groups = [...Map.groupBy(entries, ({ group }) => group).values()];
    const rows = groups.flat().map((entry) => this.#row(entry, target));
    document.querySelector("#context-menu")?.remove();
    this.target = target;
    this.element = h("nav", { id: "context-menu" }, h("menu.context-items", { role: "none" }, rows));
    target.classList.add("context");
    if (this.fixed) this._setFixedPosition(this.element, target, options);
    else this._setPosition(this.element, target, options);
    rows[0].focus({ preventScroll: true });
  }

  #row({ label, icon, classes = "", onClick }, target) {
    const onclick = (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (this.#options.closeOnSelect) void this.close();
      return onClick(event, target);
    };
    const onkeydown = (event) => void (["Enter", " "].includes(event.key) && onclick(event));
    const picture = icon ? iconOf(icon) : [];
    for (const one of picture) one.ariaHidden = "true";
    const properties = { className: `context-item ${classes}`.trim(), role: "button", tabIndex: 0, onclick, onkeydown };
    return h("li", properties, picture, h("span", maybeLocalize(label)));
  }

  /** A menu that is not fixed goes inside its target, where a scrolling box can clip it. */
  _setPosition(menu, target) {
    target.style.position = "relative";
    target.append(menu);
    const isLow = menu.offsetHeight + target.getBoundingClientRect().bottom > innerHeight;
    menu.classList.add(isLow ? "expand-up" : "expand-down");
  }

  _setFixedPosition(menu, target, { event } = {}) {
    showAt(menu, target, this.#options.relative === "target" ? undefined : event);
  }

  async close() {
    const { element, target } = this;
    if (ui.context === this) ui.context = null;
    if (!element) return;
    element.remove();
    target.classList.remove("context");
    this.element = this.target = null;
    this.onClose?.(target);
  }
}

addEventListener("click", () => globalThis.ui.context?.close());
addEventListener("keydown", ({ key }) => key === "Escape" && ui.context?.close());

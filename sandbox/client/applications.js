import { deepClone, isPlain, randomID } from "../common/objects.js";
import { maybeLocalize } from "./language.js";
import { renderTemplate } from "./templates.js";
import { h, icon, onDrop } from "./ui/dom.js";

export const instances = new Map();
const [TRAY_WIDTH, SIDEBAR_WIDTH] = [262, 320];
let topmost = 100;

/** Options merge down the chain of classes, and lists add up. */
function mergeOptions(into, more) {
  for (const [key, value] of Object.entries(more)) {
    if (Array.isArray(value)) into[key] = [...new Set([...(into[key] ?? []), ...value])];
    else into[key] = isPlain(value) && isPlain(into[key]) ? mergeOptions(into[key], value) : deepClone(value);
  }
  return into;
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "div", classes: [], window: { title: "" }, position: { width: 400 } };
  id = `app-${randomID()}`;
  element = null;
  #queue = Promise.resolve();

  constructor(options = {}) {
    const chain = [];
    for (let Class = this.constructor; Class.DEFAULT_OPTIONS; Class = Object.getPrototypeOf(Class))
      chain.unshift(Class.DEFAULT_OPTIONS);
    this.options = [...chain, options].reduce(mergeOptions, {});
  }

  get rendered() {
    return Boolean(this.element);
  }

  get title() {
    return maybeLocalize(this.options.window.title);
  }

  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result.then(() => this);
  }

  render(options = {}) {
    return this.#inTurn(() => this.#render(options === true ? { force: true } : options));
  }

  async #render(options) {
    const isFirstRender = !this.element;
    if (isFirstRender && !options.force) return;
    const context = await this._prepareContext({ ...options, isFirstRender });
    const result = await this._renderHTML(context, options);
    this.element ??= this.#frame();
    this.element.querySelector(".window-title").textContent = this.element.ariaLabel = this.title;
    this._replaceHTML(result, this.element.querySelector(".window-content"), options);
    if (isFirstRender) {
      instances.set(this.id, this);
      document.body.append(this.element);
      const left = Math.max(0, (innerWidth + TRAY_WIDTH - SIDEBAR_WIDTH - this.element.offsetWidth) / 2);
      Object.assign(this.element.style, {
        left: `${left}px`,
        top: `${Math.max(8, (innerHeight - this.element.offsetHeight) / 2)}px`,
      });
      await this._onFirstRender(context, options);
    }
    // Core keeps a window on the screen as its content grows.
    this.element.style.top = `${Math.max(8, Math.min(this.element.offsetTop, innerHeight - 8 - this.element.offsetHeight))}px`;
    if (options.force) this.bringToFront();
    await this._onRender(context, options);
  }

  #frame() {
    const { tag, classes, window, position } = this.options;
    const close = h("button", { type: "button", ariaLabel: "Close", onclick: () => this.close() }, icon("xmark"));
    const header = h(
      "div.window-header",
      window.icon && h("i", { className: window.icon, ariaHidden: "true" }),
      h("h1.window-title"),
      close,
    );
    const frame = h(
      `${tag}.application`,
      { id: this.id, role: tag === "form" ? null : "dialog" },
      header,
      h("section.window-content"),
    );
    frame.classList.add(...classes, ...(window.resizable ? ["resizable"] : []));
    Object.assign(frame.style, { width: `${position.width}px`, height: position.height ? `${position.height}px` : "" });
    frame.onpointerdown = () => this.bringToFront();
    header.onpointerdown = ({ target, pointerId }) => close.contains(target) || header.setPointerCapture(pointerId);
    header.onpointermove = ({ pointerId, movementX, movementY }) => {
      if (header.hasPointerCapture(pointerId))
        Object.assign(frame.style, {
          left: `${frame.offsetLeft + movementX}px`,
          top: `${frame.offsetTop + movementY}px`,
        });
    };
    if (tag === "form")
      Object.assign(frame, {
        onchange: (event) => this._onChangeForm(this.options.form, event),
        onsubmit: (event) => event.preventDefault(),
      });
    return frame;
  }

  bringToFront() {
    this.element.style.zIndex = ++topmost;
  }

  close() {
    return this.#inTurn(() => {
      if (!this.element) return;
      this.element.remove();
      this.element = null;
      instances.delete(this.id);
      this._onClose({});
    });
  }

  async _prepareContext() {
    return {};
  }

  _replaceHTML(result, content) {
    content.replaceChildren(...Object.values(result));
  }

  _onChangeForm() {
    throw new Error("The sandbox does not cover submitting a whole form.");
  }

  async _onFirstRender() {}
  async _onRender() {}
  _onClose() {}
}

export const HandlebarsApplicationMixin = (Base) =>
  class extends Base {
    async _renderHTML(context) {
      const parts = {};
      for (const [id, { template }] of Object.entries(this.constructor.PARTS)) {
        const { children } = h("div", { innerHTML: await renderTemplate(template, context) });
        if (children.length !== 1) throw new Error(`Template part "${id}" must render a single HTML element.`);
        parts[id] = children[0];
      }
      return parts;
    }
  };

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "form", classes: ["sheet"] };

  get document() {
    return this.options.document;
  }

  get title() {
    return this.document.name;
  }

  get isEditable() {
    return !this.document.pack && this.document.isOwner;
  }

  async render(options) {
    if (this.document.testUserPermission(game.user, "LIMITED")) return super.render(options);
    ui.notifications.warn("You do not have permission to view this sheet.");
    return this;
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  async _onRender() {
    if (!this.isEditable)
      for (const control of this.element.querySelectorAll(".window-content :is(input, select, textarea, button)"))
        control.disabled = true;
  }

  _onClose() {
    delete this.document.apps[this.id];
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor() {
    return this.document;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  async _onRender() {
    await super._onRender();
    onDrop(this.element, async (data, event) => {
      const item = data.type === "Item" && this._canDragDrop() && (await fromUuid(data.uuid));
      if (item) await this._onDropItem(event, item);
    });
  }

  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid !== this.actor.uuid) return (await this.actor.createEmbeddedDocuments("Item", [item]))[0];
    const target = this.actor.items.get(event.target.closest("[data-item-id]")?.dataset.itemId);
    return target && target !== item ? item.update({ sort: target.sort - 1 }) : item;
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {}

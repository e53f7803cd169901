import { generation } from "../address.js";
import { maybeLocalize } from "../language.js";
import { h } from "../ui/dom.js";
import { ContextMenu } from "../ux/context-menu.js";
import { FormDataExtended } from "../ux/form-data.js";
import { closeDetached, detach } from "./detached.js";
import { applySize, drawFrame, placed } from "./frame.js";
import { mergeOptions } from "./options.js";

export const instances = new Map();
const STATES = Object.freeze({ ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 });
let lastId = 0;
let topmost = 100;

/** `render(true, options)` means `render({ ...options, force: true })`. */
const renderOptions = (first, second) => (typeof first === "boolean" ? { ...second, force: first } : { ...first });

export class ApplicationV2 extends EventTarget {
  static BASE_APPLICATION = ApplicationV2;
  static RENDER_STATES = STATES;
  static TABS = {};
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain() {
    for (let Class = this; Class; Class = Object.getPrototypeOf(Class)) {
      yield Class;
      if (Class === this.BASE_APPLICATION) return;
    }
  }

  tabGroups = {};
  #element = null;
  #window = {};
  #state = STATES.NONE;
  #minimized = false;
  #children = new Set();
  #queue = Promise.resolve();

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { top: undefined, left: undefined, scale: 1, zIndex: topmost, ...this.options.position };
    for (const [group, { initial = null }] of Object.entries(this.constructor.TABS)) this.tabGroups[group] = initial;
  }

  _initializeApplicationOptions(options) {
    const chain = [...this.constructor.inheritanceChain()].filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const merged = [...chain.reverse().map((Class) => Class.DEFAULT_OPTIONS), options].reduce(mergeOptions, {});
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    merged.uniqueId = String(++lastId);
    return merged;
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get element() {
    return this.#element;
  }

  get window() {
    return this.#window;
  }

  get classList() {
    return this.#element?.classList;
  }

  get form() {
    return [this.#element, this.#window.content].find((one) => one?.localName === "form") ?? null;
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  get state() {
    return this.#state;
  }

  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  get minimized() {
    return this.#minimized;
  }

  get title() {
    return maybeLocalize(this.options.window.title);
  }

  get #content() {
    return this.#window.content ?? this.#element;
  }

  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result.then(() => this);
  }

  /** Calls a hook once for each class of the application, whose name takes the place of `{}`. */
  #callHooks(pattern, ...inputs) {
    for (const { name } of this.constructor.inheritanceChain())
      if (name) Hooks.callAll(pattern.replace("{}", name), this, ...inputs);
  }

  async render(options, more) {
    return this.#inTurn(() => this.#render(renderOptions(options, more)));
  }

  #mayRender(options) {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      ui.notifications.warn(error.message);
      return false;
    }
  }

  async #render(options) {
    const isFirstRender = (options.isFirstRender = !this.#element);
    if ((isFirstRender && !options.force) || !this.#mayRender(options)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    if (isFirstRender) await this.#drawFirst(context, options);
    else this._replaceHTML(await this._renderHTML(context, options), this.#content, options);
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    this.setPosition(options.position);
    for (const [group, tab] of this.#tabsAskedFor(options)) this.changeTab(tab, group);
    if (isFirstRender) await this._onFirstRender(context, options);
    if (options.force && this.hasFrame) await this.maximize().then(() => this.bringToFront());
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this.#callHooks("render{}", this.#element, context, options);
    await this._postRender(context, options);
  }

  /** A first render that fails leaves no window, and can be tried again. */
  async #drawFirst(context, options) {
    this.#state = STATES.RENDERING;
    try {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
      this._replaceHTML(await this._renderHTML(context, options), this.#content, options);
    } catch (error) {
      [this.#element, this.#window, this.#state] = [null, {}, STATES.ERROR];
      throw error;
    }
    instances.set(this.id, this);
    this._insertElement(this.#element, options);
    if (this.#element.localName === "dialog") this.#element[this.options.modal ? "showModal" : "show"]();
  }

  #tabsAskedFor({ tab = {} }) {
    return typeof tab === "string" ? [[Object.keys(this.constructor.TABS)[0], tab]] : Object.entries(tab);
  }

  _configureRenderOptions(options) {
    if (!options.isFirstRender) return;
    const { title, options: given } = this;
    if (this.hasFrame) options.window = { title, icon: given.window.icon, controls: true, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  /** A single group of tabs is prepared without being asked for. */
  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  async _renderHTML() {
    throw new Error(`${this.constructor.name} cannot be rendered: it must define _renderHTML and _replaceHTML.`);
  }

  _replaceHTML() {
    throw new Error(`${this.constructor.name} cannot be rendered: it must define _renderHTML and _replaceHTML.`);
  }

  async _renderFrame() {
    const frame = h(this.options.tag, { id: this.id, className: this.options.classes.join(" ") });
    if (this.hasFrame) this.#window = drawFrame(this, frame);
    return frame;
  }

  _updateFrame({ window = {} }) {
    const { title, icon, controls } = this.#window;
    if ("title" in window) title.textContent = this.#element.ariaLabel = window.title;
    if ("icon" in window) Object.assign(icon, { className: `window-icon ${window.icon || ""}`, hidden: !window.icon });
    if (window.controls) controls.hidden = ![...this._headerControlButtons()].length;
  }

  _insertElement(element) {
    const old = document.getElementById(element.id);
    if (old) old.replaceWith(element);
    else document.body.append(element);
  }

  _removeElement(element) {
    element.remove();
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  *_headerControlButtons() {
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls{}", controls);
    for (const control of controls) {
      const { visible = true } = control;
      if (typeof visible === "function" ? visible.call(this) : visible) yield control;
    }
  }

  toggleControls(expanded = !this.#element.querySelector(".controls-dropdown")) {
    this.#element.querySelector(".controls-dropdown")?.remove();
    if (!expanded) return;
    const row = ({ action, icon, label, onClick = null }) =>
      h(
        "li.header-control",
        { "data-action": action ?? "", onclick: onClick },
        h("button.control", { type: "button" }, h("i", { className: icon ?? "" }), maybeLocalize(label)),
      );
    this.#window.header.after(h("menu.controls-dropdown.expanded", [...this._headerControlButtons()].map(row)));
  }

  async close(options = {}) {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      for (const child of this.#children) void child.close();
      this.#children.clear();
      this._tearDown(options);
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this.#callHooks("close{}");
    });
  }

  _tearDown() {
    this._removeElement(this.#element);
    closeDetached(this);
    [this.#element, this.#window, this.#state, this.#minimized] = [null, {}, STATES.CLOSED, false];
    if (instances.get(this.id) === this) instances.delete(this.id);
    if (ui.activeWindow === this) ui.activeWindow = null;
  }

  static {
    if (generation >= 14)
      Object.assign(this.prototype, {
        renderChild(child, options) {
          this.#children.add(child);
          return child.render({ force: true, ...options });
        },
        async detachWindow() {
          if (!this.window.windowId) detach(this);
          return this;
        },
        async attachWindow() {
          document.body.append(this.element);
          closeDetached(this);
          return this;
        },
      });
  }

  setPosition(changes) {
    if (!this.options.window.positioned || !this.#element) return Object.assign(this.position, changes);
    const wanted = { ...this.position, ...changes };
    this._prePosition(wanted);
    const position = Object.assign(this.position, this._updatePosition(wanted));
    applySize(this.#element, position);
    Object.assign(this.#element.style, { left: `${position.left}px`, top: `${position.top}px` });
    this._onPosition(position);
    this.dispatchEvent(new Event("position"));
    return position;
  }

  _updatePosition(position) {
    return placed(this.#element, position);
  }

  bringToFront() {
    this.#element.style.zIndex = this.position.zIndex = ++topmost;
    ui.activeWindow = this;
  }

  async minimize() {
    this.#minimized = this.rendered && this.options.window.minimizable;
    this.classList?.toggle("minimized", this.#minimized);
  }

  async maximize() {
    this.#minimized = false;
    this.classList?.remove("minimized");
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs = [], labelPrefix, initial = null } = this._getTabsConfig(group) ?? {};
    const chosen = (this.tabGroups[group] ??= initial);
    const prepare = (tab) => {
      const active = tab.id === chosen;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return { ...(labelPrefix && { label: `${labelPrefix}.${tab.id}` }), ...tab, group, active, cssClass };
    };
    return Object.fromEntries(tabs.map((tab) => [tab.id, prepare(tab)]));
  }

  changeTab(tab, group, { force = false, updatePosition = true } = {}) {
    if (!tab || !group) throw new Error("changeTab needs both a tab and its group.");
    if (this.tabGroups[group] === tab && !force) return;
    const all = (selector) => [...this.#content.querySelectorAll(`${selector}[data-group="${group}"]`)];
    const links = all(".tabs [data-tab]");
    if (!links.some(({ dataset }) => dataset.tab === tab))
      throw new Error(`Nothing inside a ".tabs" element has the group "${group}" and the tab "${tab}".`);
    for (const one of [...links, ...all(".tab")]) one.classList.toggle("active", one.dataset.tab === tab);
    for (const link of links) if (link.localName === "button") link.ariaPressed = String(link.dataset.tab === tab);
    this.tabGroups[group] = tab;
    if (updatePosition) this.setPosition();
  }

  _onClickTab(event) {
    const link = event.target.closest("[data-tab]");
    if (!link || link.classList.contains("active") || event.button) return;
    this.changeTab(link.dataset.tab, link.dataset.group, { event, navElement: link.closest(".tabs") });
  }

  _attachFrameListeners() {
    const { element, form, options } = this;
    if (this.hasFrame) element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"]) element.addEventListener(type, (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => this._onSubmitForm(options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    const action = target?.dataset.action;
    if (action === "toggleControls") return this.toggleControls();
    if (this.hasFrame && this.#element) this.toggleControls(false);
    if (!action) return;
    if (action === "tab") return this._onClickTab(event);
    if (action === "close") return event.button || this.close();
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof entry === "function" ? { handler: entry } : entry;
    if (buttons.includes(event.button)) return handler.call(this, event, target);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async submit(options = {}) {
    const { handler, closeOnSubmit } = this.options.form;
    if (!this.form || !handler) throw new Error(`${this.constructor.name} has no form with a handler to submit.`);
    const event = new SubmitEvent("submit", { cancelable: true });
    const result = await handler.call(this, event, this.form, new FormDataExtended(this.form), options);
    if (closeOnSubmit) await this.close({ submitted: true });
    return result;
  }

  _createContextMenu(handler, selector, { container, hookName, parentClassHooks = true, ...options } = {}) {
    const entries = handler.call(this);
    const name = hookName ?? "get{}ContextOptions";
    if (parentClassHooks) this.#callHooks(name.includes("{}") ? name : `${name}{}`, entries);
    else Hooks.callAll(name, this, entries);
    if (!entries.length) return null;
    return new ContextMenu.implementation(container ?? this.#element, selector, entries, { jQuery: false, ...options });
  }

  _canRender() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _prePosition() {}
  _onPosition() {}
  _onClickAction() {}
}

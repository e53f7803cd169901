import { maybeLocalize } from "../language.js";
import { h } from "../ui/dom.js";
import { cleanHTML } from "../utils.js";
import { FormDataExtended } from "../ux/form-data.js";
import { ApplicationV2 } from "./application.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  _initializeApplicationOptions(options) {
    const merged = super._initializeApplicationOptions(options);
    const { buttons, content = "" } = merged;
    if (!buttons?.length) throw new Error("A dialog needs at least one button.");
    if (content instanceof HTMLElement && (content.localName !== "div" || content.attributes.length))
      throw new Error("A dialog's content must be text, or a div with no attributes.");
    merged.content = content instanceof HTMLElement ? content.innerHTML : cleanHTML(content);
    merged.buttons = Object.fromEntries(buttons.map((button) => [button.action, button]));
    for (const { action } of buttons) merged.actions[action] = this.constructor._onClickButton;
    return merged;
  }

  async _renderHTML() {
    const { content } = this.options;
    const form = h(
      "form.dialog-form.standard-form",
      { autocomplete: "off" },
      content && h("div.dialog-content.standard-form", { innerHTML: content }),
      h("footer.form-footer", { innerHTML: this._renderButtons() }),
    );
    form.addEventListener("submit", (event) => this._onSubmit(event.submitter, event));
    return form;
  }

  _renderButtons() {
    const buttons = Object.values(this.options.buttons);
    const usual = buttons.find((button) => button.default) ?? buttons[0];
    const draw = (button) => {
      const { action, label, icon, type = "submit", disabled = false } = button;
      const element = h(
        "button",
        { type, disabled, className: button.class ?? "", autofocus: button === usual, "data-action": action },
        icon && h("i", { className: icon, ariaHidden: "true" }),
        h("span", maybeLocalize(label)),
      );
      for (const [name, value] of Object.entries(button.style ?? {})) element.style.setProperty(name, value);
      return element.outerHTML;
    };
    return buttons.map(draw).join("");
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  _attachFrameListeners() {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event) => this._onKeyDown(event));
  }

  _onKeyDown(event) {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    void this.close();
  }

  static _onClickButton(event, target) {
    return this._onSubmit(target, event);
  }

  /** The buttons are off while an answer is being handled, so that it is given once. */
  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action];
    const enabled = [...this.element.querySelectorAll(".form-footer button:enabled")];
    for (const one of enabled) one.disabled = true;
    try {
      const result = (await button?.callback?.(event, target, this)) ?? button?.action;
      await this.options.submit?.(result, this);
    } finally {
      for (const one of enabled) one.disabled = false;
    }
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, renderOptions, submit, ...config } = {}) {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        async submit(result, app) {
          await submit?.(result, app);
          resolve(result);
        },
      });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without a choice."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ ...renderOptions, force: true }).catch(reject);
    });
  }

  static #ask(first, { buttons = [], position, ...config }) {
    return { ...config, position: { width: 400, ...position }, buttons: [...first, ...buttons] };
  }

  static confirm({ yes, no, ...config } = {}) {
    const buttons = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait(DialogV2.#ask(buttons, config));
  }

  static prompt({ ok, ...config } = {}) {
    const button = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait(DialogV2.#ask([button], config));
  }

  static input({ ok, ...config } = {}) {
    const callback = (event, button) => new FormDataExtended(button.form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}

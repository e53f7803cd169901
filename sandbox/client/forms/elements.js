/** Core's own form controls, drawn plainly. Each has a name and a value, and fires `change`. */
import { button, h, iconButton } from "../ui/dom.js";

export class AbstractFormInputElement extends HTMLElement {
  static formAssociated = true;
  _internals = this.attachInternals();

  get form() {
    return this._internals.form;
  }

  get name() {
    return this.getAttribute("name");
  }

  set name(name) {
    this.setAttribute("name", name);
  }

  get disabled() {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
  }

  get editable() {
    return !this.matches(":disabled, [readonly]");
  }

  get value() {
    return this._getValue();
  }

  set value(value) {
    this._setValue(value);
    this._refresh();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  _getValue() {
    return this._value;
  }

  _setValue(value) {
    this._value = value;
  }

  /** It is built anew each time that it joins the page. */
  connectedCallback() {
    this.replaceChildren(...this._buildElements());
    this._refresh();
    this._toggleDisabled(!this.editable);
    this._activateListeners();
  }

  formDisabledCallback() {
    this._toggleDisabled(!this.editable);
  }

  _toggleDisabled(disabled) {
    for (const control of this.querySelectorAll("input, select, button")) control.disabled = disabled;
  }

  _buildElements() {
    return [];
  }

  _refresh() {}
  _activateListeners() {}
}

/** An inner control, whose change is reported as the element's. */
const inner = (tag, properties, use, ...children) =>
  h(tag, { ...properties, onchange: (event) => (event.stopPropagation(), use(event.target)) }, ...children);

class OneValue extends AbstractFormInputElement {
  _getValue() {
    return this._value ?? this.getAttribute("value") ?? "";
  }

  _input(properties) {
    return inner("input", { ariaLabel: this.ariaLabel, ...properties }, ({ value }) => (this.value = value));
  }

  _refresh() {
    for (const input of this.querySelectorAll("input"))
      if (input.type !== "color" || this.value) input.value = this.value;
  }
}

class RangePicker extends OneValue {
  _getValue() {
    return Number(super._getValue());
  }

  _buildElements() {
    const limits = Object.fromEntries(["min", "max", "step"].map((name) => [name, this.getAttribute(name) ?? ""]));
    return ["range", "number"].map((type) => this._input({ type, ...limits }));
  }
}

class ColorPicker extends OneValue {
  _buildElements() {
    return ["text", "color"].map((type) => this._input({ type }));
  }
}

class FilePath extends OneValue {
  _buildElements() {
    const browse = () =>
      new CONFIG.ux.FilePicker({ current: this.value, callback: (path) => (this.value = path) }).browse();
    return [this._input({ type: "text" }), iconButton("file-import", "Browse", browse)];
  }
}

class ManyValues extends AbstractFormInputElement {
  /** The options that it was written with, which it keeps when it is built again. */
  get _choices() {
    return (this._written ??= [...this.querySelectorAll("option")]);
  }

  _getValue() {
    return [...(this._value ?? this._choices.filter((one) => one.defaultSelected).map(({ value }) => value))];
  }

  _toggle(value, isOn) {
    const others = this.value.filter((one) => one !== value);
    this.value = isOn ? [...others, value] : others;
  }

  _refresh() {
    const labelOf = (value) => this._choices.find((one) => one.value === value)?.text ?? value;
    const tag = (value) => button(`${labelOf(value)} ×`, () => this._toggle(value, false), { className: "tag" });
    this.querySelector(".tags")?.replaceChildren(...this.value.map(tag));
    for (const box of this.querySelectorAll("[type=checkbox]")) box.checked = this.value.includes(box.value);
  }

  _add = (control) => {
    const value = control.value.trim();
    control.value = "";
    if (value) this._toggle(value, true);
  };
}

class MultiSelect extends ManyValues {
  _buildElements() {
    const options = this._choices.map(({ value, text }) => h("option", { value }, text));
    return [h("div.tags"), inner("select", {}, this._add, h("option"), options)];
  }
}

class MultiCheckbox extends ManyValues {
  _buildElements() {
    const box = (value) => inner("input", { type: "checkbox", value }, ({ checked }) => this._toggle(value, checked));
    return this._choices.map(({ value, text }) => h("label.checkbox", box(value), text));
  }
}

class StringTags extends ManyValues {
  _getValue() {
    return [...(this._value ?? (this.getAttribute("value") ?? "").split(",").filter(Boolean))];
  }

  _buildElements() {
    const onkeydown = (event) => void (event.key === "Enter" && (event.preventDefault(), this._add(event.target)));
    return [h("div.tags"), inner("input", { type: "text", onkeydown }, this._add)];
  }
}

/** A toggled editor shows its enriched children until it is opened. Text that was not saved is lost on reattaching. */
class ProseMirror extends OneValue {
  open = false;
  #content = h("div.editor-content");
  #button = button("", () => (this.open ? this.#save() : this.#show(true).focus()));
  #enriched;

  get #isToggled() {
    return this.hasAttribute("toggled");
  }

  _getValue() {
    return this.open ? this.#content.innerHTML : super._getValue();
  }

  _buildElements() {
    this.#enriched ??= [...this.childNodes];
    this.#show(!this.#isToggled);
    return [this.#content, this.#button];
  }

  _toggleDisabled(disabled) {
    this.#button.disabled = disabled;
    this.#content.contentEditable = String(this.open && !disabled);
  }

  #show(open) {
    if (open) this.#content.innerHTML = super._getValue();
    else this.#content.replaceChildren(...this.#enriched);
    this.open = open;
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", open);
    this.classList.toggle("inactive", !open);
    this.#button.textContent = open ? "Save" : "Edit";
    this._toggleDisabled(!this.editable);
    return this.#content;
  }

  #save() {
    const html = (this._value = this.#content.innerHTML);
    this.#enriched = [...this.#content.childNodes];
    this.#show(!this.#isToggled);
    this.value = html;
  }
}

const ELEMENTS = {
  HTMLRangePickerElement: ["range-picker", RangePicker],
  HTMLColorPickerElement: ["color-picker", ColorPicker],
  HTMLFilePickerElement: ["file-picker", FilePath],
  HTMLMultiSelectElement: ["multi-select", MultiSelect],
  HTMLMultiCheckboxElement: ["multi-checkbox", MultiCheckbox],
  HTMLStringTagsElement: ["string-tags", StringTags],
  HTMLProseMirrorElement: ["prose-mirror", ProseMirror],
};

export const elements = { AbstractFormInputElement };
for (const [name, [tagName, Class]] of Object.entries(ELEMENTS)) {
  customElements.define(tagName, Class);
  elements[name] = Object.assign(Class, { tagName });
}

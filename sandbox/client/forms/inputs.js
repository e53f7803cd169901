/** `foundry.applications.fields`. Values go in attributes, since a template takes these elements as text. */
import { getProperty } from "../../common/objects.js";
import { maybeLocalize } from "../language.js";
import { h } from "../ui/dom.js";

const wordsOf = (text, localize) => String(localize ? game.i18n.localize(text) : text);

function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined && value !== null && value !== false)
      element.setAttribute(name, value === true ? "" : value);
  return element;
}

export function setInputAttributes(input, config) {
  const { id, name, classes, placeholder, required, disabled, readonly, autofocus, dataset = {}, aria = {} } = config;
  const words = config.localize ? maybeLocalize(placeholder) : placeholder;
  withAttributes(input, { id, name, class: classes, placeholder: words, required, disabled, readonly, autofocus });
  Object.assign(input.dataset, dataset);
  for (const [key, value] of Object.entries(aria)) input.setAttribute(`aria-${key}`, value);
  return input;
}

export const createInput = (tag, attributes, config) => setInputAttributes(withAttributes(h(tag), attributes), config);

export const createTextInput = (config) => createInput("input", { type: "text", value: config.value ?? "" }, config);

export const createCheckboxInput = (config) =>
  createInput("input", { type: "checkbox", checked: Boolean(config.value) }, config);

export function createNumberInput(config) {
  const { value, min, max, step = "any", type = "number" } = config;
  return createInput("input", { type, value: value ?? "", min, max, step }, config);
}

export const createTextareaInput = (config) =>
  Object.assign(createInput("textarea", { rows: config.rows }, config), { textContent: config.value ?? "" });

export function createEditorInput(config) {
  const { value, enriched, toggled, documentUUID, height } = config;
  const attributes = { value: value ?? "", toggled: Boolean(toggled), "data-document-uuid": documentUUID };
  const editor = createInput("prose-mirror", attributes, config);
  if (height) editor.style.height = `${height}px`;
  return Object.assign(editor, { innerHTML: toggled ? (enriched ?? "") : "" });
}

/** Choices as a list of options. A list of plain values gives each its index as its value. */
export function optionsOf(choices, { valueAttr, labelAttr = "label" } = {}) {
  const entries = choices instanceof Map ? [...choices.entries()] : Object.entries(choices ?? {});
  return entries.map(([key, one]) => {
    if (typeof one !== "object" || one === null) return { value: key, label: one };
    const value = valueAttr ? getProperty(one, valueAttr) : Array.isArray(choices) ? (one.value ?? key) : key;
    return { ...one, value, label: getProperty(one, labelAttr) };
  });
}

export function prepareSelectOptionGroups({
  options,
  groups = [],
  blank,
  localize,
  sort,
  value,
  valueAttr,
  labelAttr,
}) {
  const chosen = (value instanceof Set ? [...value] : [value ?? []].flat()).map(String);
  const prepare = (option) => {
    const own = String(option[valueAttr] ?? option.value);
    const label = wordsOf(option[labelAttr] ?? option.label ?? own, localize);
    return { ...option, value: own, label, selected: Boolean(option.selected) || chosen.includes(own) };
  };
  const grouped = Map.groupBy(options.map(prepare), ({ group }) => group ?? "");
  if (sort) for (const list of grouped.values()) list.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") grouped.set("", [prepare({ value: "", label: blank }), ...(grouped.get("") ?? [])]);
  return [...new Set([...(groups.includes("") ? [] : [""]), ...groups, ...grouped.keys()])]
    .filter((group) => grouped.has(group))
    .map((group) => ({ group: group && wordsOf(group, localize), options: grouped.get(group) }));
}

export function optionElements(config) {
  const draw = ({ value, label, selected, disabled, dataset }) => {
    const option = withAttributes(h("option", label), { value, selected, disabled });
    Object.assign(option.dataset, dataset);
    return option;
  };
  return prepareSelectOptionGroups(config).flatMap(({ group, options }) =>
    group ? h("optgroup", { label: group }, options.map(draw)) : options.map(draw),
  );
}

function withOptions(element, config) {
  element.append(...optionElements(config));
  return element;
}

export const createSelectInput = (config) => withOptions(createInput("select", {}, config), config);

export const createMultiSelectInput = (config) =>
  withOptions(createInput(config.type === "checkboxes" ? "multi-checkbox" : "multi-select", {}, config), config);

export function createFormGroup({ input, label, hint, units, rootId, classes = [], stacked, hidden, localize }) {
  const inputs = input instanceof HTMLElement ? [input] : [...input];
  const control = inputs.find((one) => one.hasAttribute("name")) ?? inputs[0];
  if (rootId) control.id ||= `${rootId}-${control.getAttribute("name")}`;
  const group = h(
    "div.form-group",
    withAttributes(h("label", wordsOf(label, localize), units && h("span.units", ` (${wordsOf(units, localize)})`)), {
      for: control.id || undefined,
    }),
    h("div.form-fields", inputs),
    hint && h("p.hint", wordsOf(hint, localize)),
  );
  group.classList.add(...classes, ...(stacked ? ["stacked"] : []));
  return withAttributes(group, { hidden });
}

export function createFontAwesomeIcon(glyph, { style = "solid", fixedWidth = false, classes = [] } = {}) {
  const name = glyph.startsWith("fa-") ? glyph : `fa-${glyph}`;
  return h(["i", `fa-${style}`, name, ...(fixedWidth ? ["fa-fw"] : []), ...classes].join("."), { inert: true });
}

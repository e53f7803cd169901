/** Core's Handlebars helpers. */
import { generation } from "../address.js";
import { i18n } from "../language.js";
import { notCovered } from "../strict.js";
import { h } from "../ui/dom.js";
import { createNumberInput, optionElements, optionsOf } from "./inputs.js";

const GROUP_KEYS = ["label", "hint", "rootId", "stacked", "units", "hidden", "widget"];

const htmlOf = (made) =>
  new Handlebars.SafeString((made instanceof Element ? [made] : [...made]).map((one) => one.outerHTML).join(""));
const plain = (value) => (value instanceof Handlebars.SafeString ? value.toString() : value);

/** A field that is not there is reported, and the rest of the template is still drawn. */
const withField = (name, draw) => (field, options) => {
  if (field && options) return htmlOf(draw(field, options.hash));
  console.error(`{{${name}}} was given no field.`);
  return "";
};

function formGroup(field, { classes, ...hash }) {
  const pick = (isGroup) =>
    Object.fromEntries(Object.entries(hash).filter(([key]) => GROUP_KEYS.includes(key) === isGroup));
  const group = { ...pick(true), localize: hash.localize, classes: plain(classes)?.split(" ").filter(Boolean) };
  return field.toFormGroup(group, pick(false));
}

function numberFormat(value, { hash: { decimals = 0, sign = false } }) {
  const number = Number.parseFloat(value);
  return `${sign && number >= 0 ? "+" : ""}${number.toFixed(decimals)}`;
}

function selectOptions(choices, { hash: { selected, inverted, valueAttr, labelAttr, ...config } }) {
  const given = optionsOf(choices, { valueAttr, labelAttr });
  const options = inverted ? given.map(({ value, label }) => ({ value: label, label: value })) : given;
  return htmlOf(optionElements({ ...config, options, value: selected }));
}

function radioBoxes(name, choices, { hash: { checked, localize } }) {
  const box = ([value, label]) =>
    h(
      "label.checkbox",
      h("input", { type: "radio", name, value, defaultChecked: value === String(checked) }),
      localize ? i18n.localize(label) : label,
    );
  return htmlOf(Object.entries(choices).map(box));
}

const OLD_HELPERS = [
  "editor",
  "filePicker",
  "rangePicker",
  "timeSince",
  ...(generation < 14 ? ["select", "colorPicker"] : []),
];

export const helpers = {
  localize: (key, { hash }) => (key === undefined || key === null ? "" : i18n.format(String(key), hash)),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  concat: (...values) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (criteria, ifTrue, ifFalse) => (criteria ? ifTrue : ifFalse),
  object: ({ hash }) => hash,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
  numberFormat,
  numberInput: (value, { hash }) => htmlOf(createNumberInput({ ...hash, value, classes: hash.class ?? hash.classes })),
  selectOptions,
  radioBoxes,
  formInput: withField("formInput", (field, hash) => field.toInput(hash)),
  formGroup: withField("formGroup", formGroup),
  formField: withField("formField", formGroup),
  ...Object.fromEntries(OLD_HELPERS.map((name) => [name, () => notCovered(`the {{${name}}} helper`)])),
};

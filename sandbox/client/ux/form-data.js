const CASTS = {
  String,
  Number: (value) => (value === "" ? null : Number(value)),
  Boolean: (value) => (typeof value === "string" ? value === "true" : Boolean(value)),
  JSON: (value) => (typeof value === "string" ? JSON.parse(value) : value),
};

function cast(value, dtype) {
  if (!dtype || value === null) return value;
  if (!CASTS[dtype]) throw new Error(`The sandbox does not cover the data-dtype "${dtype}".`);
  return Array.isArray(value) && dtype !== "JSON" ? value.map(CASTS[dtype]) : CASTS[dtype](value);
}

/** A checkbox with a value gives that value or null, and any other gives true or false. */
function valueOf(control, dtype = control.dataset.dtype) {
  const { type, value, checked } = control;
  if (type === "checkbox")
    return control.hasAttribute("value") && dtype !== "Boolean" ? cast(checked ? value : null, dtype) : checked;
  if (type === "select-multiple") return [...control.selectedOptions].map((option) => cast(option.value, dtype));
  return cast(value, dtype ?? (["number", "range"].includes(type) ? "Number" : undefined));
}

/** A form's values with their types, in `object`. Controls that share a name give a list. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { dtypes = {}, disabled = false, readonly = true } = {}) {
    super();
    this.dtypes = dtypes;
    const named = [...form.elements].filter((one) => one.name && !one.matches("button, fieldset"));
    const isSent = (one) => (disabled || !one.matches(":disabled")) && (readonly || !one.readOnly);
    for (const [name, controls] of Map.groupBy(named, (one) => one.name)) {
      if (!controls.some(isSent)) continue;
      const read = (control) => (control && isSent(control) ? valueOf(control, dtypes[name]) : null);
      if (controls.every(({ type }) => type === "radio")) this.set(name, read(controls.find((one) => one.checked)));
      else this.set(name, controls.length > 1 ? controls.map(read) : read(controls[0]));
    }
    for (const one of form.querySelectorAll("[data-edit]")) {
      const { edit, dtype } = one.dataset;
      if (!this.has(edit)) this.set(edit, cast(one.getAttribute("src") ?? one.innerHTML.trim(), dtype));
    }
  }

  set(name, value) {
    this.object[name] = value;
    super.set(name, Array.isArray(value) ? JSON.stringify(value) : value);
  }

  delete(name) {
    delete this.object[name];
    super.delete(name);
  }
}

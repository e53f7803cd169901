/** Fields that hold one value. */
import * as inputs from "../forms/inputs.js";
import { DataField } from "./field.js";

export const isValidId = (id) => /^[a-zA-Z0-9]{16}$/.test(id);

const resolved = (choices) => (typeof choices === "function" ? choices() : choices);

function checkChoice({ choices }, value) {
  const allowed = resolved(choices);
  if (allowed && !(Array.isArray(allowed) ? allowed.includes(value) : Object.hasOwn(allowed, value)))
    throw new Error(`${value} is not a valid choice`);
}

/** The options of a select, if the field or its caller has any. A list of choices holds the values themselves. */
export function selectConfig(field, { valueAttr, labelAttr, ...config }) {
  if (config.options) return { ...config, valueAttr, labelAttr };
  const choices = resolved(config.choices ?? field.choices);
  if (!choices) return null;
  const isValues = Array.isArray(choices) && choices.every((one) => typeof one !== "object");
  const options = isValues
    ? choices.map((value) => ({ value, label: value }))
    : inputs.optionsOf(choices, { valueAttr, labelAttr });
  return { ...config, options };
}

export class AnyField extends DataField {}

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _empty() {
    return false;
  }

  _cast(value) {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }

  _toInput(config) {
    return inputs.createCheckboxInput(config);
  }
}

export class NumberField extends DataField {
  static get _defaults() {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  constructor(options = {}, context = {}) {
    super(options.choices ? { nullable: false, ...options } : options, context);
  }

  _cast(value) {
    return value === "" ? null : Number(value);
  }

  _cleanType(value) {
    if (!Number.isFinite(value)) return value;
    const stepped = this.step ? value.toNearest(this.step, "round", this.min ?? 0) : value;
    return Math.clamp(this.integer ? Math.round(stepped) : stepped, this.min ?? -Infinity, this.max ?? Infinity);
  }

  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < (this.min ?? -Infinity)) throw new Error(`must be at least ${this.min}`);
    if (value > (this.max ?? Infinity)) throw new Error(`must be at most ${this.max}`);
    checkChoice(this, value);
  }

  /** A number with both limits and a step of its own is drawn as a slider. */
  _toInput(given) {
    const select = selectConfig(this, given);
    const blank = this.nullable || !this.required ? "" : undefined;
    if (select) return inputs.createSelectInput({ blank, ...select, dataset: { dtype: "Number", ...given.dataset } });
    const config = { min: this.min, max: this.max, step: this.step, ...given };
    const { value, min, max, step } = config;
    if ([min, max, step].every((one) => one !== undefined) && config.type !== "number")
      return inputs.createInput("range-picker", { value, min, max, step }, config);
    return inputs.createNumberInput({ ...config, step: step ?? (this.integer ? 1 : undefined) });
  }
}

export class StringField extends DataField {
  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  constructor(options = {}, context = {}) {
    super(options.choices ? { blank: false, ...options } : options, context);
  }

  _empty() {
    return "";
  }

  _cast(value) {
    const text = this.trim ? String(value).trim() : String(value);
    return !text && !this.blank && this.nullable ? null : text;
  }

  _validateType(value) {
    if (typeof value !== "string") throw new Error("must be a string");
    if (!value && !this.blank) throw new Error("may not be a blank string");
    if (!value) return true;
    checkChoice(this, value);
  }

  _toInput(config) {
    const select = selectConfig(this, config);
    if (select) return inputs.createSelectInput({ blank: this.blank ? "" : undefined, ...select });
    const { textarea, "prose-mirror": editor } = { [config.elementType]: true };
    if (editor) return inputs.createEditorInput(config);
    return textarea ? inputs.createTextareaInput(config) : inputs.createTextInput(config);
  }
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  toFormGroup(group = {}, input = {}) {
    return super.toFormGroup({ stacked: true, ...group }, input);
  }

  _toInput(config) {
    return super._toInput({ elementType: "prose-mirror", ...config });
  }
}

/** Text that is null until it is given, and must then have a certain form. */
class PatternField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true, nullable: true, blank: false };
  }

  _validateType(value) {
    if (super._validateType(value)) return true;
    if (!this._fits(value)) throw new Error(`${value} is not a valid ${this.constructor.noun}`);
  }
}

const EXTENSIONS = {
  IMAGE: "apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp",
  VIDEO: "m4v|mp4|ogv|webm",
  AUDIO: "aac|flac|m4a|mid|mp3|ogg|opus|wav|webm",
};

export class FilePathField extends PatternField {
  static noun = "file path";

  static get _defaults() {
    return { ...super._defaults, categories: [], base64: false, wildcard: false };
  }

  _fits(path) {
    if ((this.base64 && path.startsWith("data:")) || (this.wildcard && path.includes("*"))) return true;
    return this.categories.some((kind) => new RegExp(`\\.(${EXTENSIONS[kind] ?? "\\w+"})(\\?.*)?$`, "i").test(path));
  }

  _toInput(config) {
    return inputs.createInput("file-picker", { value: config.value }, config);
  }
}

/** Its prepared value is the text, where Foundry's is a `Color`. */
export class ColorField extends PatternField {
  static noun = "colour";

  _fits(color) {
    return /^#[\da-f]{6}$/i.test(color);
  }

  _toInput(config) {
    return inputs.createInput("color-picker", { value: config.value }, config);
  }
}

export class DocumentIdField extends PatternField {
  static noun = "id";

  _cast(value) {
    return super._cast(value.id ?? value);
  }

  _fits(id) {
    return isValidId(id);
  }
}

export class ForeignDocumentField extends DocumentIdField {
  static get _defaults() {
    return { ...super._defaults, idOnly: false };
  }

  constructor(model, options, context) {
    super(options, context);
    this.model = model;
  }

  initialize(id) {
    return this.idOnly ? id : () => this.model.get(id) ?? null;
  }

  toObject(value) {
    return value?.id ?? value;
  }

  _toInput(config) {
    const options = game.collections.get(this.model.documentName).map(({ id, name }) => ({ value: id, label: name }));
    return inputs.createSelectInput({ blank: "", options, ...config, value: this.toObject(config.value) });
  }
}

export class DocumentUUIDField extends PatternField {
  static noun = "UUID";

  static get _defaults() {
    return { ...super._defaults, type: undefined };
  }

  _fits(uuid) {
    const [, type] = /(\w+)\.[a-zA-Z0-9]{16}$/.exec(uuid) ?? [];
    return Boolean(type) && (this.type ?? type) === type;
  }
}

const numberWith = (defaults) =>
  class extends NumberField {
    static get _defaults() {
      return { ...super._defaults, required: true, nullable: false, ...defaults };
    }
  };

export class IntegerSortField extends numberWith({ integer: true, initial: 0 }) {}
export class AlphaField extends numberWith({ initial: 1, min: 0, max: 1 }) {}

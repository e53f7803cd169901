/** Fields clean what they can and reject the rest. `clean` changes objects in place, since documents share them. */
import { deepClone, isPlain, withoutOperator } from "../common/objects.js";

const reject = (path, reason) => {
  throw new Error(`${path}: ${reason}`);
};

class DataField {
  constructor(options = {}) {
    Object.assign(this, this.constructor.defaults, options);
  }

  claim() {
    if (this.claimed) throw new Error("A field instance cannot be reused.");
    this.claimed = true;
    return this;
  }

  /** With no `initial`, an optional field is left out, and a required one is null if it may be, or else empty. */
  #initialValue() {
    if (this.initial !== undefined) return typeof this.initial === "function" ? this.initial() : this.initial;
    if (this.required) return this.nullable ? null : this.empty;
  }

  clean(value, path, partial = false) {
    const given = value === undefined ? deepClone(this.#initialValue()) : value;
    const cleaned = given === null || given === undefined ? given : this.cast(given, path, partial);
    if (cleaned === null && !this.nullable) reject(path, "may not be null");
    if (cleaned === undefined && this.required) reject(path, "may not be undefined");
    return cleaned;
  }

  /** The prepared value, which preparation may change without touching the source. */
  initialize(value) {
    return deepClone(value);
  }
}

class AnyField extends DataField {
  cast(value) {
    return value;
  }
}

class NumberField extends DataField {
  static defaults = { nullable: true };

  cast(value, path) {
    if (value === "") return null;
    const number = Number(value);
    if (!Number.isFinite(number)) reject(path, "must be a number");
    return Math.min(this.max ?? Infinity, Math.max(this.min ?? -Infinity, this.integer ? Math.round(number) : number));
  }
}

class StringField extends DataField {
  static defaults = { blank: true, empty: "" };

  cast(value, path) {
    const text = String(value).trim();
    if (!text && !this.blank) reject(path, "may not be a blank string");
    if (text && this.choices && !this.choices.includes(text)) reject(path, `${text} is not a valid choice`);
    return text;
  }
}

class HTMLField extends StringField {
  static defaults = { ...StringField.defaults, required: true };
}

class BooleanField extends DataField {
  static defaults = { required: true, empty: false };

  cast(value) {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
}

class ObjectField extends DataField {
  static defaults = { required: true, empty: {} };

  cast(value, path) {
    return isPlain(value) ? value : reject(path, "must be an object");
  }
}

class SchemaField extends ObjectField {
  constructor(fields, options) {
    super(options);
    this.fields = fields;
    for (const field of Object.values(fields)) field.claim();
  }

  cast(value, path, partial) {
    for (const key of Object.keys(super.cast(value, path)))
      if (!Object.hasOwn(this.fields, partial ? withoutOperator(key) : key)) delete value[key];
    for (const [key, field] of Object.entries(this.fields)) {
      if (!partial || key in value) value[key] = field.clean(value[key], `${path}.${key}`, partial);
      if (value[key] === undefined) delete value[key];
    }
    return value;
  }
}

class TypedObjectField extends ObjectField {
  constructor(element, options) {
    super(options);
    this.element = element.claim();
  }

  cast(value, path, partial) {
    for (const key of Object.keys(super.cast(value, path)))
      if (!key.startsWith("-=")) value[key] = this.element.clean(value[key], `${path}.${key}`, partial);
    return value;
  }
}

class ArrayField extends DataField {
  static defaults = { required: true, empty: [] };

  constructor(element, options) {
    super(options);
    this.element = element.claim();
  }

  cast(value, path) {
    return (isPlain(value) ? Object.values(value) : [value].flat()).map((one, index) =>
      this.element.clean(one, `${path}.${index}`),
    );
  }
}

export const fields = {
  AnyField,
  NumberField,
  StringField,
  HTMLField,
  BooleanField,
  ObjectField,
  SchemaField,
  TypedObjectField,
  ArrayField,
};

export class TypeDataModel {
  static get schema() {
    if (!Object.hasOwn(this, "_schema")) this._schema = new SchemaField(this.defineSchema());
    return this._schema;
  }

  static migrateData(source) {
    return source;
  }

  constructor(source, { parent }) {
    Object.defineProperties(this, { _source: { value: source }, parent: { value: parent } });
    Object.assign(this, this.constructor.schema.initialize(source));
  }

  toObject(source = true) {
    if (source) return deepClone(this._source);
    return Object.fromEntries(Object.keys(this.constructor.schema.fields).map((key) => [key, deepClone(this[key])]));
  }

  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}

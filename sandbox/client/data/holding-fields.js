/** Fields that hold other fields. With `partial`, a value is the changes of an update, and may have marked keys. */
import { deepClone, isPlain, withoutOperator } from "../../common/objects.js";
import { createInput, createMultiSelectInput } from "../forms/inputs.js";
import { DataField } from "./field.js";
import { selectConfig, StringField } from "./value-fields.js";

/** The first failure among `[key, field, value]` entries. */
function firstFailure(entries, options) {
  for (const [key, field, value] of entries) {
    const failure = field.validate(value, options);
    if (failure) return failure.under(key);
  }
}

/** A migration that fails is reported, and the data goes on without it. */
export function migrated(Class, data) {
  try {
    const result = Class.migrateData(data);
    if (!result) throw new Error(`${Class.name}.migrateData must return the data.`);
    return result;
  } catch (error) {
    console.error(error);
    return data;
  }
}

export class ObjectField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _empty() {
    return {};
  }

  _cast(value) {
    return typeof value.toObject === "function" ? value.toObject() : value;
  }

  _validateType(value) {
    if (!isPlain(value)) throw new Error("must be an object");
  }
}

export class SchemaField extends DataField {
  static recursive = true;

  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  constructor(fields, options, context) {
    super(options, context);
    this.fields = {};
    this.extendFields(fields);
  }

  extendFields(fields) {
    for (const [name, field] of Object.entries(fields)) this.fields[name] = this._hold(field, name);
  }

  keys() {
    return Object.keys(this.fields);
  }

  values() {
    return Object.values(this.fields);
  }

  entries() {
    return Object.entries(this.fields);
  }

  [Symbol.iterator]() {
    return this.values().values();
  }

  has(name) {
    return Object.hasOwn(this.fields, name);
  }

  get(name) {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path) {
    const names = typeof path === "string" ? path.split(".") : path;
    return this._getField(names[0] === this.name && !this.has(this.name) ? names.slice(1) : names);
  }

  _innerFields() {
    return this.values();
  }

  _empty() {
    return {};
  }

  _cast(value) {
    return typeof value.toObject === "function" ? value.toObject() : value;
  }

  _cleanType(value, { partial = false } = {}) {
    if (!isPlain(value)) return value;
    for (const key of Object.keys(value)) if (!this.has(partial ? withoutOperator(key) : key)) delete value[key];
    const options = { partial, source: value };
    for (const key in this.fields) {
      if (!partial || key in value) value[key] = this.fields[key].clean(value[key], options);
      if (value[key] === undefined) delete value[key];
    }
    return value;
  }

  _validateType(value, options = {}) {
    if (!isPlain(value)) throw new Error("must be an object");
    for (const key in this.fields) {
      const failure = (!options.partial || key in value) && this.fields[key].validate(value[key], options);
      if (failure) return failure.under(key);
    }
  }

  _migrate(value) {
    if (!isPlain(value)) return value;
    for (const key in this.fields) if (value[key]) value[key] = this.fields[key]._migrate(value[key]);
    return value;
  }

  initialize(value, model) {
    return value && this._initializeOn({}, value, model);
  }

  _initializeOn(target, source, model) {
    for (const key in this.fields) {
      const value = this.fields[key].initialize(source[key], model, {});
      if (typeof value === "function")
        Object.defineProperty(target, key, { get: value, set() {}, enumerable: true, configurable: true });
      else if (value !== undefined) target[key] = value;
      else delete target[key];
    }
    return target;
  }

  toObject(value) {
    return value && Object.fromEntries(this.entries().map(([key, field]) => [key, field.toObject(value[key])]));
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model, options, context) {
    super(model.defineSchema(), options, context);
    this.model = model;
  }

  _migrate(value) {
    return isPlain(value) ? migrated(this.model, value) : value;
  }

  _validateType(value, options = {}) {
    return super._validateType(value, options) ?? (options.partial ? undefined : this.model.validateJoint(value));
  }

  initialize(value, parent) {
    return value && new this.model(value, { parent, shared: true });
  }
}

export class TypedObjectField extends ObjectField {
  static recursive = true;

  static get _defaults() {
    return { ...super._defaults, validateKey: undefined };
  }

  constructor(element, options, context) {
    super(options, context);
    this.element = this._hold(element, "element");
  }

  _innerFields() {
    return [this.element];
  }

  #keys(value) {
    return isPlain(value) ? Object.keys(value).filter((key) => !key.startsWith("-=")) : [];
  }

  #mapped(value, change) {
    return value && Object.fromEntries(Object.entries(value).map(([key, one]) => [key, change(one)]));
  }

  _cleanType(value, options) {
    for (const key of this.#keys(value))
      if (this.validateKey?.(withoutOperator(key)) === false) delete value[key];
      else value[key] = this.element.clean(value[key], options);
    return value;
  }

  _validateType(value, options) {
    super._validateType(value);
    return firstFailure(
      this.#keys(value).map((key) => [key, this.element, value[key]]),
      options,
    );
  }

  _migrate(value) {
    for (const key of this.#keys(value)) value[key] = this.element._migrate(value[key]);
    return value;
  }

  initialize(value, model) {
    return this.#mapped(value, (one) => this.element.initialize(one, model, {}));
  }

  toObject(value) {
    return this.#mapped(value, (one) => this.element.toObject(one));
  }
}

/** One of several schemas or models, chosen by the value's `type`. */
export class TypedSchemaField extends ObjectField {
  static recursive = true;

  constructor(types, options, context) {
    super(options, context);
    this.types = {};
    for (const [type, given] of Object.entries(types)) {
      const Field = typeof given === "function" ? EmbeddedDataField : SchemaField;
      const field = (this.types[type] = this._hold(given instanceof SchemaField ? given : new Field(given), type));
      if (!field.has("type")) field.extendFields({ type: new StringField({ required: true, initial: type }) });
    }
  }

  _innerFields() {
    return Object.values(this.types);
  }

  _cleanType(value, options) {
    return this.types[value.type]?.clean(value, options) ?? value;
  }

  _validateType(value, options = {}) {
    if (this.types[value.type]) return this.types[value.type].validate(value, options);
    if (!options.partial || "type" in value) throw new Error(`${value.type} is not a valid type`);
  }

  _migrate(value) {
    return this.types[value?.type]?._migrate(value) ?? value;
  }

  initialize(value, model) {
    return this.types[value?.type]?.initialize(value, model) ?? deepClone(value);
  }

  toObject(value) {
    return this.types[value?.type]?.toObject(value) ?? deepClone(value);
  }
}

/** A list is replaced whole, so its elements are never partial. */
export class ArrayField extends DataField {
  static recursive = true;

  static get _defaults() {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  constructor(element, options, context) {
    super(options, context);
    this.element = this._hold(element, "element");
  }

  _innerFields() {
    return [this.element];
  }

  _empty() {
    return [];
  }

  _cast(value) {
    if (value instanceof Set) return [...value];
    return isPlain(value) ? Object.values(value) : [value].flat();
  }

  _cleanType(value) {
    return value.map((one) => this.element.clean(one));
  }

  _validateType(value) {
    if (!Array.isArray(value)) throw new Error("must be an array");
    if (value.length < this.min) throw new Error(`must have at least ${this.min} elements`);
    if (value.length > this.max) throw new Error(`must have at most ${this.max} elements`);
    return firstFailure(value.map((one, index) => [index, this.element, one]));
  }

  _migrate(value) {
    return Array.isArray(value) ? value.map((one) => this.element._migrate(one)) : value;
  }

  initialize(value, model) {
    return value && [...value].map((one) => this.element.initialize(one, model, {}));
  }

  toObject(value) {
    return value && [...value].map((one) => this.element.toObject(one));
  }
}

export class SetField extends ArrayField {
  _cleanType(value) {
    return [...new Set(super._cleanType(value))];
  }

  initialize(value, model) {
    return value && new Set(super.initialize(value, model));
  }

  _toInput(config) {
    const select = selectConfig(this.element, config);
    if (select) return createMultiSelectInput(select);
    return createInput("string-tags", { value: [...(config.value ?? [])].join(",") }, config);
  }
}

/** What every field does: it cleans what it can, and validation rejects the rest. */
import { deepClone } from "../../common/objects.js";
import { createFormGroup } from "../forms/inputs.js";

/** Why a value is invalid, and where it lies below the field that was asked. */
export class DataModelValidationFailure extends Error {
  constructor(reason, path = []) {
    super(path.length ? `${path.join(".")}: ${reason}` : reason);
    Object.assign(this, { reason, path });
  }

  under(key) {
    return new DataModelValidationFailure(this.reason, [key, ...this.path]);
  }

  asError() {
    return this;
  }
}

const defaults = new WeakMap();

export class DataField {
  static hierarchical = false;
  static recursive = false;

  static get _defaults() {
    return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
  }

  static get hasFormSupport() {
    return this.prototype._toInput !== DataField.prototype._toInput;
  }

  constructor(options = {}, { name, parent } = {}) {
    Object.assign(this, { name, parent, options });
    const Class = this.constructor;
    if (!defaults.has(Class))
      defaults.set(Class, Object.entries({ validationError: "is not a valid value", ...Class._defaults }));
    // An option that the field does not know stays in `options`.
    for (const [key, usual] of defaults.get(Class)) this[key] = key in options ? options[key] : usual;
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  _hold(field, name) {
    if (!(field instanceof DataField)) throw new Error(`"${name}" is not a DataField.`);
    if (field.parent) throw new Error("A field instance cannot be reused.");
    return Object.assign(field, { parent: this, name });
  }

  _innerFields() {
    return [];
  }

  _getField([name, ...rest]) {
    if (name === undefined) return this;
    return this._innerFields()
      .find((field) => field.name === name)
      ?._getField(rest);
  }

  /** Calls `work` on this field and on every field in it. */
  apply(work) {
    work.call(this);
    for (const field of this._innerFields()) field.apply(work);
  }

  /** With no `initial`, an optional field is left out, and a required one is null if it may be, or else empty. */
  getInitialValue(source) {
    if (this.initial !== undefined)
      return typeof this.initial === "function" ? this.initial(source) : deepClone(this.initial);
    if (this.required) return this.nullable ? null : this._empty();
  }

  _empty() {}

  /** Objects are cleaned in place, since documents share them with the world. */
  clean(value, options = {}) {
    const given = value === undefined ? this.getInitialValue(options.source) : value;
    if (given === null || given === undefined) return given;
    const cast = this._cast(given);
    return cast === null ? null : this._cleanType(cast, options);
  }

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  /** Gives a failure, or nothing. */
  validate(value, options = {}) {
    try {
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null || value === undefined) return;
      const result = this._validateType(value, options);
      if (result instanceof DataModelValidationFailure) return result;
      if (result === false || (result !== true && this.options.validate?.(value, options) === false))
        throw new Error(this.validationError);
    } catch (error) {
      return new DataModelValidationFailure(error.message);
    }
  }

  _validateType() {}

  /** Runs the migrations of the models that lie in a value. */
  _migrate(value) {
    return value;
  }

  /** The prepared value, which preparation may change without touching the source. A function becomes a getter. */
  initialize(value) {
    return deepClone(value);
  }

  toObject(value) {
    return deepClone(value);
  }

  toInput(config = {}) {
    const given = Object.fromEntries(Object.entries(config).filter(([, value]) => value !== undefined));
    const full = { name: this.fieldPath, value: this.getInitialValue({}), ...given };
    return typeof full.input === "function" ? full.input(this, full) : this._toInput(full);
  }

  _toInput() {
    throw new Error(`A ${this.constructor.name} cannot be drawn as an input.`);
  }

  toFormGroup(group = {}, input = {}) {
    if (group.widget) return group.widget(this, group, input);
    const [label, hint] = [group.label ?? (this.label || this.fieldPath), group.hint ?? this.hint];
    return createFormGroup({ ...group, label, hint, input: group.input ?? this.toInput(input) });
  }
}

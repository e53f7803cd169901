import { deepClone, diffObject, expandObject, mergeObject } from "../../common/objects.js";
import { generation } from "../address.js";
import { migrated, SchemaField } from "./holding-fields.js";

const schemas = new WeakMap();

/** Cleans data in place, and throws if it is still invalid. */
export function cleanOrThrow(field, value, options = {}) {
  const cleaned = field.clean(value, options);
  const failure = field.validate(cleaned, options);
  if (failure) throw field.name ? failure.under(field.name) : failure;
  return cleaned;
}

/** Unlike `getField`, this takes a list's index or a map's key where the schema has `element`. */
export const fieldAlong = (schema, path) =>
  path.split(".").reduce((field, key) => field?.element ?? field?.fields?.[key], schema);

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  static defineSchema() {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema() {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema(), {}, { name: this._schemaName }));
    return schemas.get(this);
  }

  /** The models that this one embeds are migrated only if an override calls this. */
  static migrateData(source) {
    return this.schema._migrate(source);
  }

  static cleanData(source = {}, options = {}) {
    return this.schema.clean(source, options);
  }

  static validateJoint() {}

  static fromSource(source, options) {
    return new this(source, options);
  }

  static fromJSON(json) {
    return this.fromSource(JSON.parse(json));
  }

  /** With `shared`, the data is already clean, and the model keeps that very object as its source. */
  constructor(data = {}, { parent = null, shared = false, strict = true, ...options } = {}) {
    Object.defineProperty(this, "parent", { value: parent });
    Object.defineProperty(this, "_source", { value: shared ? data : this._initializeSource(data, options) });
    this._configure(options);
    if (!shared) this.validate({ strict });
    this._initialize(options);
  }

  _initializeSource(data) {
    return this.constructor.cleanData(migrated(this.constructor, expandObject(data.toObject?.() ?? data)));
  }

  _configure() {}

  _initialize() {
    this.schema._initializeOn(this, this._source, this);
  }

  get schema() {
    return this.constructor.schema;
  }

  reset() {
    this._initialize();
  }

  validate({ changes, strict = true } = {}) {
    try {
      const source = mergeObject(deepClone(this._source), changes ?? {});
      this.constructor.validateJoint(cleanOrThrow(this.schema, source));
      return true;
    } catch (error) {
      if (strict) throw error;
      return false;
    }
  }

  updateSource(changes = {}, { dryRun = false } = {}) {
    const after = cleanOrThrow(this.schema, mergeObject(deepClone(this._source), changes));
    this.constructor.validateJoint(after);
    const diff = diffObject(this._source, after);
    if (dryRun) return diff;
    mergeObject(this._source, diff);
    this.reset();
    return diff;
  }

  clone(changes = {}, context = {}) {
    return new this.constructor(mergeObject(this.toObject(), changes), { parent: this.parent, ...context });
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON() {
    return this.toObject();
  }

  static {
    if (generation >= 14)
      this.prototype.getFieldForProperty = function (path) {
        return fieldAlong(this.schema, path);
      };
  }
}

export class TypeDataModel extends DataModel {
  static _schemaName = "system";

  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}

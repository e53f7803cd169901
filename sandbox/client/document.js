import { deepClone, expandObject, getProperty, mergeObject } from "../common/objects.js";
import { COLLECTIONS } from "../common/world.js";
import { DocumentCollection, reportInvalid } from "./collection.js";
import { create, remove, update } from "./writes.js";

export const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
const COMMON = { _id: null, flags: {}, _stats: {} };

export const classOf = (name) => CONFIG[name].documentClass;

/** A migration that fails is reported, and the data goes on without it. */
function migrated(Class, data) {
  try {
    const result = Class.migrateData(data);
    if (!result) throw new Error(`${Class.name}.migrateData must return the data.`);
    return result;
  } catch (error) {
    console.error(error);
    return data;
  }
}

export class Document {
  /** Each stored key with its default. Any other key is dropped. */
  static shape = {};
  static embedded = [];

  static get implementation() {
    return classOf(this.documentName);
  }

  static get TYPES() {
    return Object.keys(game.system.documentTypes?.[this.documentName] ?? {});
  }

  static migrateData(source) {
    return source;
  }

  /** Runs the class's migration and then the model's, on whole data or on the changes of an update. */
  static migrate(data, type) {
    const result = migrated(this, data);
    const Model = CONFIG[this.documentName].dataModels[result.type ?? type];
    for (const key of ["system", "==system"]) if (Model && result[key]) result[key] = migrated(Model, result[key]);
    return result;
  }

  /** Migrates and cleans source data in place. Data that fails is left as it was. */
  static load(source) {
    const lists = this.embedded.map((name) => COLLECTIONS[name]);
    const copy = Object.entries(source).map(([key, value]) => [key, lists.includes(key) ? value : deepClone(value)]);
    const loaded = this.clean(this.migrate(Object.fromEntries(copy)));
    for (const key of Object.keys(source)) if (!(key in loaded)) delete source[key];
    return Object.assign(source, loaded);
  }

  /** Migrates invalid data, and cleans those of its fields that can be cleaned. */
  static salvage(data) {
    const source = { ...deepClone({ ...COMMON, ...this.shape }), ...this.migrate(data) };
    const Model = CONFIG[this.documentName].dataModels[source.type];
    for (const [key, field] of Object.entries(Model?.schema.fields ?? {})) {
      try {
        source.system[key] = field.clean(deepClone(source.system[key]), key);
      } catch {
        // The value stays as it was stored, for a migration to read.
      }
    }
    return source;
  }

  /** Fills, cleans and validates source data in place. */
  static clean(source) {
    const shape = { ...COMMON, ...this.shape };
    const lists = this.embedded.map((name) => COLLECTIONS[name]);
    for (const key of Object.keys(source)) if (!(key in shape) && !lists.includes(key)) delete source[key];
    for (const [key, usual] of Object.entries(shape)) {
      if (source[key] === undefined) source[key] = deepClone(usual);
      else if (usual?.constructor === Object && Object.keys(usual).length)
        source[key] = mergeObject(deepClone(usual), source[key]);
    }
    for (const field of lists) source[field] ??= [];
    if (source._id !== null && !/^[a-zA-Z0-9]{16}$/.test(source._id))
      throw new Error(`${source._id} is not a valid id`);
    if (this.shape.name === null && !source.name?.trim()) throw new Error(`${this.documentName} name may not be blank`);
    if (!("system" in shape) || source.type === this.shape.type) return source;
    if (!this.TYPES.includes(source.type))
      throw new Error(`"${source.type}" is not a valid type for the ${this.documentName} Document class`);
    CONFIG[this.documentName].dataModels[source.type]?.schema.clean(source.system, "system");
    return source;
  }

  /**
   * With `shared`, the document keeps the object that the world holds, as its source. With `strict`, an invalid embedded
   * document is an error, and is not just left out. With `invalid`, only what is valid is cleaned.
   */
  constructor(data = {}, { parent = null, pack = null, shared = false, strict = !shared, invalid = false } = {}) {
    Object.defineProperties(this, {
      parent: { value: parent },
      pack: { value: pack ?? parent?.pack ?? null },
      apps: { value: {} },
      _source: { writable: true },
    });
    for (const name of this.constructor.embedded) {
      const make = (source, options) => new (classOf(name))(source, { ...options, parent: this, strict });
      const onInvalid = (error, id) => {
        if (strict && !invalid) throw error;
        reportInvalid(`${name} [${id}] in ${this.documentName} [${this.id}]`, error);
      };
      Object.defineProperty(this, COLLECTIONS[name], { value: new DocumentCollection(make, onInvalid) });
    }
    const source = shared ? data : expandObject(data);
    if (invalid) this._source = this.constructor.salvage(source);
    this._adopt(this._source ?? source);
    if (!parent || this.isToken || invalid) this._prepare();
  }

  /** As in Foundry, every change makes a new `system`, so a model that was kept across a write is stale. */
  _adopt(source) {
    if (source !== this._source) this._source = this.constructor.load(source);
    for (const key of Object.keys({ ...COMMON, ...this.constructor.shape })) {
      if (key !== "system" && (Object.hasOwn(this, key) || !(key in this))) this[key] = deepClone(source[key]);
    }
    if ("system" in source) {
      const Model = CONFIG[this.documentName].dataModels?.[source.type];
      this.system = Model ? new Model(source.system, { parent: this }) : deepClone(source.system);
    }
    for (const name of this.constructor.embedded) this[COLLECTIONS[name]].follow(source[COLLECTIONS[name]] ?? []);
    return this;
  }

  _prepare() {
    try {
      this.system?.prepareBaseData?.();
      this.prepareEmbeddedDocuments();
      this.system?.prepareDerivedData?.();
    } catch (error) {
      console.error(error);
    }
  }

  prepareEmbeddedDocuments() {
    for (const name of this.constructor.embedded) for (const one of this[COLLECTIONS[name]]) one._prepare();
  }

  reset() {
    this._adopt(this._source)._prepare();
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get id() {
    return this._source._id;
  }

  get uuid() {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }

  testUserPermission(user, level) {
    const ownership = this._source.ownership;
    if (user.isGM) return true;
    if (this.pack) return game.packs.get(this.pack).levelFor(user) >= (LEVELS[level] ?? level);
    if (this.parent && !this.isToken) return this.parent.testUserPermission(user, level);
    return (ownership?.[user.id] ?? ownership?.default ?? 0) >= (LEVELS[level] ?? level);
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited() {
    return this.testUserPermission(game.user, "LIMITED") && !this.testUserPermission(game.user, "OBSERVER");
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet() {
    const { sheetClasses, defaultSheet } = CONFIG[this.documentName];
    if (!this._sheet)
      Object.defineProperty(this, "_sheet", {
        value: new (sheetClasses[this.type] ?? defaultSheet)({ document: this }),
      });
    return this._sheet;
  }

  render() {
    for (const app of Object.values(this.apps)) app.render();
  }

  toObject() {
    return deepClone(this._source);
  }

  toJSON() {
    return this.toObject();
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  getFlag(scope, key) {
    return getProperty(this.flags, `${scope}.${key}`);
  }

  setFlag(scope, key, value) {
    return this.update({ [`flags.${scope}.${key}`]: value });
  }

  unsetFlag(scope, key) {
    return this.update({ [`flags.${scope}.${key.replace(/[^.]+$/, "-=$&")}`]: null });
  }

  updateSource(changes) {
    this.constructor.clean(mergeObject(this._source, this.constructor.migrate(expandObject(changes), this.type)));
    this.reset();
  }

  async _preCreate(...inputs) {
    return this.system?._preCreate?.(...inputs);
  }

  async _preUpdate(...inputs) {
    return this.system?._preUpdate?.(...inputs);
  }

  async _preDelete(...inputs) {
    return this.system?._preDelete?.(...inputs);
  }

  _onCreate(...inputs) {
    this.system?._onCreate?.(...inputs);
  }

  _onUpdate(...inputs) {
    this.system?._onUpdate?.(...inputs);
  }

  _onDelete(...inputs) {
    this.system?._onDelete?.(...inputs);
  }

  static createDocuments(data, options = {}) {
    return create(this.implementation, data, options);
  }

  static updateDocuments(changes, options = {}) {
    return update(this.implementation, changes, options);
  }

  static deleteDocuments(ids, options = {}) {
    return remove(this.implementation, ids, options);
  }

  static async create(data, options) {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  async update(changes, options = {}) {
    return (
      await this.constructor.updateDocuments([{ ...changes, _id: this.id }], {
        ...options,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }

  async delete(options = {}) {
    return (await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack }))[0];
  }

  createEmbeddedDocuments(name, data, options) {
    return classOf(name).createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name, changes, options) {
    return classOf(name).updateDocuments(changes, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name, ids, options) {
    return classOf(name).deleteDocuments(ids, { ...options, parent: this });
  }
}

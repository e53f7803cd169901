import { deepClone, expandObject, getProperty, mergeObject } from "../common/objects.js";
import { LEVELS } from "../common/roles.js";
import { COLLECTIONS } from "../common/world.js";
import { generation } from "./address.js";
import { DialogV2 } from "./applications/dialog.js";
import { sheetClassOf } from "./applications/sheet-config.js";
import { DocumentCollection, reportInvalid } from "./collection.js";
import { sourceAfter } from "./changes.js";
import { schemaOf } from "./data/document-schema.js";
import { migrated } from "./data/holding-fields.js";
import { cleanOrThrow, fieldAlong } from "./data/model.js";
import { exportToJSON, importFromJSON } from "./documents/json-files.js";
import { anchorTo } from "./text.js";
import { createDialog } from "./ui/dialogs.js";
import { escapeHTML } from "./utils.js";
import { create, remove, update } from "./writes.js";

const COMMON = { _id: null, flags: {}, _stats: {} };

export const classOf = (name) => CONFIG[name].documentClass;

/** A level is a number from -1, which inherits, to 3. To lose its entry a user's key must go. */
export function checkOwnership(ownership) {
  for (const key in ownership) {
    const level = ownership[key];
    if (!Number.isInteger(level) || level < -1 || level > LEVELS.OWNER || (key !== "default" && key.length !== 16))
      throw new Error(`ownership is not a mapping of user ids to levels: ${key} has ${JSON.stringify(level)}`);
  }
}

const plainKeys = new WeakMap();

/** The stored keys that a document holds as they are, with no getter of its class in the way. */
function plainKeysOf(Class) {
  const isPlainKey = (key) => key !== "system" && !(key in Class.prototype);
  if (!plainKeys.has(Class)) plainKeys.set(Class, Object.keys({ ...COMMON, ...Class.shape }).filter(isPlainKey));
  return plainKeys.get(Class);
}

export class Document {
  /** Each stored key with its default. Any other key is dropped. */
  static shape = {};
  static embedded = [];
  static coreTypes = ["base"];

  static get schema() {
    return schemaOf(this.shape);
  }

  static get metadata() {
    return {
      name: this.documentName,
      collection: COLLECTIONS[this.documentName],
      label: `DOCUMENT.${this.documentName}`,
    };
  }

  static get implementation() {
    return classOf(this.documentName);
  }

  static get TYPES() {
    if (!("system" in this.shape)) return [];
    return [...this.coreTypes, ...Object.keys(game.system.documentTypes?.[this.documentName] ?? {})];
  }

  static get(id) {
    return game.collections.get(this.documentName)?.get(id) ?? null;
  }

  static defaultName({ type, parent } = {}) {
    const { typeLabels } = CONFIG[this.documentName];
    const stem = game.i18n.localize(type && type !== "base" ? typeLabels[type] : this.metadata.label);
    const siblings = (parent ?? game)[COLLECTIONS[this.documentName]];
    let name = stem;
    for (let count = 2; siblings.getName(name); count++) name = `${stem} (${count})`;
    return name;
  }

  static createDialog(data = {}, options = {}, { types } = {}) {
    const own = this.TYPES.filter((type) => type !== "base");
    return createDialog(this.implementation, data, options, types ?? (own.length ? own : this.TYPES));
  }

  static async fromDropData({ uuid, data }) {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!document) throw new Error(`There is no ${this.documentName} at ${uuid}.`);
    return document;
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
        source.system[key] = cleanOrThrow(field, deepClone(source.system[key]));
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
    checkOwnership(source.ownership);
    if (!("system" in shape)) return source;
    if (!this.TYPES.includes(source.type))
      throw new Error(`"${source.type}" is not a valid type for the ${this.documentName} Document class`);
    const Model = CONFIG[this.documentName].dataModels[source.type];
    if (Model) Model.validateJoint((source.system = cleanOrThrow(Model.schema, source.system)));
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
    for (const key of plainKeysOf(this.constructor)) this[key] = deepClone(source[key]);
    if ("system" in source) {
      const Model = CONFIG[this.documentName].dataModels?.[source.type];
      this.system = Model ? new Model(source.system, { parent: this, shared: true }) : deepClone(source.system);
    }
    for (const name of this.constructor.embedded) this[COLLECTIONS[name]].follow(source[COLLECTIONS[name]] ?? []);
    return this;
  }

  _prepare() {
    try {
      this.prepareData();
    } catch (error) {
      console.error(error);
    }
  }

  prepareData() {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }

  prepareBaseData() {}
  prepareDerivedData() {}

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

  get schema() {
    return this.constructor.schema;
  }

  get isEmbedded() {
    return Boolean(this.parent);
  }

  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get inCompendium() {
    return Boolean(this.pack);
  }

  get uuid() {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return prefix + this.documentName + (this.id ? `.${this.id}` : "");
  }

  testUserPermission(user, level) {
    const ownership = this._source.ownership;
    if (user.isGM) return true;
    if (this.pack) return game.packs.get(this.pack).getUserLevel(user) >= (LEVELS[level] ?? level);
    if (this.parent && !this.isToken) return this.parent.testUserPermission(user, level);
    return (ownership?.[user.id] ?? ownership?.default ?? 0) >= (LEVELS[level] ?? level);
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get permission() {
    return Object.values(LEVELS).findLast((level) => !level || this.testUserPermission(game.user, level));
  }

  get limited() {
    return this.testUserPermission(game.user, "LIMITED") && !this.testUserPermission(game.user, "OBSERVER");
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet() {
    if (!this._sheet) Object.defineProperty(this, "_sheet", { value: new (sheetClassOf(this))({ document: this }) });
    return this._sheet;
  }

  render(force = false, options = {}) {
    for (const app of Object.values(this.apps)) app.render({ ...options, force });
  }

  _onClickDocumentLink() {
    return this.sheet.render({ force: true });
  }

  toAnchor({ name } = {}) {
    return anchorTo(this, name);
  }

  toObject(source = true) {
    const data = deepClone(this._source);
    if (!source && this.system) data.system = this.system.toObject?.(false) ?? deepClone(this.system);
    return data;
  }

  /** Throws if the changes would leave the document invalid. */
  validate({ changes = {} } = {}) {
    sourceAfter(this, this.constructor.migrate(expandObject(changes), this.type), {});
    return true;
  }

  static {
    if (generation >= 14)
      this.prototype.getFieldForProperty = function (path) {
        const isOwn = !path.startsWith("system.");
        return isOwn ? fieldAlong(this.schema, path) : this.system.getFieldForProperty?.(path.slice("system.".length));
      };
  }

  clone(changes = {}, { save = false, keepId = false, addSource = false } = {}) {
    const data = mergeObject(this.toObject(), changes);
    if (!keepId) data._id = null;
    if (addSource) data._stats.duplicateSource = this.uuid;
    const context = { parent: this.parent, pack: this.pack };
    return save ? this.constructor.create(data, { ...context, keepId }) : new this.constructor(data, context);
  }

  toJSON() {
    return this.toObject();
  }

  exportToJSON() {
    exportToJSON(this);
  }

  importFromJSON(json) {
    return importFromJSON(this, json);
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

  deleteDialog(config = {}, options = {}) {
    return DialogV2.confirm({
      window: { title: `Delete ${game.i18n.localize(this.constructor.metadata.label)}: ${this.name}` },
      content: `<p>Delete ${escapeHTML(this.name)} for good?</p>`,
      yes: { callback: () => this.delete(options) },
      ...config,
    });
  }

  getEmbeddedCollection(name) {
    return this[COLLECTIONS[name] ?? name];
  }

  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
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

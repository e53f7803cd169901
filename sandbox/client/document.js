import { deepClone, expandObject, getProperty, mergeObject } from "../common/objects.js";
import { COLLECTIONS } from "../common/world.js";
import { Collection } from "./collection.js";
import { create, remove, update } from "./writes.js";

export const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
const COMMON = { _id: null, flags: {}, _stats: {} };

export const classOf = (name) => CONFIG[name].documentClass;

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

  /** With `shared`, the document keeps the object that the world holds, as its source. */
  constructor(data = {}, { parent = null, pack = null, shared = false } = {}) {
    Object.defineProperties(this, {
      parent: { value: parent },
      pack: { value: pack ?? parent?.pack ?? null },
      apps: { value: {} },
      _source: { writable: true },
    });
    for (const name of this.constructor.embedded)
      Object.defineProperty(this, COLLECTIONS[name], { value: new Collection() });
    this._adopt(this.constructor.clean(shared ? data : expandObject(data)));
    if (!parent || this.isToken) this._prepare();
  }

  /** As in Foundry, every change makes a new `system`, so a model that was kept across a write is stale. */
  _adopt(source) {
    if (source !== this._source) this._source = this.constructor.clean(source);
    for (const key of Object.keys({ ...COMMON, ...this.constructor.shape })) {
      if (key !== "system" && (Object.hasOwn(this, key) || !(key in this))) this[key] = deepClone(source[key]);
    }
    if ("system" in source) {
      const Model = CONFIG[this.documentName].dataModels?.[source.type];
      this.system = Model ? new Model(source.system, { parent: this }) : deepClone(source.system);
    }
    for (const name of this.constructor.embedded)
      this[COLLECTIONS[name]].follow(
        source[COLLECTIONS[name]],
        (data) => new (classOf(name))(data, { parent: this, shared: true }),
      );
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

  updateSource(changes) {
    this.constructor.clean(mergeObject(this._source, changes));
    this.reset();
  }

  async _preCreate(...inputs) {
    return this.system?._preCreate?.(...inputs);
  }

  async _preUpdate(...inputs) {
    return this.system?._preUpdate?.(...inputs);
  }

  _onUpdate() {}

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

  async delete() {
    return (await this.constructor.deleteDocuments([this.id], { parent: this.parent, pack: this.pack }))[0];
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

import { deepClone, getProperty, randomID, setProperty } from "../common/objects.js";
import { levelInPack, LEVELS, PACK_SETTING, packOwnership } from "../common/roles.js";
import { COLLECTIONS, PACK_TYPES } from "../common/world.js";
import { Collection, worldCollection } from "./collection.js";
import { ask } from "./connection.js";
import { classOf } from "./document.js";

const writePack = (action, data) =>
  ask("write", { operation: { action, type: "Compendium", documents: [data], options: {} } });

export class CompendiumCollection {
  #sources;
  #index;

  static async createCompendium({
    label,
    type,
    name = label
      ?.trim()
      .toLowerCase()
      .replace(/[^\p{L}\d]+/gu, "-"),
  }) {
    if (!label?.trim()) throw new Error("A compendium needs a label.");
    if (!/^[\p{L}\d_-]+$/u.test(name)) throw new Error(`"${name}" is not a valid name for a compendium.`);
    if (!PACK_TYPES.includes(type)) throw new Error(`A compendium's type must be one of ${PACK_TYPES.join(", ")}.`);
    await writePack("create", { _id: randomID(), name, label: label.trim(), type, [COLLECTIONS[type]]: [] });
    return game.packs.get(`world.${name}`);
  }

  /** `metadata` has a `packageType` and a `packageName`. A world's pack shares its `sources` with the world. */
  constructor(metadata, sources) {
    const collection = `${metadata.packageName}.${metadata.name}`;
    this.metadata = { ...metadata, id: collection };
    Object.assign(this, { collection, documentName: metadata.type, title: metadata.label });
    this.#sources = sources;
    this._documents = worldCollection(metadata.type, { pack: collection });
  }

  get index() {
    const entry = ({ _id, name, type, img }) => [
      _id,
      { _id, name, type, img, uuid: `Compendium.${this.collection}.${this.documentName}.${_id}` },
    ];
    return (this.#index ??= new Collection(this.#sources.map(entry)));
  }

  get documentClass() {
    return classOf(this.documentName);
  }

  get ownership() {
    return packOwnership(game.data, this.collection, this.metadata.ownership);
  }

  getUserLevel(user = game.user) {
    return levelInPack(this.ownership, user);
  }

  get visible() {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  get locked() {
    return game.settings.get("core", PACK_SETTING)[this.collection]?.locked ?? this.metadata.packageType !== "world";
  }

  async configure(changes) {
    const all = deepClone(game.settings.get("core", PACK_SETTING));
    all[this.collection] = { ...all[this.collection], ...changes };
    await game.settings.set("core", PACK_SETTING, all);
  }

  get(id) {
    return this._documents.get(id);
  }

  get invalidDocumentIds() {
    return this._documents.invalidDocumentIds;
  }

  getInvalid(id, options) {
    return this._documents.getInvalid(id, options);
  }

  /** Documents are made when they are first wanted. */
  _load(id) {
    const source = !this.get(id) && this.#sources.find(({ _id }) => _id === id);
    if (source) this._documents.load(source);
    return this.get(id);
  }

  _onWritten() {
    this.#index = null;
  }

  /** The index has more than names and pictures only where those fields are asked for. */
  async getIndex({ fields = [] } = {}) {
    for (const source of this.#sources)
      for (const path of fields)
        if (getProperty(source, path) !== undefined)
          setProperty(this.index.get(source._id), path, getProperty(source, path));
    return this.index;
  }

  async getDocument(id) {
    return this._load(id) ?? null;
  }

  async getDocuments() {
    return this.index.map(({ _id }) => this._load(_id)).filter(Boolean);
  }

  importDocument(document) {
    const data = { ...document.toObject(), folder: null, ownership: undefined };
    return this.documentClass.create(data, { pack: this.collection });
  }

  async deleteCompendium() {
    const stored = game.data.compendiums.find(({ name }) => `world.${name}` === this.collection);
    if (!stored) throw new Error("Only a world's compendium can be deleted.");
    await writePack("delete", { _id: stored._id });
    return this;
  }
}

export function addSystemPacks(sources) {
  for (const metadata of game.system.packs ?? []) {
    const id = `${game.system.id}.${metadata.name}`;
    const documents = sources[id].filter(({ _key }) => !_key?.startsWith("!folders!"));
    const owner = { packageType: "system", packageName: game.system.id };
    game.packs.set(id, new CompendiumCollection({ ...metadata, ...owner }, documents));
  }
}

/** Makes `game.packs` agree with the compendiums that the world holds. */
export function followWorldPacks() {
  const stored = new Map(game.data.compendiums.map((data) => [`world.${data.name}`, data]));
  for (const { collection, metadata } of game.packs.contents)
    if (metadata.packageType === "world" && !stored.has(collection)) game.packs.delete(collection);
  for (const [id, data] of stored) {
    const { name, label, type } = data;
    const metadata = { name, label, type, packageType: "world", packageName: "world" };
    if (!game.packs.has(id)) game.packs.set(id, new CompendiumCollection(metadata, (data[COLLECTIONS[type]] ??= [])));
  }
}

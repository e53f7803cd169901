import { COLLECTIONS } from "../common/world.js";
import { Collection } from "./collection.js";
import { classOf, LEVELS } from "./document.js";

export class Pack {
  #sources;
  #loaded = new Map();

  constructor(collection, metadata, sources) {
    Object.assign(this, { collection, metadata, documentName: metadata.type, title: metadata.label });
    this.#sources = sources.filter(({ _key }) => !_key?.startsWith("!folders!"));
    const entry = ({ _id, name, type, img }) => [
      _id,
      { _id, name, type, img, uuid: `Compendium.${collection}.${metadata.type}.${_id}` },
    ];
    this.index = new Collection(this.#sources.map(entry));
  }

  levelFor(user) {
    return user.isGM ? LEVELS.OWNER : LEVELS[this.metadata.ownership?.PLAYER ?? "OBSERVER"];
  }

  get visible() {
    return this.levelFor(game.user) >= LEVELS.OBSERVER;
  }

  get(id) {
    return this.#loaded.get(id);
  }

  async getIndex() {
    return this.index;
  }

  async getDocument(id) {
    const source = this.#sources.find(({ _id }) => _id === id);
    if (source && !this.#loaded.has(id))
      this.#loaded.set(id, new (classOf(this.documentName))(source, { pack: this.collection, strict: false }));
    return this.get(id) ?? null;
  }

  getDocuments() {
    return Promise.all(this.index.map(({ _id }) => this.getDocument(_id)));
  }
}

const descend = (root, rest) =>
  [...rest.matchAll(/(\w+)\.(\w+)/g)].reduce(
    (holder, [, type, id]) => (holder instanceof TokenDocument ? holder.actor : holder?.[COLLECTIONS[type]]?.get(id)),
    root,
  ) ?? null;

const inPack = (uuid) => /^Compendium\.([^.]+\.[^.]+)\.\w+\.(\w+)(.*)$/.exec(uuid)?.slice(1) ?? [];

/** A compendium document that has not been loaded gives only its index entry, and what it embeds is out of reach. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  const [name, id, rest] = inPack(uuid);
  if (!name) return /^\w+\.\w+/.test(uuid) ? descend(game, uuid) : null;
  if (rest && strict) throw new Error(`${uuid} is embedded in a compendium, and cannot be retrieved synchronously.`);
  const pack = rest ? null : game.packs.get(name);
  return pack?.get(id) ?? pack?.index.get(id) ?? null;
}

export async function fromUuid(uuid) {
  const [name, id, rest] = inPack(uuid);
  return name ? descend(await game.packs.get(name)?.getDocument(id), rest) : fromUuidSync(uuid);
}

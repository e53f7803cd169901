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
      this.#loaded.set(id, new (classOf(this.documentName))(source, { pack: this.collection }));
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

/** A compendium document that has not been loaded gives only its index entry. */
export function fromUuidSync(uuid) {
  if (!uuid) return null;
  const [name, id, rest] = inPack(uuid);
  const pack = game.packs.get(name);
  return name
    ? (descend(pack?.get(id), rest) ?? pack?.index.get(id) ?? null)
    : /^\w+\.\w+/.test(uuid)
      ? descend(game, uuid)
      : null;
}

export async function fromUuid(uuid) {
  const [name, id, rest] = inPack(uuid);
  return name ? descend(await game.packs.get(name)?.getDocument(id), rest) : fromUuidSync(uuid);
}

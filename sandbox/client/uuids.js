import { COLLECTIONS } from "../common/world.js";

function descend(root, rest) {
  const parts = rest.split(".");
  let holder = root;
  for (let index = parts[0] ? 0 : 1; holder && index + 1 < parts.length; index += 2)
    holder = holder instanceof TokenDocument ? holder.actor : holder[COLLECTIONS[parts[index]]]?.get(parts[index + 1]);
  return holder ?? null;
}

const inPack = (uuid) =>
  /^Compendium\.([^.]+\.[^.]+)\.(?:[A-Z]\w+\.(?=\w{16}))?(\w{16})(.*)$/.exec(uuid)?.slice(1) ?? [];

/** Any document, loaded if need be. A system has to await this, as `fromUuid`. */
export function resolve(uuid) {
  const [name, id, rest] = inPack(uuid);
  if (name) return descend(game.packs.get(name)?._load(id), rest);
  return /^\w+\.\w+/.test(uuid) ? descend(game, uuid) : null;
}

/** `.ID` is a sibling of `relative`, and `.Type.ID` is embedded in it or in its parent. */
function absolute(uuid, relative) {
  if (typeof uuid !== "string") return "";
  if (!uuid.startsWith(".") || !relative) return uuid;
  const [, first, second] = uuid.split(".");
  if (!second) return relative.uuid.replace(/\w+$/, first);
  return (first === relative.documentName ? relative.parent : relative).uuid + uuid;
}

export function parseUuid(given, { relative } = {}) {
  const uuid = absolute(given, relative);
  const [, pack, path] = /^(?:Compendium\.([^.]+\.[^.]+)\.)?(.*)$/.exec(uuid);
  const parts = path.split(".");
  if (parts.length < 2) return null;
  const [[primaryType, primaryId, ...embedded], [type, id]] = [parts, parts.slice(-2)];
  const collection = pack ? game.packs.get(pack) : game.collections.get(primaryType);
  return { uuid, type, id, collection, embedded, ...(embedded.length > 0 && { primaryType, primaryId }) };
}

export const fromUuid = async (uuid, { relative } = {}) => resolve(absolute(uuid, relative));

/** A compendium document that has not been loaded gives only its index entry, and what it embeds is out of reach. */
export function fromUuidSync(given, { strict = true, relative } = {}) {
  const uuid = absolute(given, relative);
  const [name, id, rest] = inPack(uuid);
  if (!name) return resolve(uuid);
  if (rest && strict) throw new Error(`${uuid} is embedded in a compendium, and cannot be retrieved synchronously.`);
  const pack = rest ? null : game.packs.get(name);
  return pack?.get(id) ?? pack?.index.get(id) ?? null;
}

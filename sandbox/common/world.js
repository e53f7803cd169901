/** The world as plain data. The server and every tab change their copies with the same code. */
import { deepClone, mergeObject } from "./objects.js";

export const COLLECTIONS = {
  Actor: "actors",
  Item: "items",
  ChatMessage: "messages",
  Combat: "combats",
  Scene: "scenes",
  User: "users",
  Macro: "macros",
  Folder: "folders",
  Setting: "settings",
  JournalEntry: "journal",
  RollTable: "tables",
  ActiveEffect: "effects",
  Combatant: "combatants",
  Token: "tokens",
  Region: "regions",
  Wall: "walls",
  Level: "levels",
  JournalEntryPage: "pages",
  TableResult: "results",
  Compendium: "compendiums",
};

/** In the order in which they load. */
export const WORLD_TYPES = [
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "ChatMessage",
  "Macro",
  "JournalEntry",
  "RollTable",
];
export const PACK_TYPES = ["Actor", "Item", "JournalEntry", "Macro", "RollTable"];

export const emptyWorld = () =>
  Object.fromEntries([...WORLD_TYPES, "Setting", "Compendium"].map((type) => [COLLECTIONS[type], []]));

/** A world's compendium holds its documents as a world does. */
export function storedPack(world, collection) {
  const pack = world.compendiums.find(({ name }) => `world.${name}` === collection);
  if (!pack) throw new Error(`The sandbox writes only to a world's compendiums, and "${collection}" is not one.`);
  return pack;
}

const byId = (list, id) => list?.find(({ _id }) => _id === id);

/** An unlinked token's actor: the base actor with the token's own changes over it. */
export function syntheticActor(base, { items = [], effects = [], ...changes }) {
  const actor = mergeObject(deepClone(base), changes);
  for (const [field, own] of Object.entries({ items, effects })) {
    const inherited = (actor[field] ?? []).map((one) => byId(own, one._id) ?? one);
    actor[field] = deepClone(
      [...inherited, ...own.filter(({ _id }) => !byId(inherited, _id))].filter(({ _tombstone }) => !_tombstone),
    );
  }
  return actor;
}

/** The data of each document along a UUID, outermost first. */
export function chainOf(world, uuid) {
  const chain = [];
  for (const [, type, id] of (uuid ?? "").matchAll(/(\w+)\.(\w+)/g)) {
    const holder = chain.at(-1);
    const base = holder?.type === "Token" && byId(world.actors, id);
    const data = base ? syntheticActor(base, holder.data.delta) : byId((holder?.data ?? world)[COLLECTIONS[type]], id);
    if (!data) throw new Error(`${type} "${id}" does not exist!`);
    chain.push({ type, data });
  }
  return chain;
}

/** Without `recursive`, each key replaces what was there, except `_stats`. */
export function applyChanges(source, changes, { recursive = true } = {}) {
  const replacing = ([key, value]) => [recursive || /^(_|[-=]=)/.test(key) ? key : `==${key}`, value];
  return mergeObject(source, Object.fromEntries(Object.entries(changes).map(replacing)));
}

function applyTo(list, { action, type, documents, options }) {
  const stray = documents.find(({ _id }) => Boolean(byId(list, _id)) === (action === "create"));
  if (stray) throw new Error(`${type} "${stray._id}" ${action === "create" ? "already exists" : "does not exist"}!`);
  for (const data of documents) {
    if (action === "create") list.push(deepClone(data));
    else if (action === "update") applyChanges(byId(list, data._id), data, options);
    else list.splice(list.indexOf(byId(list, data._id)), 1);
  }
}

export function applyOperation(world, operation) {
  const { type, pack, parent, documents, options } = operation;
  if (pack) {
    const within = parent?.slice(`Compendium.${pack}.`.length);
    return applyOperation(storedPack(world, pack), { ...operation, pack: null, parent: within });
  }
  const chain = chainOf(world, parent);
  const token = chain.find((link) => link.type === "Token")?.data;
  if (token && type === "Actor") return void applyChanges(token.delta, { ...documents[0], _id: undefined }, options);
  applyTo(((chain.at(-1)?.data ?? world)[COLLECTIONS[type]] ??= []), operation);
  if (type === "Combatant" && "combatTurn" in options) chain.at(-1).data.turn = options.combatTurn;
  if (!token) return;

  // The token keeps a whole copy of each item or effect that it has changed, and a tombstone for each that it has lost.
  const [, , actor, item] = chain;
  const field = COLLECTIONS[item ? "Item" : type];
  const ids = item ? [item.data._id] : documents.map(({ _id }) => _id);
  const untouched = (token.delta[field] ?? []).filter(({ _id }) => !ids.includes(_id));
  token.delta[field] = [...untouched, ...ids.map((_id) => byId(actor.data[field], _id) ?? { _id, _tombstone: true })];
}

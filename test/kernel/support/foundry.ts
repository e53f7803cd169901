/** Just enough of Foundry, in memory, to load the kernel and write a transaction. What users do is tested in the sandbox. */
import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { valueAt, withValueAt } from "../../../src/kernel/rules/values.ts";

const words = JSON.parse(readFileSync(new URL("../../../lang/en.json", import.meta.url), "utf8"));

class Collection extends Array {
  get(id) {
    return this.find((one) => one.id === id);
  }

  has(id) {
    return Boolean(this.get(id));
  }

  get contents() {
    return [...this];
  }
}

/** Every write so far. `before` runs ahead of each, and may throw or never resolve. */
export const server = { writes: [], before: async () => {} };

async function write(name) {
  await server.before(server.writes.length);
  server.writes.push(name);
}

class TypeDataModel {
  static LOCALIZATION_PREFIXES = [];
  constructor(source, { parent }) {
    Object.assign(this, structuredClone(source), { _source: source, parent });
  }
}

class Document {
  constructor(source) {
    this.load(source);
  }

  load(source) {
    const { system, ...rest } = (this.source = source);
    const Model = CONFIG[this.constructor.name].dataModels[source.type];
    Object.assign(this, rest, { id: source._id, uuid: `${this.constructor.name}.${source._id}` });
    this.system = Model && new Model(system, { parent: this });
  }

  async update(patch) {
    await write(`update ${this.name ?? "card"}`);
    this.load(Object.entries(patch).reduce((source, [path, value]) => withValueAt(source, path, value), this.source));
    return this;
  }
}

class Actor extends Document {
  isOwner = true;
  hasPlayerOwner = true;
  items = new Collection();
  effects = new Collection();

  testUserPermission(user) {
    return user.id === this.owner;
  }
}

class ChatMessage extends Document {
  _stats = {};

  static async createDocuments([data]) {
    await write("create card");
    game.messages.push(new ChatMessage(data));
    return game.messages.slice(-1);
  }

  static updateDocuments(patches) {
    return Promise.all(patches.map((patch) => game.messages.get(patch._id).update(patch)));
  }

  async delete() {
    await write("delete card");
    game.messages.splice(game.messages.indexOf(this), 1);
  }
}

// Foundry's browsers have this, and Node 20 does not.
Map.groupBy ??= (list, keyOf) =>
  list.reduce((groups, one) => groups.set(keyOf(one), [...(groups.get(keyOf(one)) ?? []), one]), new Map());

const localize = (key, data = {}) => (valueAt(words, key) ?? key).replace(/\{(\w+)\}/g, (_, name) => data[name]);
const gm = { id: "gm", name: "GM", isGM: true };
let ids = 0;

Object.assign(globalThis, {
  Handlebars,
  Actor,
  ChatMessage,
  Item: class {},
  ui: { notifications: { info() {}, warn() {} } },
  CONFIG: { Actor: { dataModels: {} }, ChatMessage: { dataModels: {}, documentClass: ChatMessage } },
  foundry: {
    abstract: { TypeDataModel },
    utils: { randomID: () => `id${++ids}`, fromUuidSync: (uuid) => game.actors.find((actor) => actor.uuid === uuid) },
  },
  game: {
    user: gm,
    users: Object.assign(Collection.of(gm, { id: "player", name: "Player" }), { activeGM: gm }),
    actors: new Collection(),
    messages: new Collection(),
    time: { worldTime: 0 },
    release: { generation: 14 },
    settings: { get: () => "public" },
    i18n: { lang: "en", localize, format: localize, has: (key) => typeof valueAt(words, key) === "string" },
  },
});

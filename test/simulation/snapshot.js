/** The world as the server holds it at one moment, as a flat list of documents. Unchanged ones are shared between moments. */
import { syntheticActor } from "../../sandbox/common/world.js";

const SIDEBAR = {
  actors: "Actor",
  items: "Item",
  scenes: "Scene",
  combats: "Combat",
  journal: "JournalEntry",
  folders: "Folder",
};
const EMBEDDED = {
  items: "Item",
  effects: "ActiveEffect",
  tokens: "Token",
  regions: "Region",
  combatants: "Combatant",
  pages: "JournalEntryPage",
};

/** `data` is without what the document embeds, and `actor` is the UUID of the actor that it is or belongs to. */
function entriesOf(source, type, parent) {
  const uuid = [parent?.uuid, type, source._id].filter(Boolean).join(".");
  const data = Object.fromEntries(Object.entries(source).filter(([key]) => !(key in EMBEDDED) && key !== "delta"));
  const entry = {
    uuid,
    type,
    data,
    text: JSON.stringify(data),
    parent: parent?.uuid,
    actor: type === "Actor" ? uuid : parent?.actor,
  };
  const inner = Object.entries(EMBEDDED).flatMap(([field, name]) =>
    (source[field] ?? []).flatMap((one) => entriesOf(one, name, entry)),
  );
  return [entry, ...inner];
}

const flattened = new WeakMap();
const cached = (key, work) => (flattened.has(key) ? flattened : flattened.set(key, work())).get(key);

/** An unlinked token's actor, which changes when the token's own data or its base actor does. */
function tokenActor(scene, token, base) {
  const known = cached(base.ownership, () => new Map());
  const parent = { uuid: `Scene.${scene._id}.Token.${token._id}` };
  const key = cached(token, () => parent.uuid + JSON.stringify(token.delta));
  if (!known.has(key)) known.set(key, entriesOf(syntheticActor(base, token.delta ?? {}), "Actor", parent));
  return known.get(key);
}

export class Snapshot {
  #documents;

  /** `lists` has a map by id for each of the world's lists. */
  constructor(lists) {
    this.lists = lists;
  }

  static of(world) {
    const copy = JSON.parse(JSON.stringify(world));
    return new Snapshot(
      Object.fromEntries(
        Object.entries(copy).map(([field, list]) => [field, new Map(list.map((one) => [one._id, one]))]),
      ),
    );
  }

  /** `written` has the ids that have been written to since this moment, by list. */
  later(world, written) {
    if (!written.size) return this;
    const lists = { ...this.lists };
    for (const [field, ids] of written) {
      const copyOf = (one) => (ids.has(one._id) ? JSON.parse(JSON.stringify(one)) : this.lists[field].get(one._id));
      lists[field] = new Map(world[field].map((one) => [one._id, copyOf(one)]));
    }
    return new Snapshot(lists);
  }

  toJSON() {
    return Object.fromEntries(Object.entries(this.lists).map(([field, list]) => [field, [...list.values()]]));
  }

  get time() {
    return Number([...this.lists.settings.values()].find(({ key }) => key === "core.time")?.value ?? 0);
  }

  /** Everything but the chat log, the users and the settings, by UUID. */
  get documents() {
    if (this.#documents) return this.#documents;
    const documents = (this.#documents = new Map());
    const add = (entries) => entries.forEach((entry) => documents.set(entry.uuid, entry));
    for (const [field, type] of Object.entries(SIDEBAR))
      for (const source of this.lists[field].values()) add(cached(source, () => entriesOf(source, type)));
    for (const scene of this.lists.scenes.values())
      for (const token of scene.tokens ?? []) {
        const base = !token.actorLink && this.lists.actors.get(token.actorId);
        if (base) add(tokenActor(scene, token, base));
      }
    return documents;
  }

  ofType(type) {
    this.byType ??= Map.groupBy(this.documents.values(), (entry) => entry.type);
    return this.byType.get(type) ?? [];
  }

  /** The UUID of a token's actor. */
  actorOf({ uuid, data }) {
    return data.actorLink ? `Actor.${data.actorId}` : `${uuid}.Actor.${data.actorId}`;
  }

  /** Each document that differs from an earlier moment, with its data `from` and `to`. One is missing if it was not there. */
  changesSince(earlier) {
    if (earlier === this) return [];
    const changes = [];
    for (const [uuid, entry] of this.documents) {
      const old = earlier.documents.get(uuid);
      if (old?.text !== entry.text) changes.push({ ...entry, from: old?.data, to: entry.data });
    }
    for (const [uuid, old] of earlier.documents)
      if (!this.documents.has(uuid)) changes.push({ ...old, from: old.data });
    return changes;
  }

  /** The ids of the cards that are new or changed. */
  cardsSince({ lists: { messages } }) {
    return messages === this.lists.messages
      ? []
      : [...this.lists.messages].filter(([id, card]) => messages.get(id) !== card).map(([id]) => id);
  }
}

export const flagsOf = (data) => data?.flags?.["terra-magia"] ?? {};

/** The blank actor that every summon's token stands on. It is made when it is first wanted, and stays. */
export const isSummonsBase = (id) => Boolean(id?.startsWith("summon"));

/** Stands in for Foundry's server: it puts every tab's writes in one order, checks them, and tells every tab. */
import { checkedWorld } from "../common/stored.js";
import { applyOperation, COLLECTIONS, storedPack } from "../common/world.js";
import { LOGINS } from "./new-world.js";
import { authorize } from "./permissions.js";

export class Server {
  world;
  /** The user and the scene in view of each connected tab, by its port. */
  #tabs = new Map();
  #queue = Promise.resolve();
  #host;

  /**
   * The host stores the world, with `load()`, `save(world, field, ids)` and `replace(world)`. Its `delay()` comes before
   * each write, and its `whenClosed(lock, leave)` says when a tab has gone.
   */
  constructor(host) {
    this.#host = host;
  }

  /** Takes one message from a tab, as JSON, and answers on its port. */
  receive(port, text) {
    const message = JSON.parse(text);
    const reply = (rest) => port.postMessage(JSON.stringify({ kind: "reply", requestId: message.requestId, ...rest }));
    this.#inTurn(async () => {
      try {
        reply({ result: await this.#handlers[message.kind](port, message) });
      } catch (error) {
        reply({ error: error.message });
      }
    });
  }

  #inTurn(work) {
    return (this.#queue = this.#queue.then(work));
  }

  #broadcast(message, except) {
    const text = JSON.stringify(message);
    for (const port of this.#tabs.keys()) if (port !== except) port.postMessage(text);
  }

  /** The scene in view, by the id of each user who is connected. */
  get #presence() {
    return Object.fromEntries([...this.#tabs.values()].map(({ userId, scene }) => [userId, scene]));
  }

  #announce(except) {
    this.#broadcast({ kind: "presence", active: this.#presence }, except);
  }

  #userAt(port) {
    if (!this.#tabs.has(port)) throw new Error("This tab is not connected.");
    return this.#tabs.get(port).userId;
  }

  async #commit(operation, userId, requestId) {
    const { world } = this;
    applyOperation(world, operation);
    const [root = operation.type, rootId] = operation.parent?.split(".") ?? [];
    if (operation.pack) await this.#host.save(world, "compendiums", [storedPack(world, operation.pack)._id]);
    else await this.#host.save(world, COLLECTIONS[root], rootId ? [rootId] : operation.documents.map(({ _id }) => _id));
    this.#broadcast({ kind: "operation", operation, userId, requestId });
  }

  /** A new round moves the clock, whoever ended the turn. */
  #advanceTime(delta, userId) {
    const stored = this.world.settings.find(({ key }) => key === "core.time");
    const documents = [
      { _id: stored?._id ?? "coreTime00000000", key: "core.time", value: String(Number(stored?.value ?? 0) + delta) },
    ];
    return this.#commit({ action: stored ? "update" : "create", type: "Setting", documents, options: {} }, userId);
  }

  /** Only one scene is active. */
  async #deactivateOthers({ _id: kept }, userId) {
    const documents = this.world.scenes
      .filter(({ _id, active }) => active && _id !== kept)
      .map(({ _id }) => ({ _id, active: false }));
    if (documents.length) await this.#commit({ action: "update", type: "Scene", documents, options: {} }, userId);
  }

  async #addIfNew(userId) {
    if (this.world.users.some(({ _id }) => _id === userId)) return;
    const documents = Object.values(LOGINS).filter(({ _id }) => _id === userId);
    await this.#commit({ action: "create", type: "User", documents, options: {} }, LOGINS.gm._id);
  }

  #refuseNamesakes(packs) {
    const taken = this.world.compendiums.find(({ name }) => packs.some((pack) => pack.name === name));
    if (taken) throw new Error(`The compendium "${taken.name}" already exists.`);
  }

  #handlers = {
    join: async (port, { userId, lock }) => {
      this.world ??= await this.#host.load();
      await this.#addIfNew(userId);
      this.#tabs.set(port, { userId, scene: this.world.scenes.find(({ active }) => active)?._id ?? null });
      this.#announce(port);
      this.#host.whenClosed(lock, () => this.#inTurn(() => (this.#tabs.delete(port), this.#announce())));
      return { world: this.world, active: this.#presence };
    },
    view: (port, { scene }) => {
      this.#tabs.set(port, { userId: this.#userAt(port), scene });
      this.#announce(port);
    },
    write: async (port, { operation, requestId }) => {
      const userId = this.#userAt(port);
      await this.#host.delay();
      authorize(this.world, userId, operation);
      if (operation.type === "Compendium") this.#refuseNamesakes(operation.documents);
      if (operation.type === "ChatMessage")
        for (const data of operation.documents) data._stats = { lastModifiedBy: userId };
      if (operation.options.worldTime?.delta) await this.#advanceTime(operation.options.worldTime.delta, userId);
      await this.#commit(operation, userId, requestId);
      const activated = operation.type === "Scene" && operation.documents.findLast(({ active }) => active);
      if (activated) await this.#deactivateOthers(activated, userId);
    },
    emit: (port, { channel, data }) =>
      this.#broadcast({ kind: "socket", channel, data, userId: this.#userAt(port) }, port),
    dump: () => this.world,
    restore: async (port, { data }) => {
      this.world = await this.#host.replace(data && checkedWorld(data));
      this.#broadcast({ kind: "reload" });
    },
  };
}

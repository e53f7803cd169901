/** Stands in for Foundry's server. Every tab of one browser profile talks to this one shared worker. */
import { clear, delMany, entries, setMany } from "../lib/idb-keyval/index.js";
import { applyOperation, COLLECTIONS } from "../common/world.js";
import { newWorld } from "./new-world.js";
import { authorize } from "./permissions.js";

const LATENCY_MS = 2;
const tabs = new Map();
let world;
let queue = Promise.resolve();

/** Everything happens in one order, which every tab hears. */
const inTurn = (work) => (queue = queue.then(work));

const broadcast = (message, except) =>
  [...tabs.keys()].filter((port) => port !== except).forEach((port) => port.postMessage(JSON.stringify(message)));
/** The scene in view, by the id of each user who is connected. */
const presence = () => Object.fromEntries([...tabs.values()].map(({ userId, scene }) => [userId, scene]));
const announce = (except) => broadcast({ kind: "presence", active: presence() }, except);

function userAt(port) {
  if (!tabs.has(port)) throw new Error("This tab is not connected.");
  return tabs.get(port).userId;
}

/** Each top-level document is stored under its own key, so a write costs the same however long the log is. */
async function save(field, ids) {
  const kept = world[field].filter(({ _id }) => ids.includes(_id));
  await setMany(kept.map((data) => [[field, data._id], data]));
  if (kept.length < ids.length)
    await delMany(ids.filter((id) => !kept.some(({ _id }) => _id === id)).map((id) => [field, id]));
}

async function replaceWorld(data) {
  world = data;
  await clear();
  await setMany(Object.entries(world).flatMap(([field, list]) => list.map((one) => [[field, one._id], one])));
}

async function load() {
  const setup = await (await fetch("../setup.json")).json();
  const stored = await entries();
  if (!stored.length) return replaceWorld(newWorld(setup.packs, setup.world));
  world = Object.fromEntries(
    Object.keys(newWorld({}, {})).map((field) => [
      field,
      stored.filter(([[own]]) => own === field).map(([, data]) => data),
    ]),
  );
  world.messages.sort((a, b) => a.timestamp - b.timestamp);
}

async function commit(operation, userId, requestId) {
  applyOperation(world, operation);
  const [root = operation.type, rootId] = operation.parent?.split(".") ?? [];
  await save(COLLECTIONS[root], rootId ? [rootId] : operation.documents.map(({ _id }) => _id));
  broadcast({ kind: "operation", operation, userId, requestId });
}

/** A new round moves the clock, whoever ended the turn. */
function advanceTime(delta, userId) {
  const stored = world.settings.find(({ key }) => key === "core.time");
  const documents = [
    { _id: stored?._id ?? "coreTime00000000", key: "core.time", value: String(Number(stored?.value ?? 0) + delta) },
  ];
  return commit({ action: stored ? "update" : "create", type: "Setting", documents, options: {} }, userId);
}

/** Only one scene is active. */
async function deactivateOthers({ _id: kept }, userId) {
  const documents = world.scenes
    .filter(({ _id, active }) => active && _id !== kept)
    .map(({ _id }) => ({ _id, active: false }));
  if (documents.length) await commit({ action: "update", type: "Scene", documents, options: {} }, userId);
}

const HANDLERS = {
  async join(port, { userId, lock }) {
    if (!world) await load();
    tabs.set(port, { userId, scene: world.scenes.find(({ active }) => active)?._id ?? null });
    announce(port);
    // The tab holds this lock for as long as it lives.
    void navigator.locks.request(lock, () => inTurn(() => (tabs.delete(port), announce())));
    return { world, active: presence() };
  },
  view(port, { scene }) {
    tabs.set(port, { userId: userAt(port), scene });
    announce(port);
  },
  async write(port, { operation, requestId }) {
    const userId = userAt(port);
    await new Promise((resolve) => setTimeout(resolve, LATENCY_MS));
    authorize(world, userId, operation);
    if (operation.type === "ChatMessage")
      for (const data of operation.documents) data._stats = { lastModifiedBy: userId };
    if (operation.options.worldTime?.delta) await advanceTime(operation.options.worldTime.delta, userId);
    await commit(operation, userId, requestId);
    const activated = operation.type === "Scene" && operation.documents.findLast(({ active }) => active);
    if (activated) await deactivateOthers(activated, userId);
  },
  emit: (port, { channel, data }) => broadcast({ kind: "socket", channel, data, userId: userAt(port) }, port),
  dump: () => world,
  async restore(port, { data }) {
    await (data ? replaceWorld(data) : clear().then(load));
    broadcast({ kind: "reload" });
  },
};

self.onconnect = ({ ports: [port] }) => {
  port.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    const reply = (rest) => port.postMessage(JSON.stringify({ kind: "reply", requestId: message.requestId, ...rest }));
    inTurn(async () => {
      try {
        reply({ result: await HANDLERS[message.kind](port, message) });
      } catch (error) {
        reply({ error: error.message });
      }
    });
  };
};

/** Every tab of one browser profile talks to the server in this one shared worker, which keeps its world in IndexedDB. */
import { clear, delMany, entries, setMany } from "../lib/idb-keyval/index.js";
import { emptyWorld } from "../common/world.js";
import { newWorld } from "./new-world.js";
import { Server } from "./server.js";

const LATENCY_MS = 2;

/** Each top-level document is stored under its own key, so a write costs the same however long the log is. */
async function save(world, field, ids) {
  const kept = world[field].filter(({ _id }) => ids.includes(_id));
  await setMany(kept.map((data) => [[field, data._id], data]));
  if (kept.length < ids.length)
    await delMany(ids.filter((id) => !kept.some(({ _id }) => _id === id)).map((id) => [field, id]));
}

async function replace(data) {
  const setup = data ? undefined : await (await fetch("../setup.json")).json();
  const world = data ?? setup.stored ?? newWorld(setup.packs, setup.world);
  await clear();
  await setMany(Object.entries(world).flatMap(([field, list]) => list.map((one) => [[field, one._id], one])));
  return world;
}

async function load() {
  const stored = await entries();
  if (!stored.length) return replace();
  const world = Object.fromEntries(
    Object.keys(emptyWorld()).map((field) => [
      field,
      stored.filter(([[own]]) => own === field).map(([, data]) => data),
    ]),
  );
  world.messages.sort((a, b) => a.timestamp - b.timestamp);
  return world;
}

const server = new Server({
  load,
  save,
  replace,
  delay: () => new Promise((resolve) => setTimeout(resolve, LATENCY_MS)),
  // A tab holds its lock for as long as it lives.
  whenClosed: (lock, leave) => void navigator.locks.request(lock, leave),
});

self.onconnect = ({ ports: [port] }) => {
  port.onmessage = ({ data }) => server.receive(port, data);
};

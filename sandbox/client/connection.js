import { randomID } from "../common/objects.js";
import { lag } from "./address.js";

const { port } = new SharedWorker("server/worker.js", { type: "module" });
const waiting = new Map();
let backlog = [];
let listeners = {};

/** Timers of one length keep their order, and die with the tab. */
const late = (work) => (lag ? new Promise((resolve) => setTimeout(resolve, lag)).then(work) : work());

function deliver(message) {
  if (message.kind === "reply") waiting.get(message.requestId)(message);
  else if (backlog) backlog.push(message);
  else listeners[message.kind](message);
}

port.onmessage = ({ data }) => late(() => deliver(JSON.parse(data)));

/** Everything crosses as JSON. */
export function ask(kind, payload = {}, requestId = randomID()) {
  return new Promise((resolve, reject) => {
    waiting.set(requestId, ({ result, error }) => {
      waiting.delete(requestId);
      return error ? reject(new Error(error)) : resolve(result);
    });
    const text = JSON.stringify({ kind, requestId, ...payload });
    late(() => port.postMessage(text))?.catch(reject);
  });
}

export async function join(userId) {
  const lock = randomID();
  await new Promise((held) => navigator.locks.request(lock, () => new Promise(held)));
  return ask("join", { userId, lock });
}

/** What the server sent while the tab was loading is delivered first. */
export function listen(handlers) {
  const missed = backlog;
  [listeners, backlog] = [handlers, null];
  for (const message of missed) listeners[message.kind](message);
}

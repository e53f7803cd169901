import { randomID } from "../common/objects.js";

const { port } = new SharedWorker("server/worker.js", { type: "module" });
const waiting = new Map();
let backlog = [];
let listeners = {};

port.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  if (message.kind === "reply") waiting.get(message.requestId)(message);
  else if (backlog) backlog.push(message);
  else listeners[message.kind](message);
};

/** Everything crosses as JSON. */
export function ask(kind, payload = {}, requestId = randomID()) {
  return new Promise((resolve, reject) => {
    waiting.set(requestId, ({ result, error }) => {
      waiting.delete(requestId);
      return error ? reject(new Error(error)) : resolve(result);
    });
    port.postMessage(JSON.stringify({ kind, requestId, ...payload }));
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

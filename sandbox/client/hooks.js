const listeners = new Map();
let lastId = 0;

function run(listener, values) {
  try {
    return listener(...values);
  } catch (error) {
    return console.error(error);
  }
}

const listenersOf = (name) =>
  [...listeners.values()].filter((one) => one.name === name).map(({ listener }) => listener);

export const Hooks = {
  on(name, listener) {
    // Foundry still loads a system that listens for this, so it is reported and not thrown.
    if (name === "renderChatMessage")
      console.error("The sandbox does not cover the deprecated renderChatMessage hook.");
    listeners.set(++lastId, { name, listener });
    return lastId;
  },
  once(name, listener) {
    const id = Hooks.on(name, (...values) => (Hooks.off(name, id), listener(...values)));
    return id;
  },
  off(name, wanted) {
    for (const [id, one] of listeners)
      if (one.name === name && (id === wanted || one.listener === wanted)) listeners.delete(id);
  },
  call: (name, ...values) => listenersOf(name).every((listener) => run(listener, values) !== false),
  callAll(name, ...values) {
    for (const listener of listenersOf(name)) run(listener, values);
    return true;
  },
};

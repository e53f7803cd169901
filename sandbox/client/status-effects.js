/** `CONFIG.statusEffects`: a list on v13, and on v14 a registry by id that still reads as a list. */
import { generation } from "./address.js";

const isId = (list, key) => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);

function registryOver(list) {
  const indexOf = (id) => list.findIndex((status) => status?.id === id);
  const read = (key) => (isId(list, key) ? list[indexOf(key)] : list[key]);
  return new Proxy(list, {
    get(_, key) {
      if (key === "splice") throw new Error("On v14, splice corrupts CONFIG.statusEffects.");
      return read(key);
    },
    has: (_, key) => read(key) !== undefined,
    set(_, key, value) {
      const place = isId(list, key) ? indexOf(key) : key;
      list[place === -1 ? list.length : place] = value;
      return true;
    },
    deleteProperty(_, key) {
      if (!isId(list, key)) return delete list[key];
      if (indexOf(key) >= 0) list.splice(indexOf(key), 1);
      return true;
    },
    // An id that is there twice makes this throw, as it does when Foundry draws a scene.
    ownKeys: () => [...list.map(({ id }) => id), "length"],
    getOwnPropertyDescriptor(_, key) {
      if (!isId(list, key)) return Reflect.getOwnPropertyDescriptor(list, key);
      return read(key) && { value: read(key), enumerable: true, configurable: true, writable: true };
    },
  });
}

export function defineStatusEffects(config, list) {
  if (generation < 14) return void (config.statusEffects = list);
  const registry = registryOver(list);
  Object.defineProperty(config, "statusEffects", {
    configurable: true,
    enumerable: true,
    get: () => registry,
    // The registry is emptied before what is assigned is read.
    set(given) {
      list.length = 0;
      list.push(...Object.values(given));
    },
  });
}

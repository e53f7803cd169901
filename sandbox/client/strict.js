const PROBES = new Set(["then", "toJSON", "constructor"]);
const isProbe = (key) => typeof key === "symbol" || PROBES.has(key);

export function notCovered(name) {
  throw new Error(`The sandbox does not cover ${name}`);
}

/** An object in which reading a name that the sandbox does not cover fails loudly. */
export function strict(name, members) {
  return new Proxy(members, {
    get: (target, key, receiver) =>
      key in target || isProbe(key) ? Reflect.get(target, key, receiver) : notCovered(`${name}.${key}`),
  });
}

/** A namespace whose other names can be imported, subclassed and configured, and fail loudly when they are used. */
export function namespace(name, members, traps = {}) {
  const standIns = {};
  return new Proxy(members, {
    ...traps,
    get: (target, key, receiver) =>
      key in target || isProbe(key)
        ? Reflect.get(target, key, receiver)
        : (standIns[key] ??= uncovered(`${name}.${key}`)),
  });
}

/** Stands for a class, a function or a namespace. It cannot be constructed, called, iterated or printed. */
export function uncovered(name, known = {}) {
  const fail = () => notCovered(name);
  const standIn = Object.assign(function () {}, known, { [Symbol.toPrimitive]: fail, [Symbol.iterator]: fail });
  return namespace(name, standIn, { apply: fail, construct: fail });
}

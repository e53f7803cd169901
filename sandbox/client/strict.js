const PROBES = new Set(["then", "toJSON", "constructor"]);
const isProbe = (key) => typeof key === "symbol" || PROBES.has(key);

export function notCovered(name) {
  throw new Error(`The sandbox does not cover ${name}`);
}

/** Only a name that the object lacks reaches its prototype, so the names that it has are read at full speed. */
function withFallback(members, missing) {
  const fallback = new Proxy(Object.create(Object.getPrototypeOf(members)), {
    get: (inherited, key, receiver) =>
      key in inherited || isProbe(key) ? Reflect.get(inherited, key, receiver) : missing(key),
  });
  return Object.setPrototypeOf(members, fallback);
}

/** An object in which reading a name that the sandbox does not cover fails loudly. */
export const strict = (name, members) => withFallback(members, (key) => notCovered(`${name}.${key}`));

/** A namespace whose other names can be imported, subclassed and configured, and fail loudly when they are used. */
export function namespace(name, members) {
  const standIns = {};
  return withFallback(members, (key) => (standIns[key] ??= uncovered(`${name}.${key}`)));
}

/** Stands for a class, a function or a namespace. It cannot be constructed, called, iterated or printed. */
export function uncovered(name, known = {}) {
  const fail = () => notCovered(name);
  const standIn = Object.assign(function () {}, known, { [Symbol.toPrimitive]: fail, [Symbol.iterator]: fail });
  return new Proxy(namespace(name, standIn), { apply: fail, construct: fail });
}

const PROBES = new Set(["then", "toJSON", "constructor"]);

/** A namespace in which a name that the sandbox does not cover fails loudly. */
export function strict(name, members) {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (key in target || typeof key === "symbol" || PROBES.has(key)) return Reflect.get(target, key, receiver);
      throw new Error(`The sandbox does not cover ${name}.${key}`);
    },
  });
}

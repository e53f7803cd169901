export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(key, options) {
    if (options?.strict && !this.has(key)) throw new Error(`The key ${key} is not in the collection.`);
    return super.get(key);
  }

  toJSON() {
    return this.map((one) => one.toJSON?.() ?? one);
  }

  getName(name) {
    return this.find((one) => one.name === name);
  }
}

for (const method of ["find", "filter", "map", "some", "every", "reduce", "forEach"]) {
  Collection.prototype[method] = function (...inputs) {
    return this.contents[method](...inputs);
  };
}

/** Documents made from stored data. `make(source, options)` constructs one. */
export class DocumentCollection extends Collection {
  #make;
  #onInvalid;
  #invalid = new Map();

  constructor(make, onInvalid) {
    super();
    this.#make = make;
    this.#onInvalid = onInvalid;
  }

  get documentsByType() {
    return Object.groupBy(this, ({ type }) => type);
  }

  get invalidDocumentIds() {
    return new Set(this.#invalid.keys());
  }

  getInvalid(id, { strict = true } = {}) {
    if (this.#invalid.has(id)) return this.#make(this.#invalid.get(id), { invalid: true });
    if (strict) throw new Error(`id [${id}] is not in the set of invalid ids`);
  }

  load(source, known) {
    try {
      this.set(source._id, known?._adopt(source) ?? this.#make(source, { shared: true }));
      this.#invalid.delete(source._id);
    } catch (error) {
      if (!this.#invalid.has(source._id)) this.#onInvalid(error, source._id);
      this.#invalid.set(source._id, source);
    }
  }

  delete(id) {
    return this.#invalid.delete(id) || super.delete(id);
  }

  /** Makes the documents agree with a list of source data, and keeps those that are still there. */
  follow(sources) {
    const known = new Map(this.entries());
    this.clear();
    for (const id of this.#invalid.keys()) if (!sources.some(({ _id }) => _id === id)) this.#invalid.delete(id);
    for (const source of sources) this.load(source, known.get(source._id));
    return this;
  }
}

export const reportInvalid = (what, error) => console.error(`Failed to initialize ${what}: ${error.message}`);

export const worldCollection = (type, context = {}) =>
  new DocumentCollection(
    (source, options) => new CONFIG[type].documentClass(source, { ...context, ...options }),
    (error, id) => reportInvalid(`${type} [${id}]`, error),
  );

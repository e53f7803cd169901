export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  getName(name) {
    return this.find((one) => one.name === name);
  }

  /** Makes the documents agree with a list of source data, and keeps those that are still there. */
  follow(sources, make) {
    const known = new Map(this.entries());
    this.clear();
    for (const source of sources) this.set(source._id, known.get(source._id)?._adopt(source) ?? make(source));
    return this;
  }
}

for (const method of ["find", "filter", "map", "some", "every", "reduce", "forEach"]) {
  Collection.prototype[method] = function (...inputs) {
    return this.contents[method](...inputs);
  };
}

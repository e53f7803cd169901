/** What Foundry adds to JavaScript's own types. */
function extend(target, members) {
  for (const [name, value] of Object.entries(members))
    if (!(name in target)) Object.defineProperty(target, name, { value, writable: true, configurable: true });
}

const capitalize = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const isSame = (a, b) => a === b || (typeof a === "object" && JSON.stringify(a) === JSON.stringify(b));

extend(Math, {
  clamp: (value, min, max) => Math.min(max, Math.max(value, min)),
  mix: (a, b, weight) => a + (b - a) * weight,
  toDegrees: (angle) => (angle * 180) / Math.PI,
  toRadians: (angle) => (angle * Math.PI) / 180,
});

extend(Number, {
  isNumeric: (value) => ["number", "string"].includes(typeof value) && value !== "" && !Number.isNaN(Number(value)),
});

extend(Number.prototype, {
  signedString() {
    return `${this < 0 ? "−" : "+"}${Math.abs(this)}`;
  },
  paddedString(digits) {
    return String(this).padStart(digits, "0");
  },
  ordinalString() {
    const endings = { one: "st", two: "nd", few: "rd", other: "th" };
    return this + endings[new Intl.PluralRules("en", { type: "ordinal" }).select(this)];
  },
  between(a, b, inclusive = true) {
    const [low, high] = [Math.min(a, b), Math.max(a, b)];
    return inclusive ? low <= this && this <= high : low < this && this < high;
  },
  toNearest(interval = 1, method = "round", base = 0) {
    return Number((base + Math[method]((this - base) / interval) * interval).toFixed(10));
  },
});

extend(String.prototype, {
  capitalize() {
    return capitalize(this);
  },
  titleCase() {
    return this.toLowerCase().split(" ").map(capitalize).join(" ");
  },
  slugify({ replacement = "-", strict = false, lowercase = true } = {}) {
    const plain = (lowercase ? this.toLowerCase() : this).normalize("NFD").replace(/\p{M}/gu, "");
    return (strict ? plain.replace(/[^a-z\d\s-]/gi, "") : plain).trim().replace(/[\s-]+/g, replacement);
  },
});

extend(RegExp, { escape: (text) => text.replace(/[-/\\^$*+?.()|[\]{}]/g, "\\$&") });

extend(Array, { fromRange: (count, min = 0) => Array.from({ length: count }, (_, index) => min + index) });

extend(Array.prototype, {
  equals(other) {
    return Array.isArray(other) && other.length === this.length && this.every((one, at) => isSame(one, other[at]));
  },
  partition(rule) {
    return [this.filter((one) => !rule(one)), this.filter((one) => rule(one))];
  },
  filterJoin(separator) {
    return this.filter(Boolean).join(separator);
  },
  findSplice(rule, ...replacement) {
    const index = this.findIndex(rule);
    return index < 0 ? null : this.splice(index, 1, ...replacement)[0];
  },
});

extend(Set.prototype, {
  first() {
    return this.values().next().value;
  },
  equals(other) {
    return other instanceof Set && other.size === this.size && this.isSubsetOf(other);
  },
  intersects(other) {
    return !this.isDisjointFrom(other);
  },
  toObject() {
    return [...this];
  },
});

for (const name of ["every", "some", "find", "reduce", "map", "filter"])
  extend(Set.prototype, {
    [name](...inputs) {
      const result = [...this][name](...inputs);
      return ["map", "filter"].includes(name) ? new Set(result) : result;
    },
  });

/** What `kh`, `x`, `cs` and the rest do to a term's results. Each is called on the term, with its own text. */
const MOST_ROLLS = 1000;
const COMPARISONS = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

export const compareResult = (result, comparison, target) => COMPARISONS[comparison](result, target);

/** In `x2>=9` the 2 is a limit. A number with no comparison after it is the target. */
function read(modifier, usual) {
  const [, name, first, comparison, second] = /^([a-z]+)(\d+)?([<>]=?|=)?(\d+)?$/i.exec(modifier) ?? [];
  if (!name) throw new Error(`"${modifier}" is not a valid modifier.`);
  const target = Number(second ?? first ?? usual);
  const matches = ({ result }) => compareResult(result, comparison ?? "=", target);
  return { name: name.toLowerCase(), target, limit: first && second ? Number(first) : Infinity, comparison, matches };
}

const activeOf = (term) => term.results.filter(({ active }) => active);

/** Marks each matching result and rolls one more, which is itself looked at if `isRecursive`. */
function rollMore(term, { matches, limit }, isRecursive, marks) {
  const waiting = activeOf(term);
  let count = 0;
  for (const result of waiting) {
    if (count >= limit || !matches(result)) continue;
    if (++count > MOST_ROLLS) throw new Error(`${term.expression} never stops rolling.`);
    Object.assign(result, marks);
    const added = term._addResult();
    if (isRecursive) waiting.push(added);
  }
}

function discard(term, choose) {
  const ascending = activeOf(term).sort((a, b) => a.result - b.result);
  for (const result of choose(ascending)) Object.assign(result, { active: false, discarded: true });
}

function count(term, mark, matches) {
  for (const result of activeOf(term))
    Object.assign(result, { [mark]: matches(result), count: Number(matches(result)) });
}

function penalize(term, modifier, worth) {
  for (const result of activeOf(term).filter(read(modifier, 1).matches)) {
    delete result.success;
    Object.assign(result, { failure: true, count: worth(result) });
  }
}

function bound(term, modifier, pick) {
  const { target } = read(modifier);
  for (const one of Number.isNaN(target) ? [] : activeOf(term))
    if (pick(one.result, target) !== one.result) Object.assign(one, { count: target, rerolled: true });
}

export const modifierMethods = {
  reroll(modifier, { recursive = false } = {}) {
    rollMore(this, read(modifier, 1), recursive, { active: false, rerolled: true });
  },
  rerollRecursive(modifier) {
    return this.reroll(modifier, { recursive: true });
  },
  explode(modifier, { recursive = true } = {}) {
    rollMore(this, read(modifier, this.faces), recursive, { exploded: true });
  },
  explodeOnce(modifier) {
    return this.explode(modifier, { recursive: false });
  },
  keep(modifier) {
    const { name, target } = read(modifier, 1);
    discard(this, (all) => (name === "kl" ? all.slice(target) : all.slice(0, Math.max(0, all.length - target))));
  },
  drop(modifier) {
    const { name, target } = read(modifier, 1);
    discard(this, (all) => (name === "dh" ? all.reverse() : all).slice(0, target));
  },
  minimum(modifier) {
    bound(this, modifier, Math.max);
  },
  maximum(modifier) {
    bound(this, modifier, Math.min);
  },
  countEven() {
    count(this, "success", ({ result }) => result % 2 === 0);
  },
  countOdd() {
    count(this, "success", ({ result }) => result % 2 !== 0);
  },
  countSuccess(modifier) {
    count(this, "success", read(modifier, this.faces).matches);
  },
  countFailures(modifier) {
    count(this, "failure", read(modifier, 1).matches);
  },
  deductFailures(modifier) {
    penalize(this, modifier, () => -1);
  },
  subtractFailures(modifier) {
    penalize(this, modifier, ({ result }) => -result);
  },
  marginSuccess(modifier) {
    const { target, comparison = "=" } = read(modifier, 0);
    this.options.marginSuccess = { target, isUnder: comparison.startsWith("<") };
  },
};

const KEEPING = { k: "keep", kh: "keep", kl: "keep", d: "drop", dh: "drop", dl: "drop" };
export const FATE_MODIFIERS = { ...KEEPING, r: "reroll", rr: "rerollRecursive" };
export const POOL_MODIFIERS = { ...KEEPING, cs: "countSuccess", cf: "countFailures" };
export const DIE_MODIFIERS = {
  ...FATE_MODIFIERS,
  ...POOL_MODIFIERS,
  ...{ x: "explode", xo: "explodeOnce", min: "minimum", max: "maximum", even: "countEven", odd: "countOdd" },
  ...{ df: "deductFailures", sf: "subtractFailures", ms: "marginSuccess" },
};

/** Splits `x10kh3` into `x10` and `kh3`, by the longest names that the term knows. */
export function splitModifiers(text, known) {
  const names = [...Object.keys(known).sort((a, b) => b.length - a.length), "[a-z]+"];
  return text?.match(new RegExp(`(${names.join("|")})([\\d<>=]|\\([^)]*\\))*`, "gi")) ?? [];
}

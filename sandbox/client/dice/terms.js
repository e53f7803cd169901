/** The terms of a formula that are not dice, and what terms share. */
import { modifierMethods, POOL_MODIFIERS, splitModifiers } from "./modifiers.js";
import { run } from "./steps.js";

const innerRoll = (formula) => CONFIG.Dice.rolls[0].create(formula);
const revived = (roll) => (roll instanceof Roll ? roll : Roll.fromData(roll));

export class RollTerm {
  static SERIALIZE_ATTRIBUTES = [];
  _evaluated = false;

  constructor({ options = {} } = {}) {
    this.options = options;
  }

  static fromParseNode(node) {
    return new this(node);
  }

  static fromData(data) {
    const known = [...Object.values(CONFIG.Dice.terms), ...Object.values(CONFIG.Dice.termTypes)];
    const Class = known.find(({ name }) => name === data.class) ?? CONFIG.Dice.terms.d;
    return Object.assign(new Class(data), { _evaluated: data.evaluated ?? true });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic() {
    return true;
  }

  evaluate(options = {}) {
    if (this._evaluated)
      throw new Error(`This ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    return this._evaluate(options);
  }

  _evaluate(options) {
    return run(this._steps(options), options);
  }

  *_steps() {
    return yield this;
  }

  toJSON() {
    const own = this.constructor.SERIALIZE_ATTRIBUTES.map((name) => [name, this[name]]);
    return {
      class: this.constructor.name,
      options: this.options,
      evaluated: this._evaluated,
      ...Object.fromEntries(own),
    };
  }
}

export class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];

  constructor({ number, options } = {}) {
    super({ options });
    this.number = Number(number);
  }

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];
  _evaluated = true;

  constructor({ operator, options } = {}) {
    super({ options });
    this.operator = operator;
  }

  get expression() {
    return ` ${this.operator} `;
  }

  get total() {
    return this.expression;
  }
}

export class StringTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["term"];

  constructor({ term, options } = {}) {
    super({ options });
    this.term = term;
  }

  get expression() {
    return this.term;
  }

  get total() {
    return this.term;
  }

  _evaluate() {
    throw new Error(`Unresolved StringTerm ${this.term} cannot be evaluated`);
  }
}

export class ParentheticalTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["term", "roll"];

  constructor({ term, roll, options } = {}) {
    super({ options });
    this.roll = roll ? revived(roll) : innerRoll(term);
    this.term = term ?? this.roll.formula;
  }

  get expression() {
    return `(${this.term})`;
  }

  get dice() {
    return this.roll.dice;
  }

  get total() {
    return this.roll.total;
  }

  get isDeterministic() {
    return this.roll.isDeterministic;
  }

  *_steps(options) {
    yield this.roll._evaluateWithin(options);
    return this;
  }
}

/** A term that holds a roll for each of its `terms`. */
class RollsTerm extends RollTerm {
  constructor({ terms = [], rolls, options } = {}) {
    super({ options });
    this.terms = terms;
    this.rolls = rolls?.length ? rolls.map(revived) : terms.map(innerRoll);
  }

  get dice() {
    return this.rolls.flatMap((roll) => roll.dice);
  }

  get isDeterministic() {
    return this.rolls.every((roll) => roll.isDeterministic);
  }

  *_totals(options) {
    for (const roll of this.rolls) if (!roll._evaluated) yield roll._evaluateWithin(options);
    return this.rolls.map(({ total }) => total);
  }
}

export class FunctionTerm extends RollsTerm {
  static SERIALIZE_ATTRIBUTES = ["fn", "terms", "rolls", "result"];

  constructor({ fn, result, ...rest } = {}) {
    super(rest);
    Object.assign(this, { fn, result });
  }

  get expression() {
    return `${this.fn}(${this.terms.join(", ")})`;
  }

  get total() {
    return this.result;
  }

  *_steps(options) {
    const work = CONFIG.Dice.functions[this.fn] ?? Math[this.fn];
    if (typeof work !== "function") throw new Error(`The function "${this.fn}" is not known to rolls.`);
    this.result = yield work(...(yield* this._totals(options)));
    return this;
  }
}

export const sumOf = (results) => results.reduce((sum, one) => sum + (one.active ? (one.count ?? one.result) : 0), 0);

/** Applies a term's modifiers in order. A part in parentheses is rolled first, and an unknown name does nothing. */
export function* applyModifiers(term, modifiers, options) {
  const known = term.constructor.MODIFIERS;
  for (let modifier of modifiers.flatMap((one) => splitModifiers(one, known))) {
    for (const [whole, formula] of modifier.matchAll(/\(([^)]*)\)/g))
      modifier = modifier.replace(whole, (yield innerRoll(formula)._evaluateWithin(options)).total);
    const method = known[/^[a-z]+/i.exec(modifier)[0].toLowerCase()];
    if (method) yield (typeof method === "string" ? term[method] : method).call(term, modifier);
  }
}

export class PoolTerm extends RollsTerm {
  static SERIALIZE_ATTRIBUTES = ["terms", "modifiers", "rolls", "results"];
  static MODIFIERS = POOL_MODIFIERS;

  constructor({ modifiers = [], results = [], ...rest } = {}) {
    super(rest);
    Object.assign(this, { modifiers, results });
  }

  static fromParseNode(node) {
    return new this({ ...node, modifiers: splitModifiers(node.modifiers, this.MODIFIERS) });
  }

  static fromRolls(rolls) {
    const pool = new this({ terms: rolls.map(({ formula }) => formula), rolls });
    return rolls.every((roll) => roll._evaluated) ? pool.evaluate({ sync: true }) : pool;
  }

  get expression() {
    return `{${this.terms.join(",")}}${this.modifiers.join("")}`;
  }

  get total() {
    return this._evaluated ? sumOf(this.results) : undefined;
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  *_steps(options) {
    this.results = (yield* this._totals(options)).map((result) => ({ result, active: true }));
    yield* applyModifiers(this, this.modifiers, options);
    return this;
  }
}

for (const name of Object.values(POOL_MODIFIERS)) PoolTerm.prototype[name] = modifierMethods[name];

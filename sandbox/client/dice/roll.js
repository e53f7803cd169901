import { getProperty } from "../../common/objects.js";
import { applyMode, MODE_KEY } from "../documents/message.js";
import { renderTemplate } from "../templates.js";
import { DiceTerm } from "./dice-terms.js";
import { nodesOf } from "./parser.js";
import { run } from "./steps.js";
import { NumericTerm, OperatorTerm, RollTerm } from "./terms.js";

const DATA_PATH = /@([\w.-]*\w)/g;
const PRODUCTS = { "*": (a, b) => a * b, "/": (a, b) => a / b, "%": (a, b) => a % b };

/** Terms and operators alternate, and products bind tighter than sums. */
function totalOf(terms) {
  const addends = terms.length ? [Number(terms[0].total)] : [];
  for (let at = 1; at < terms.length; at += 2) {
    const [{ operator }, value] = [terms[at], Number(terms[at + 1]?.total)];
    if (operator in PRODUCTS) addends.push(PRODUCTS[operator](addends.pop(), value));
    else addends.push({ "+": value, "-": -value }[operator]);
  }
  return addends.reduce((sum, value) => sum + value, 0);
}

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";

  _dice = [];
  _evaluated = false;
  _total;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = this._prepareData(data);
    this.options = options;
    this.terms = this.constructor.parse(formula, this.data);
    this.resetFormula();
  }

  static get defaultImplementation() {
    return CONFIG.Dice.rolls[0];
  }

  static create(formula, data, options) {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static replaceFormulaData(formula, data, { missing, warn = false } = {}) {
    return formula.replace(DATA_PATH, (whole, path) => {
      const value = getProperty(data ?? {}, path);
      if (value !== undefined && value !== null) return String(value).trim();
      if (warn) ui.notifications.warn(`The roll's data has no ${whole}.`);
      return missing ?? whole;
    });
  }

  static parse(formula, data) {
    const text = this.replaceFormulaData(formula, data, { missing: "0" });
    return text.trim() ? nodesOf(text).map((node) => CONFIG.Dice.termTypes[node.class].fromParseNode(node)) : [];
  }

  static validate(formula) {
    try {
      new this(formula.replace(DATA_PATH, "1")).evaluateSync({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  static safeEval(expression) {
    return new Roll(expression).evaluateSync().total;
  }

  static getFormula(terms) {
    return terms.map(({ formula }) => formula).join("");
  }

  static fromTerms(terms, options = {}) {
    const states = new Set(terms.filter((term) => !(term instanceof OperatorTerm)).map((term) => term._evaluated));
    if (states.size > 1) throw new Error("Either all of a roll's terms must be evaluated, or none.");
    const roll = Object.assign(new this("", {}, options), { terms });
    roll.resetFormula();
    return states.has(true) ? Object.assign(roll, { _evaluated: true, _total: roll._evaluateTotal() }) : roll;
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  /** A roll comes back by its class's name, with its options and without its data. */
  static fromData({ class: name, formula, options, terms, dice = [], total, evaluated = true }) {
    const Class = name ? [...CONFIG.Dice.rolls, this].find((one) => one.name === name) : this;
    if (!Class) throw new Error(`Unable to recreate ${name} instance from provided data`);
    const roll = new Class(formula, {}, options);
    // Older stored worlds have a roll's dice and not its terms.
    roll.terms = terms?.map(RollTerm.fromData) ?? [];
    if (evaluated) Object.assign(roll, { _evaluated: true, _total: total, _dice: dice.map(RollTerm.fromData) });
    return roll;
  }

  _prepareData(data) {
    return data;
  }

  get formula() {
    return this.terms.length ? this.constructor.getFormula(this.terms) : this._formula;
  }

  resetFormula() {
    return (this._formula = this.constructor.getFormula(this.terms));
  }

  get total() {
    return this._total;
  }

  get result() {
    return this.terms.map(({ total }) => total).join("");
  }

  get dice() {
    const within = (term) => [...(term.dice ?? []), ...(term instanceof DiceTerm ? [term] : [])];
    return [...this._dice, ...this.terms.flatMap(within)];
  }

  get isDeterministic() {
    return this.terms.every((term) => term.isDeterministic);
  }

  alter(multiply, add, { multiplyNumeric = false } = {}) {
    for (const term of this.terms)
      if (term instanceof DiceTerm) term.alter(multiply, add);
      else if (multiplyNumeric && term instanceof NumericTerm) term.number *= multiply;
    this.resetFormula();
    return this;
  }

  clone() {
    return new this.constructor(this._formula, this.data, this.options);
  }

  #begin() {
    if (this._evaluated) throw new Error("This Roll has already been evaluated and is now immutable");
    this._evaluated = true;
  }

  *#steps(options) {
    const isRandom = ({ isDeterministic }) =>
      options.sync && !options.minimize && !options.maximize && !isDeterministic;
    for (const term of this.terms.filter((one) => !one._evaluated)) {
      if (!isRandom(term)) yield term.evaluate(options);
      else if (options.strict ?? true) throw new Error(`${term.formula} cannot be evaluated synchronously.`);
    }
    this._total = this._evaluateTotal();
    return this;
  }

  async evaluate(options = {}) {
    this.#begin();
    return this._evaluate(options);
  }

  async _evaluate(options = {}) {
    return run(this.#steps(options), options);
  }

  evaluateSync(options = {}) {
    return this._evaluateWithin({ ...options, sync: true });
  }

  /** For a roll inside another's term. */
  _evaluateWithin(options) {
    this.#begin();
    return run(this.#steps(options), options);
  }

  _evaluateTotal() {
    const total = totalOf(this.terms.map((term) => (term._evaluated ? term : { total: 0 })));
    if (Number.isNaN(total)) throw new Error(`The roll ${this.formula} does not come to a number.`);
    return total;
  }

  roll(options) {
    return this.evaluate(options);
  }

  reroll(options) {
    return this.clone().evaluate(options);
  }

  getTooltip() {
    return renderTemplate(this.constructor.TOOLTIP_TEMPLATE, { parts: this.dice.map((die) => die.getTooltipData()) });
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false } = {}) {
    const user = game.user.id;
    if (isPrivate) return { user, formula: "???", flavor: null, tooltip: "", total: "?" };
    const total = Math.round(this.total * 100) / 100;
    return {
      user,
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  async render({ template = this.constructor.CHAT_TEMPLATE, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    return renderTemplate(template, await this._prepareChatRenderContext(options));
  }

  async toMessage(given = {}, { create = true, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    const data = {
      author: game.user.id,
      content: String(this.total),
      sound: CONFIG.sounds.dice,
      ...given,
      rolls: [this],
    };
    applyMode(data, options[MODE_KEY]);
    return create ? ChatMessage.implementation.create(data) : new ChatMessage.implementation(data).toObject();
  }

  toJSON() {
    const { options, _dice: dice, _formula: formula, terms, _total: total, _evaluated: evaluated } = this;
    return { class: this.constructor.name, options, dice, formula, terms, total, evaluated };
  }
}

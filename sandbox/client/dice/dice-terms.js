import { compareResult, DIE_MODIFIERS, FATE_MODIFIERS, modifierMethods, splitModifiers } from "./modifiers.js";
import { formulaOf } from "./parser.js";
import { applyModifiers, RollTerm, sumOf } from "./terms.js";

const MOST_DICE = 999;

/** The number of dice, and of their faces, may each be a roll. */
const isRoll = (size) => size instanceof Roll;
const revived = (size) => (size?.terms && !isRoll(size) ? Roll.fromData(size) : size);
const valueOf = (size) => (isRoll(size) ? size.total : size);
const textOf = (size) => (isRoll(size) ? `(${size.formula})` : size);

export class DiceTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];
  static DENOMINATION = "";
  static MODIFIERS = {};
  static compareResult = compareResult;

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options } = {}) {
    super({ options });
    Object.assign(this, { _number: revived(number), _faces: revived(faces), modifiers, results });
    this._evaluated = results.length > 0;
  }

  static fromParseNode(node) {
    const sized = (size) => (Array.isArray(size) ? Roll.create(formulaOf(size)) : size);
    const isNamed = typeof node.faces === "string";
    const Class = CONFIG.Dice.terms[isNamed ? node.faces.toLowerCase() : "d"];
    if (!Class) return new CONFIG.Dice.termTypes.StringTerm({ term: node.formula });
    return new Class({
      number: sized(node.number ?? 1),
      faces: isNamed ? undefined : sized(node.faces),
      modifiers: splitModifiers(node.modifiers, Class.MODIFIERS),
      options: node.options,
    });
  }

  get number() {
    return valueOf(this._number);
  }

  set number(number) {
    this._number = number;
  }

  get faces() {
    return valueOf(this._faces);
  }

  set faces(faces) {
    this._faces = faces;
  }

  get denomination() {
    return this.constructor.DENOMINATION;
  }

  get expression() {
    const { DENOMINATION } = this.constructor;
    return `${textOf(this._number)}d${DENOMINATION === "d" ? textOf(this._faces) : DENOMINATION}${this.modifiers.join("")}`;
  }

  get dice() {
    return [this._number, this._faces].filter(isRoll).flatMap((roll) => roll.dice);
  }

  get total() {
    return this._evaluated ? sumOf(this.results) : undefined;
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get isDeterministic() {
    return false;
  }

  alter(multiply = 1, add = 0) {
    if (this._evaluated) throw new Error("A term that has been evaluated cannot be altered.");
    this.number = Math.round(this.number * multiply) + add;
    return this;
  }

  *_steps(options) {
    for (const size of [this._number, this._faces].filter(isRoll)) yield size._evaluateWithin(options);
    if (this.number > MOST_DICE) throw new Error(`One term may not roll more than ${MOST_DICE} dice.`);
    for (let count = 0; count < Math.trunc(this.number); count++)
      yield options.sync || this.roll === DiceTerm.prototype.roll ? this._addResult(options) : this.roll(options);
    // With every die forced, one that explodes or is rolled again would never stop, or would be random after all.
    const isForced = options.minimize || options.maximize;
    const modifiers = this.modifiers.filter((one) => !isForced || !/^[xr]/i.test(one));
    yield* applyModifiers(this, modifiers, options);
    return this;
  }

  async roll(options) {
    return this._addResult(options);
  }

  _addResult({ minimize, maximize } = {}) {
    const [lowest, highest] = this._range();
    const result = { result: minimize ? lowest : maximize ? highest : this.randomFace(), active: true };
    this.results.push(result);
    return result;
  }

  _range() {
    return [Math.min(1, this.faces), this.faces];
  }

  randomFace() {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  /** Faces are inverted, as in Foundry: a draw near 0 is the highest face. */
  mapRandomFace(draw) {
    return Math.ceil((1 - draw) * this.faces);
  }

  getResultLabel({ result }) {
    return String(result);
  }

  getResultCSS(one) {
    const isPlain = one.success === undefined && one.failure === undefined;
    const marks = ["success", "failure", "rerolled", "exploded", "discarded"].filter((mark) => one[mark]);
    const ends = [one.result === 1 && "min", one.result === this.faces && "max"].filter((end) => end && isPlain);
    return [this.constructor.name.toLowerCase(), `d${this.faces}`, ...marks, ...ends];
  }

  getTooltipData() {
    const draw = (one) => ({ result: this.getResultLabel(one), classes: this.getResultCSS(one).filterJoin(" ") });
    const { expression: formula, total, faces, flavor } = this;
    return { formula, total, faces, flavor, rolls: this.results.map(draw) };
  }

  toJSON() {
    return { ...super.toJSON(), number: this._number, faces: this._faces };
  }
}

export class Die extends DiceTerm {
  static DENOMINATION = "d";
  static MODIFIERS = DIE_MODIFIERS;

  get denomination() {
    return `d${this.faces}`;
  }

  get total() {
    const margin = this._evaluated && this.options.marginSuccess;
    return margin ? (super.total - margin.target) * (margin.isUnder ? -1 : 1) : super.total;
  }
}

export class FateDie extends DiceTerm {
  static DENOMINATION = "f";
  static MODIFIERS = FATE_MODIFIERS;

  constructor(data) {
    super({ ...data, faces: 3 });
  }

  _range() {
    return [-1, 1];
  }

  /** Unlike other dice, these are not inverted. */
  mapRandomFace(draw) {
    return Math.ceil(draw * 3 - 2) + 0;
  }

  getResultLabel({ result }) {
    return ["-", "&nbsp;", "+"][result + 1];
  }
}

export class Coin extends DiceTerm {
  static DENOMINATION = "c";

  constructor(data) {
    super({ ...data, faces: 2 });
  }

  _range() {
    return [0, 1];
  }

  mapRandomFace(draw) {
    return Math.round(draw);
  }

  getResultLabel({ result }) {
    return result ? "H" : "T";
  }
}

for (const Class of [Die, FateDie])
  for (const name of Object.values(Class.MODIFIERS)) Class.prototype[name] = modifierMethods[name];

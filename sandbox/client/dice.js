import { parse } from "../dice-parser.js";
import { getProperty } from "../common/objects.js";
import { audienceOf, MODE_KEY } from "./documents/message.js";

const OPERATORS = { "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b, "/": (a, b) => a / b };

/** Faces are inverted, as in Foundry: a draw near 0 is the highest face. Fate dice are not. */
function face(faces, { minimize, maximize }) {
  if (minimize) return faces === "f" ? -1 : 1;
  if (maximize) return faces === "f" ? 1 : faces;

  const draw = CONFIG.Dice.randomUniform();
  return faces === "f" ? Math.ceil(draw * 3 - 2) + 0 : Math.ceil((1 - draw) * faces);
}

export class Roll {
  dice = [];
  total = undefined;

  constructor(formula, data = {}, options = {}) {
    this.formula = formula.replace(/@([\w.]+)/g, (_, path) => getProperty(data, path) ?? 0);
    this.options = options;
    parse(this.formula);
  }

  #value(node, how) {
    if (node.operator) return OPERATORS[node.operator](this.#value(node.left, how), this.#value(node.right, how));
    if (node.name) return Math[node.name](...node.values.map((one) => this.#value(one, how)));
    if (!node.faces) return node.value;
    const results = Array.from({ length: node.count }, () => ({ result: face(node.faces, how), active: true }));
    this.dice.push({ number: node.count, faces: node.faces === "f" ? 3 : node.faces, results });
    return results.reduce(
      (total, { result }) => total + (node.atLeast === null ? result : Number(result >= node.atLeast)),
      0,
    );
  }

  async evaluate(options = {}) {
    if (this.total !== undefined) throw new Error("This Roll has already been evaluated and is now immutable");
    this.total = this.#value(parse(this.formula), options);
    return this;
  }

  async toMessage(data = {}, options = {}) {
    if (this.total === undefined) await this.evaluate();
    return ChatMessage.create({
      content: String(this.total),
      ...data,
      rolls: [this],
      ...audienceOf(options[MODE_KEY] ?? game.settings.get("core", MODE_KEY)),
    });
  }

  toJSON() {
    return {
      class: this.constructor.name,
      formula: this.formula,
      options: this.options,
      dice: this.dice,
      total: this.total,
    };
  }

  static fromJSON(json) {
    return Roll.fromData(JSON.parse(json));
  }

  /** A roll comes back by its class's name, with its options and without its data. */
  static fromData({ class: name, formula, options, dice, total }) {
    const Class = CONFIG.Dice.rolls.find((one) => one.name === name);
    if (!Class) throw new Error(`Unable to recreate ${name} instance from provided data`);
    return Object.assign(new Class(formula, {}, options), { dice, total });
  }
}

import { parse } from "../../dice-parser.js";

const node = (name, flavor, rest) => ({ class: name, ...rest, options: flavor ? { flavor } : {} });
const operatorNode = (operator) => node("OperatorTerm", null, { operator, formula: ` ${operator} ` });

/** The text of a list of nodes. */
export const formulaOf = (nodes) => nodes.map(({ formula }) => formula).join("");

/** Makes a node for each term that the grammar finds. A system may subclass it, as `CONFIG.Dice.parser`. */
export class RollParser {
  constructor(formula) {
    this.formula = formula;
  }

  /** A sign joins the `+` or `-` before it, and otherwise belongs to its term. */
  _onExpression(first, rest) {
    const signed = ({ term, isNegative }) => (isNegative ? this.#negated(term) : term);
    const join = ([operator, next]) =>
      next.isNegative && "+-".includes(operator)
        ? [operatorNode(operator === "+" ? "-" : "+"), next.term]
        : [operatorNode(operator), signed(next)];
    return [signed(first), ...rest.flatMap(join)];
  }

  #negated(term) {
    if (term.class === "NumericTerm") return this._onNumericTerm(-term.number, term.options.flavor);
    const product = [term, operatorNode("*"), this._onNumericTerm(-1)];
    return this._onParenthetical(product, null, `(${formulaOf(product)})`);
  }

  _onDiceTerm(number, faces, modifiers, flavor, formula) {
    return node("DiceTerm", flavor, { number, faces, modifiers, formula });
  }

  _onNumericTerm(number, flavor) {
    return node("NumericTerm", flavor, { number, formula: flavor ? `${number}[${flavor}]` : String(number) });
  }

  _onFunctionTerm(fn, values, flavor, formula) {
    return node("FunctionTerm", flavor, { fn, terms: values.map(formulaOf), formula });
  }

  _onPoolTerm(values, modifiers, flavor, formula) {
    return node("PoolTerm", flavor, { terms: values.map(formulaOf), modifiers, formula });
  }

  _onParenthetical(inner, flavor, formula) {
    return node("ParentheticalTerm", flavor, { term: formulaOf(inner), formula });
  }

  _onStringTerm(term, flavor) {
    return node("StringTerm", flavor, { term, formula: flavor ? `${term}[${flavor}]` : term });
  }
}

export const nodesOf = (formula) => parse(formula, { parser: new CONFIG.Dice.parser(formula) });

import { plain, tidy } from "./entry.ts";
import { LIMITS } from "./limits.ts";
import { refuse } from "./refusal.ts";
import { range, sum } from "./values.ts";

const FUNCTIONS = {
  min: Math.min,
  max: Math.max,
  ceil: Math.ceil,
  floor: Math.floor,
  round: Math.round,
  abs: Math.abs,
} satisfies Record<string, (...values: number[]) => number>;

type Operator = "+" | "-" | "*" | "/";

export type Formula =
  | { kind: "number"; value: number }
  | { kind: "name"; name: string }
  | { kind: "dice"; count: number; sides: number }
  | { kind: "brackets"; inner: Formula }
  | { kind: "call"; name: keyof typeof FUNCTIONS; values: Formula[] }
  | { kind: "operation"; operator: Operator; left: Formula; right: Formula };

export interface Vocabulary {
  names: readonly string[];
  dice: boolean;
}

export type Scope = Record<string, number>;

export interface Face {
  sides: number;
  result: number;
}

const TOKEN = /\d*d\d+(?![\p{L}\d])|\d+\.\d+|\d+|@?\p{L}[\p{L}\d._]*|\S/gu;
const isFunction = (name: string): name is keyof typeof FUNCTIONS => Object.hasOwn(FUNCTIONS, name);

/** Reads a formula as people write it. Only what this returns ever reaches a roll, so no text is evaluated. */
export function parseFormula(raw: unknown, vocabulary: Vocabulary): Formula {
  const text = tidy(raw);
  if (text.length > LIMITS.formula) refuse("KERNEL.Refused.formulaLength", { max: LIMITS.formula });
  const tokens = [
    ...(text
      .toLowerCase()
      .replace(/×/g, "*")
      .replace(/(?<=\d) ?d ?(?=\d)/g, "d")
      .match(TOKEN) ?? []),
  ];
  let diceSoFar = 0;

  const stumble = (token: string | undefined): never =>
    token ? refuse("KERNEL.Refused.formula", { text, token }) : refuse("KERNEL.Refused.formulaEnd", { text });
  const take = (token: string): boolean => tokens[0] === token && Boolean(tokens.shift());

  function chain(operators: Operator[], operand: () => Formula): Formula {
    let left = operand();
    for (let operator; (operator = operators.find(take));)
      left = { kind: "operation", operator, left, right: operand() };
    return left;
  }

  const expression = (): Formula => chain(["+", "-"], () => chain(["*", "/"], atom));

  function closed<Inner>(inner: Inner): Inner {
    return take(")") ? inner : stumble(tokens[0]);
  }

  function dice(count: number, sides: number): Formula {
    if (!vocabulary.dice) refuse("KERNEL.Refused.formulaDice", { text });
    if ((diceSoFar += count) > LIMITS.dice) refuse("KERNEL.Refused.dice", { max: LIMITS.dice });
    if (sides < 1 || sides > LIMITS.faces) refuse("KERNEL.Refused.faces", { max: LIMITS.faces });
    return { kind: "dice", count, sides };
  }

  function call(name: keyof typeof FUNCTIONS): Formula {
    const values = [expression()];
    while ((name === "min" || name === "max") && take(",")) values.push(expression());
    return closed({ kind: "call", name, values });
  }

  function named(token: string): Formula {
    // Foundry users also write a stat as its data path.
    const wanted = plain(token.replace(/^@?stats\.|\.(total|value)$/g, ""));
    const name = vocabulary.names.find((known) => plain(known) === wanted);
    return name
      ? { kind: "name", name }
      : refuse("KERNEL.Refused.formulaName", { text, token, names: vocabulary.names.join(", ") });
  }

  function atom(): Formula {
    if (take("+")) return atom();
    if (take("-")) {
      const inner: Formula = { kind: "operation", operator: "-", left: { kind: "number", value: 0 }, right: atom() };
      return { kind: "brackets", inner };
    }
    if (take("(")) return closed({ kind: "brackets", inner: expression() });
    const token = tokens.shift() ?? "";
    const [, count, sides] = /^(\d*)d(\d+)$/.exec(token) ?? [];
    if (sides) return dice(Number(count || 1), Number(sides));
    if (/^\d/.test(token)) {
      if (Number(token) > LIMITS.pool) refuse("KERNEL.Refused.formulaNumber", { text, max: LIMITS.pool });
      return { kind: "number", value: Number(token) };
    }
    if (isFunction(token) && take("(")) return call(token);
    return /^@?\p{L}/u.test(token) ? named(token) : stumble(token);
  }

  const formula = expression();
  return tokens.length ? stumble(tokens[0]) : formula;
}

/** The formula's value, with `face` giving each die's result in turn. */
export function evaluate(formula: Formula, scope: Scope, face: (sides: number) => number = (sides) => sides): number {
  const value = (part: Formula): number => evaluate(part, scope, face);
  switch (formula.kind) {
    case "number":
      return formula.value;
    case "name":
      return scope[formula.name] ?? 0;
    case "dice":
      return sum(range(formula.count).map(() => face(formula.sides)));
    case "brackets":
      return value(formula.inner);
    case "call":
      return (FUNCTIONS[formula.name] as (...values: number[]) => number)(...formula.values.map(value));
    case "operation":
      return operate(formula.operator, value(formula.left), value(formula.right));
  }
}

function operate(operator: Operator, left: number, right: number): number {
  if (operator === "/" && right === 0) refuse("KERNEL.Refused.formulaZero");
  return { "+": left + right, "-": left - right, "*": left * right, "/": left / right }[operator];
}

/** Rounds up, without letting 1.1 × 10 become 12 through a binary fraction. */
export const roundUp = (value: number): number => Math.ceil(Number(value.toFixed(6))) + 0;

/** The formula in Foundry's dice notation, with numbers in place of its names. */
export function notation(formula: Formula, scope: Scope): string {
  const text = (part: Formula): string => notation(part, scope);
  switch (formula.kind) {
    case "number":
    case "name": {
      const value = evaluate(formula, scope);
      return value < 0 ? `(0 - ${-value})` : String(value);
    }
    case "dice":
      return `${formula.count}d${formula.sides}`;
    case "brackets":
      return `(${text(formula.inner)})`;
    case "call":
      return `${formula.name}(${formula.values.map(text).join(", ")})`;
    case "operation": {
      const written = `${text(formula.left)} ${formula.operator} ${text(formula.right)}`;
      // "Power/2" at Power 6 reads better as 3.
      const value = /^\d+ [*/] [1-9]\d*$/.test(written) ? evaluate(formula, scope) : NaN;
      return Number.isInteger(value) && value <= LIMITS.pool ? String(value) : written;
    }
  }
}

/** The value of a formula without names, for dice that are already on the table. */
export function totalOf(text: string, faces: readonly Face[]): number {
  const left = [...faces];
  const next = (sides: number): number =>
    left.splice(
      left.findIndex((face) => face.sides === sides),
      1,
    )[0]?.result ?? 0;
  return roundUp(evaluate(parseFormula(text, { names: [], dice: true }), {}, next));
}

/** " + 2" or " - 1d4", to follow a formula in Foundry's notation. Zero adds nothing. */
export const addedTerm = (value: number, suffix = ""): string =>
  value ? ` ${value < 0 ? "-" : "+"} ${Math.abs(value)}${suffix}` : "";

import {
  DICE_MODIFIER,
  diceBounds,
  type DiceModifier,
  diceThrown,
  readDiceModifiers,
  writeDiceModifiers,
} from "./dice-modifiers.ts";
import { LIMITS } from "./limits.ts";
import { type Bounds, normalize, slug } from "./parsing.ts";
import { catchRefusal, Refusal, refuse } from "./refusal.ts";
import { recordOf, sum } from "./values.ts";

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
  /** `times` is the count of `(extraMp)d6`, which is known once its names are. */
  | { kind: "dice"; count: number; sides: number; modifiers: DiceModifier[]; times?: Formula }
  | { kind: "typed"; type: string; inner: Formula }
  | { kind: "brackets"; inner: Formula }
  | { kind: "call"; name: keyof typeof FUNCTIONS; values: Formula[] }
  | { kind: "operation"; operator: Operator; left: Formula; right: Formula };

export interface Vocabulary {
  names: readonly string[];
  dice: boolean;
  /** The damage types that a term may have, as in `1d6[fire]`. */
  types?: readonly string[];
  /** The names that are known only after its dice are thrown, and so cannot say how many there are. */
  late?: readonly string[];
  /** The largest number that may be written in it, where that is not the size of a pool. */
  largest?: number;
}

export type Scope = Record<string, number>;

export interface Face {
  sides: number;
  result: number;
  /** For dice with modifiers: which of the roll's terms it is in, and whether it was set aside. */
  term?: number;
  isDropped?: boolean;
}

const DICE = String.raw`(\d*)d(\d+|%)(${DICE_MODIFIER}*)`;
const TOKEN = new RegExp(String.raw`${DICE}(?![\p{L}\d])|\[[^\]]*\]|\d+\.\d+|\d+|@?\p{L}[\p{L}\p{M}\d._]*|\S`, "gu");
const isFunction = (name: string): name is keyof typeof FUNCTIONS => Object.hasOwn(FUNCTIONS, name);

/** Foundry's notation keeps this many decimals, since a smaller number would be written with an exponent. */
const DECIMALS = 6;

/** Spaces and the 1 of "1d6" do not count, so writing a formula in Foundry's notation does not make it too long. */
const lengthOf = (text: string): number => text.replace(/ |\b1(?=d\d)/g, "").length;

/** Reads a formula as people write it. Only what this returns ever reaches a roll, so no text is evaluated. */
export function parseFormula(raw: unknown, vocabulary: Vocabulary): Formula {
  const text = normalize(raw);
  if (lengthOf(text) > LIMITS.formula) refuse("KERNEL.Refused.formulaLength", { max: LIMITS.formula });
  const formula = parse(text, vocabulary);
  requireRollable(formula);
  requireWholeTermsTyped(formula, text);
  return formula;
}

/** Refuses "2-12", which a book prints for a range and a formula would take for a subtraction. */
export function requireNoRange(raw: unknown): void {
  const [text = "", low, high] = /^(\d+) ?- ?(\d+)(?=$| ?[+-])/.exec(normalize(raw)) ?? [];
  if (Number(low) < Number(high)) refuse("KERNEL.Refused.formulaRange", { text });
}

const MOST_REMEMBERED = 2_000;
const parsed = new Map<string, Formula>();

/** Reads notation that we wrote ourselves. Cards and forecasts read the same few formulas over and over. */
export function parseStored(text: string): Formula {
  if (parsed.size > MOST_REMEMBERED) parsed.clear();
  const formula = parsed.get(text) ?? parse(text, { names: ["degrees"], dice: true }, true);
  parsed.set(text, formula);
  return formula;
}

function parse(text: string, vocabulary: Vocabulary, isStored = false): Formula {
  const tokens = [
    ...(text
      .toLowerCase()
      .replace(/×/g, "*")
      .replace(/(?<=\d) ?d ?(?=[\d%])/g, "d")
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

  const expression = (): Formula => chain(["+", "-"], () => chain(["*", "/"], typedAtom));

  function typedAtom(): Formula {
    const inner = atom();
    const [, word] = /^\[(.*)\]$/.exec(tokens[0] ?? "") ?? [];
    if (word === undefined) return inner;
    tokens.shift();
    const type = isStored ? word : vocabulary.types?.find((known) => slug(known) === slug(word));
    if (type) return { kind: "typed", type, inner };
    return refuse(vocabulary.types ? "KERNEL.Refused.formulaType" : "KERNEL.Refused.formulaUntyped", {
      text,
      token: word,
      names: vocabulary.types?.join(", ") ?? "",
    });
  }

  function closed<Inner>(inner: Inner): Inner {
    return take(")") ? inner : stumble(tokens[0]);
  }

  function dice(count: number, sides: number, modifiers: DiceModifier[]): Formula {
    if (!vocabulary.dice) refuse("KERNEL.Refused.formulaDice", { text });
    if (sides < 1 || sides > LIMITS.faces) refuse("KERNEL.Refused.faces", { max: LIMITS.faces });
    if (modifiers.some(({ value = 0 }) => value > LIMITS.pool))
      refuse("KERNEL.Refused.formulaNumber", { text, max: LIMITS.pool });
    const thrown = diceThrown(count, sides, modifiers);
    if (!Number.isFinite(thrown)) refuse("KERNEL.Refused.formulaEndless", { text });
    if ((diceSoFar += Math.round(thrown)) > LIMITS.dice) refuse("KERNEL.Refused.dice", { max: LIMITS.dice });
    return { kind: "dice", count, sides, modifiers };
  }

  function call(name: keyof typeof FUNCTIONS): Formula {
    const values = [expression()];
    while ((name === "min" || name === "max") && take(",")) values.push(expression());
    return closed({ kind: "call", name, values });
  }

  function named(token: string): Formula {
    // Foundry users also write a stat as its data path.
    const wanted = slug(token.replace(/^@?stats\.|\.(total|value)$/g, ""));
    const name = vocabulary.names.find((known) => slug(known) === wanted);
    return name
      ? { kind: "name", name }
      : refuse("KERNEL.Refused.formulaName", { text, token, names: vocabulary.names.join(", ") });
  }

  function counting(times: Formula): Formula {
    const term = /^d(\d|%)/.test(tokens[0] ?? "") ? atom() : undefined;
    if (term?.kind !== "dice") return times;
    const isKnown = !diceIn(times).length && !namesOf(times).some((name) => vocabulary.late?.includes(name));
    return isKnown ? { ...term, times } : refuse("KERNEL.Refused.formulaCount", { text });
  }

  function atom(): Formula {
    if (take("+")) return atom();
    if (take("-")) {
      const inner: Formula = { kind: "operation", operator: "-", left: { kind: "number", value: 0 }, right: atom() };
      return { kind: "brackets", inner };
    }
    if (take("(")) return counting(closed({ kind: "brackets", inner: expression() }));
    const token = tokens.shift() ?? "";
    const [, count, sides, modifiers = ""] = new RegExp(`^${DICE}$`).exec(token) ?? [];
    if (sides) return dice(Number(count || 1), sides === "%" ? 100 : Number(sides), readDiceModifiers(modifiers));
    if (/^\d/.test(token)) {
      const { largest = LIMITS.pool } = vocabulary;
      if (Number(token) > largest) refuse("KERNEL.Refused.formulaNumber", { text, max: largest });
      return { kind: "number", value: Number(Number(token).toFixed(DECIMALS)) };
    }
    if (isFunction(token) && take("(")) return call(token);
    return /^@?\p{L}/u.test(token) ? named(token) : stumble(token);
  }

  const formula = expression();
  return tokens.length ? stumble(tokens[0]) : formula;
}

export type DiceTerm = Formula & { kind: "dice" };

const highest = ({ count, sides, modifiers }: DiceTerm): number => diceBounds(count, sides, modifiers).max;

/** The formula's value, with `thrown` giving the total of each term of dice in turn. */
export function evaluate(formula: Formula, scope: Scope, thrown: (dice: DiceTerm) => number = highest): number {
  const value = (part: Formula): number => evaluate(part, scope, thrown);
  switch (formula.kind) {
    case "number":
      return formula.value;
    case "name":
      return scope[formula.name] ?? 0;
    case "dice":
      return thrown(formula);
    case "typed":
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

const spanning = (values: number[]): Bounds => ({ min: Math.min(...values), max: Math.max(...values) });

/** Bounds that hold whatever the dice show. With no scope a name is NaN, which passes every check until it is known. */
export function boundsOf(formula: Formula, scope?: Scope): Bounds {
  switch (formula.kind) {
    case "number":
      return spanning([formula.value]);
    case "name":
      return spanning([scope ? evaluate(formula, scope) : NaN]);
    case "dice":
      return diceBounds(formula.count, formula.sides, formula.modifiers);
    case "typed":
    case "brackets":
      return boundsOf(formula.inner, scope);
    case "call": {
      const values = formula.values.map((value) => boundsOf(value, scope));
      const call: (...values: number[]) => number = FUNCTIONS[formula.name];
      const ends = [call(...values.map(({ min }) => min)), call(...values.map(({ max }) => max))];
      return spanning(formula.name === "abs" && values.some(reachesZero) ? [0, ...ends] : ends);
    }
    case "operation": {
      const left = boundsOf(formula.left, scope);
      const right = boundsOf(formula.right, scope);
      if (formula.operator === "/" && reachesZero(right)) refuse("KERNEL.Refused.formulaZero");
      return spanning(
        [left.min, left.max].flatMap((a) => [right.min, right.max].map((b) => operate(formula.operator, a, b))),
      );
    }
  }
}

const reachesZero = ({ min, max }: Bounds): boolean => min <= 0 && max >= 0;

/** Refuses a formula to which some throw of its dice would give no usable total. */
function requireRollable(formula: Formula, scope?: Scope): void {
  const { min, max } = boundsOf(formula, scope);
  if (Math.max(-min, max) > LIMITS.total) refuse("KERNEL.Refused.formulaTotal", { max: LIMITS.total });
}

/** Rounds up, without letting 1.1 × 10 become 12 through a binary fraction. */
export const roundUp = (value: number): number =>
  Math.ceil(Number.isInteger(value) ? value : Number(value.toFixed(6))) + 0;

/** The formula in Foundry's dice notation, with numbers in place of its names. It refuses one that cannot be rolled. */
export function notation(formula: Formula, scope: Scope): string {
  requireRollable(
    formula,
    recordOf(Object.keys(scope), (name) => scope[name] || 0),
  );
  return write(formula, scope);
}

function write(formula: Formula, scope: Scope): string {
  const text = (part: Formula): string => write(part, scope);
  switch (formula.kind) {
    case "number":
    case "name": {
      // A name that is not known yet stays, for a card to work out on each row.
      if (formula.kind === "name" && Number.isNaN(scope[formula.name])) return formula.name;
      const value = evaluate(formula, scope);
      return value < 0 ? `(0 - ${-value})` : String(value);
    }
    case "dice": {
      const count = formula.times ? roundUp(evaluate(formula.times, scope)) : formula.count;
      if (Number.isNaN(count)) refuse("KERNEL.Refused.diceByDegrees");
      if (count > LIMITS.dice) refuse("KERNEL.Refused.dice", { max: LIMITS.dice });
      return formula.times && count < 1 ? "0" : `${count}d${formula.sides}${writeDiceModifiers(formula.modifiers)}`;
    }
    case "typed":
      return `${text(formula.inner)}[${formula.type}]`;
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

/** Gives each term of dice its total from faces that are already on the table. */
export function fromFaces(faces: readonly Face[]): (dice: DiceTerm) => number {
  const left: (Face | null)[] = [...faces];
  return ({ count, sides, modifiers }) => {
    // Dice with modifiers are marked with their term, since more may have been thrown than its count.
    const term = modifiers.length
      ? (left.find((face) => face?.sides === sides && face.term !== undefined)?.term ?? NaN)
      : undefined;
    let wanted = modifiers.length ? Infinity : count;
    let total = 0;
    for (let index = 0; index < left.length && wanted > 0; index++) {
      const face = left[index];
      if (face?.sides !== sides || face.term !== term) continue;
      if (!face.isDropped) total += face.result;
      left[index] = null;
      wanted--;
    }
    return total;
  };
}

/**
 * The value of stored notation, for dice that are already on the table. A card must always draw, so the limits on
 * typing do not apply, and a roll that divided by zero is worth 0.
 */
export function totalOf(text: string, faces: readonly Face[]): number {
  const total = catchRefusal(() => evaluate(parseStored(text), {}, fromFaces(faces)));
  return total instanceof Refusal ? 0 : roundUp(total);
}

/** " + 2" or " - 1d4", to follow a formula in Foundry's notation. Zero adds nothing. */
export const addedTerm = (value: number, suffix = ""): string =>
  value ? ` ${value < 0 ? "-" : "+"} ${Math.abs(value)}${suffix}` : "";

/** The parts of a formula that are added or taken away. */
export function termsOf(formula: Formula, sign = "+"): { sign: string; term: Formula }[] {
  const isSum = formula.kind === "operation" && (formula.operator === "+" || formula.operator === "-");
  return isSum ? [...termsOf(formula.left), ...termsOf(formula.right, formula.operator)] : [{ sign, term: formula }];
}

/** A formula without the `ceil` that rounds the whole of it. */
export const unrounded = (whole: Formula): Formula =>
  (whole.kind === "call" && whole.name === "ceil" ? whole.values[0] : undefined) ?? whole;

/** The types of a term's dice and typed numbers. Dice with no type count as "". */
export function typesIn(term: Formula): string[] {
  if (term.kind === "typed") return [...new Set([term.type, ...typesIn(term.inner).filter(Boolean)])];
  if (term.kind === "dice") return [""];
  return [...new Set(partsIn(term).flatMap(typesIn))];
}

function partsIn(term: Formula): Formula[] {
  if (term.kind === "operation") return [term.left, term.right];
  if (term.kind === "call") return term.values;
  return "inner" in term ? [term.inner] : [];
}

const namesOf = (term: Formula): string[] => (term.kind === "name" ? [term.name] : partsIn(term).flatMap(namesOf));

/** A formula's dice, in the order in which they are thrown. */
export const diceIn = (term: Formula): DiceTerm[] => (term.kind === "dice" ? [term] : partsIn(term).flatMap(diceIn));

/** Each type is resisted apart, so two cannot share a term, as they would in `(1d8 + 1d6[fire]) / 2`. */
function requireWholeTermsTyped(formula: Formula, text: string): void {
  if (termsOf(unrounded(formula)).some(({ term }) => typesIn(term).length > 1))
    refuse("KERNEL.Refused.formulaMixed", { text });
}

/** Foundry notation with its numbers added up, as a sheet shows it: "ceil(1d8 + 5 / 2)" is "1d8+3". */
export function workedOut(text: string): string {
  const terms = termsOf(unrounded(parseStored(text))).map(({ sign, term }) => ({
    sign,
    term,
    written: write(term, { degrees: NaN }),
  }));
  const dice = terms.filter(({ written }) => /\dd\d|\[|degrees/.test(written));
  const numbers = terms.filter((term) => !dice.includes(term));
  const flat = roundUp(sum(numbers.map(({ sign, term }) => Number(`${sign}1`) * evaluate(term, {}))));
  const joined = dice.map(({ sign, written }) => sign + written).join("") + addedTerm(flat).replaceAll(" ", "");
  return joined.replace(/^\+/, "") || "0";
}

/** A user's formula in Foundry's notation, rounded up once. */
export function toRollFormula(raw: unknown, vocabulary: Vocabulary, scope: Scope): string {
  const formula = parseFormula(raw, vocabulary);
  evaluate(formula, scope);
  const text = notation(formula, scope);
  return /[/.]/.test(text) ? `ceil(${text})` : text;
}

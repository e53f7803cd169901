/** Dice that fall the same way for the same seed, and that no table sees. */
import { applyDiceModifiers } from "./dice-modifiers.ts";
import { type DiceTerm, evaluate, type Formula } from "./formula.ts";
import { sum } from "./values.ts";

export class SeededDice {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** From 0 up to 1, by the Mulberry32 generator. */
  uniform(): number {
    const state = (this.#state = (this.#state + 0x6d2b79f5) | 0);
    const first = Math.imul(state ^ (state >>> 15), state | 1);
    const second = first ^ (first + Math.imul(first ^ (first >>> 7), first | 61));
    return ((second ^ (second >>> 14)) >>> 0) / 2 ** 32;
  }

  die(sides: number): number {
    return Math.floor(this.uniform() * sides) + 1;
  }

  faces(count: number, sides: number): number[] {
    const faces = [];
    while (faces.length < count) faces.push(this.die(sides));
    return faces;
  }

  readonly thrown = ({ count, sides, modifiers }: DiceTerm): number =>
    sum(applyDiceModifiers(this.faces(count, sides), sides, modifiers, () => this.die(sides)));

  roll(formula: Formula): number {
    return evaluate(formula, {}, this.thrown);
  }

  /** A choice of one takes no die. */
  pick<Thing>(things: readonly Thing[]): Thing | undefined {
    return things[things.length > 1 ? this.die(things.length) - 1 : 0];
  }
}

/** Near enough to rank one formula against another. It ignores dice modifiers. */
export const averageOf = (formula: Formula): number =>
  evaluate(formula, {}, ({ count, sides }) => (count * (sides + 1)) / 2);

/** Dice that fall the same way for the same seed, and that no table sees. */
import { applyDiceModifiers } from "./dice-modifiers.ts";
import { diceIn, type DiceTerm, evaluate, type Face, parseStored } from "./formula.ts";
import { memoized } from "./values.ts";

/** How a roll is shown at the table. `kind` names one of the game's classes of roll, which gets the rest as its options. */
export interface RollOptions {
  kind: string;
  [option: string]: unknown;
}

/** Whatever throws the dice: Foundry at the table, or a seed in a forecast. */
export interface Dice {
  /** Throws the dice of a formula in Foundry's notation. */
  roll(formula: string, options?: RollOptions): Face[];
}

const termsOfDice = memoized(diceIn);

/** Dice that fall the same way for the same seed, and that no table sees. */
export class SeededDice implements Dice {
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

  roll(formula: string): Face[] {
    const faces: Face[] = [];
    for (const [term, { count, sides, modifiers }] of termsOfDice(parseStored(formula)).entries()) {
      const thrown = [];
      while (thrown.length < count) thrown.push(this.die(sides));
      for (const result of applyDiceModifiers(thrown, sides, modifiers, () => this.die(sides)))
        faces.push(modifiers.length ? { sides, result, term } : { sides, result });
    }
    return faces;
  }

  /** A choice of one takes no die. */
  pick<Thing>(things: readonly Thing[]): Thing | undefined {
    return things[things.length > 1 ? this.die(things.length) - 1 : 0];
  }
}

/** Near enough to rank one formula against another. It ignores dice modifiers. */
export const averageOfDice = ({ count, sides }: DiceTerm): number => (count * (sides + 1)) / 2;

export const averageOf = (notation: string): number => evaluate(parseStored(notation), {}, averageOfDice);

import { aurasLoaded } from "../data/index.ts";
import { evaluated, facesOf } from "../dice/index.ts";
import { Loader } from "../engine/index.ts";
import type { Audience, Dice, Face, RollOptions } from "../rules/index.ts";
import { type GameRules, Transaction } from "../transactions/index.ts";

/** The engine's dice at the table, which are Foundry's rolls. */
export class TableDice implements Dice {
  /** Those that have been thrown, in order. */
  readonly rolls: Roll[] = [];
  readonly #loader: Loader;
  readonly #kinds: GameRules["rolls"];
  readonly #roller: Audience | Transaction;

  /** `roller` is who may see a user's own dice, or else the transaction that needs some and asks nobody. */
  constructor(loader: Loader, kinds: GameRules["rolls"], roller: Audience | Transaction) {
    this.#loader = loader;
    this.#kinds = kinds;
    this.#roller = roller;
  }

  roll(formula: string, options: RollOptions = { kind: "" }): Face[] {
    const thrown = (): Face[] => this.#throw(formula, options);
    return this.#roller instanceof Transaction ? this.#roller.throw(formula, thrown) : thrown();
  }

  #throw(formula: string, { kind, ...options }: RollOptions): Face[] {
    const roller = this.#roller;
    const roll = this.#loader.get(`${this.rolls.length} ${formula}`, async () => {
      const thrown = new (this.#kinds?.[kind] ?? foundry.dice.Roll)(formula, {} as never, options as never);
      if (!(roller instanceof Transaction)) return evaluated(thrown, roller);
      await thrown.evaluate({ allowInteractive: false, minimize: roller.isPreview });
      return thrown;
    });
    this.rolls.push(roll);
    if (roller instanceof Transaction) roller.addRoll(roll);
    return facesOf(roll);
  }

  checkpoint(): () => void {
    const { length } = this.rolls;
    return () => void (this.rolls.length = length);
  }
}

/** Throws a user's own dice on their client. It resolves to what the work made of them, and Foundry's rolls. */
export async function throwDice<Result>(
  { rolls: kinds }: GameRules,
  audience: Audience,
  work: (dice: Dice) => Result,
): Promise<[Result, Roll[]]> {
  await aurasLoaded();
  const loader = new Loader();
  const dice = new TableDice(loader, kinds, audience);
  return [await loader.run(() => work(dice), dice.checkpoint()), dice.rolls];
}

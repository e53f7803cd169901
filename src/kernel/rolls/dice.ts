import type { Audience } from "../chat/audience.ts";
import { showDice } from "../compatibility/dice-so-nice.ts";
import { readWhole } from "../rules/entry.ts";
import { evaluate, type Face, notation, parseFormula, type Scope, type Vocabulary } from "../rules/formula.ts";
import { type ActorRef, phrase } from "../rules/text.ts";

/** A roller who may not see the result is not asked to type in their own dice. */
export async function rolled<Dice extends Roll>(roll: Dice, audience?: Audience): Promise<Dice> {
  await roll.evaluate({ allowInteractive: !audience?.blind });
  return roll;
}

/** Rolls one die for a card that is already posted. */
export async function rollAgain(sides: number, audience: Audience, roller: ActorRef): Promise<number> {
  const roll = await rolled(new foundry.dice.Roll(`1d${sides}`), audience);
  await showDice([roll], audience, roller);
  return roll.total ?? 0;
}

/** A face that another client rolled. */
export const readFace = (face: unknown, sides: number): number =>
  readWhole(face, phrase("KERNEL.whichDie"), { min: 1, max: sides });

export const facesOf = (roll: Roll): Face[] =>
  roll.dice.flatMap((die) => die.results.map(({ result }) => ({ sides: die.faces ?? 0, result })));

/** A user's formula in Foundry's notation, rounded up once. */
export function rollable(raw: unknown, vocabulary: Vocabulary, scope: Scope): string {
  const formula = parseFormula(raw, vocabulary);
  evaluate(formula, scope);
  const text = notation(formula, scope);
  return /[/.]/.test(text) ? `ceil(${text})` : text;
}

/** A rollable formula as a player would say it. Everything rounds up, so that goes without saying. */
export const spoken = (formula: string): string => formula.replace(/^ceil\((.*)\)$/, "$1");

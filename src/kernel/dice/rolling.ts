import { type ActorRef, type Audience, type Face, i18nText, readInteger } from "../rules/index.ts";
import { showDice } from "./dice-so-nice.ts";

/** A roller who may not see the result is not asked to type in their own dice. */
export async function evaluated<Dice extends Roll>(roll: Dice, audience?: Audience): Promise<Dice> {
  await roll.evaluate({ allowInteractive: !audience?.blind });
  return roll;
}

/** Rolls one die for a card that is already posted. */
export async function rollAgain(sides: number, audience: Audience, roller: ActorRef): Promise<number> {
  const roll = await evaluated(new foundry.dice.Roll(`1d${sides}`), audience);
  await showDice([roll], audience, roller);
  return roll.total ?? 0;
}

/** A face that another client rolled. */
export const readFace = (face: unknown, sides: number): number =>
  readInteger(face, i18nText("KERNEL.whichDie"), { min: 1, max: sides });

export const facesOf = (roll: Roll): Face[] =>
  roll.dice.flatMap(({ faces, results, modifiers }, term) =>
    results.map(({ result, count = result, active = true }) => ({
      sides: faces ?? 0,
      // Successes are counted by the game, from the faces themselves.
      result: modifiers.some((one) => /^m(in|ax)/.test(one)) ? count : result,
      ...(modifiers.length > 0 && { term }),
      ...(!active && { isDropped: true }),
    })),
  );

/** A rollable formula as a player would say it. Everything rounds up, so that goes without saying. */
export const shownFormula = (formula: string): string => formula.replace(/^ceil\((.*)\)$/, "$1");

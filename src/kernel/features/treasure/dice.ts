import { facesOf } from "../../dice/index.ts";
import { amountFormula, amountFrom, i18nText, isRolled, type Text } from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";

/** The writer waits for nobody to type in their dice. */
export async function rolled(formula: string): Promise<Roll> {
  const roll = new foundry.dice.Roll(formula);
  await roll.evaluate({ allowInteractive: false });
  return roll;
}

/** An amount from `readAmount` as a number, and a line for the card that shows its dice, if it has any. */
export async function rollShown(transaction: Transaction, amount: string): Promise<{ total: number; lines: Text[] }> {
  if (!isRolled(amount)) return { total: Number(amount), lines: [] };
  const roll = await rolled(amountFormula(amount));
  const total = amountFrom(roll.total ?? 0);
  const faces = facesOf(roll).flatMap(({ result, isDropped }) => (isDropped ? [] : result));
  transaction.addRoll(roll);
  return { total, lines: [i18nText("KERNEL.Award.rolled", { amount, faces: faces.join(", "), total })] };
}

/** Rolls an amount from `readAmount` inside an action, and puts its dice on the action's card. */
export const rollAmount = async (transaction: Transaction, amount: string): Promise<number> =>
  (await rollShown(transaction, amount)).total;

import { amountFormula, amountFrom, isRolled } from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";

/** The writer waits for nobody to type in their dice. */
export async function rolled(formula: string): Promise<Roll> {
  const roll = new foundry.dice.Roll(formula);
  await roll.evaluate({ allowInteractive: false });
  return roll;
}

/** Rolls an amount from `readAmount` inside an action, and puts its dice on the action's card. */
export async function rollAmount(transaction: Transaction, amount: string): Promise<number> {
  if (!isRolled(amount)) return Number(amount);
  const roll = await rolled(amountFormula(amount));
  transaction.addRoll(roll);
  return amountFrom(roll.total ?? 0);
}

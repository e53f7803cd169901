import { evaluated, facesOf } from "../../../kernel/dice/index.ts";
import { totalOf } from "../../../kernel/rules/index.ts";
import type { Audience } from "../../../kernel/utils/index.ts";
import type { Amount } from "../data/message.ts";

/** Damage or healing. Its options hold the type. */
export class DamageRoll extends foundry.dice.Roll {
  get type(): string {
    const { type } = this.options as { type?: string };
    return type ?? "";
  }
}

export async function rollAmount(
  formula: string,
  type: string,
  audience: Audience,
): Promise<{ roll: DamageRoll; amount: Amount }> {
  const options: object = { type };
  const roll = await evaluated(new DamageRoll(formula, {}, options), audience);
  return { roll, amount: { formula, faces: facesOf(roll) } };
}

export const amountTotal = (amount: Amount | null): number =>
  amount ? Math.max(0, totalOf(amount.formula, amount.faces)) : 0;

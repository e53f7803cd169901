import { evaluated, facesOf } from "../../../kernel/dice/index.ts";
import { type DamagePart, damageParts, totalOf, typeOfDice } from "../../../kernel/rules/index.ts";
import type { Audience } from "../../../kernel/utils/index.ts";
import type { Amount, Attack } from "../data/message.ts";
import type { DamageType } from "../rules/damage.ts";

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

/** The type that a formula's damage is mainly of. Its terms can have types of their own. */
export const mainType = (formula: string, usual: string): DamageType | "" =>
  (damageParts(formula, [], usual || typeOfDice(formula))[0]?.type ?? usual) as DamageType | "";

/** Each type's part of some damage. There are none where it is all of one type. */
export function partsOf(damage: Attack["damage"]): DamagePart[] {
  const parts = damage?.formula.includes("[") ? damageParts(damage.formula, damage.faces, damage.type) : [];
  return parts.length > 1 ? parts : [];
}

export async function rollDamage(
  formula: string,
  { type: usual = "", doused = false, direct = false },
  audience: Audience,
): Promise<{ roll: DamageRoll; damage: Attack["damage"] }> {
  const type = mainType(formula, usual);
  const { roll, amount } = await rollAmount(formula, type, audience);
  return { roll, damage: { ...amount, type, doused, direct } };
}

import { evaluated, facesOf } from "../../../kernel/dice/index.ts";
import { addedTerm } from "../../../kernel/rules/index.ts";
import type { Audience } from "../../../kernel/utils/index.ts";
import { type Dice, judge, type Verdict } from "../rules/check.ts";

/** d20 + stat + Nd4. Its options hold the threshold, so that it comes back whole on every client. */
export class CheckRoll extends foundry.dice.Roll {
  static of(bonus: number, net: number, threshold: number | null): CheckRoll {
    const options: object = { threshold };
    return new CheckRoll(`1d20${addedTerm(bonus)}${addedTerm(net, "d4")}`, {}, options);
  }

  get threshold(): number | null {
    const { threshold } = this.options as { threshold?: number | null };
    return threshold ?? null;
  }

  get #verdict(): Verdict | null {
    return this.threshold === null || this.total === undefined ? null : judge(this.total, this.threshold);
  }

  /** Null where there is no threshold. */
  get success(): boolean | null {
    return this.#verdict?.success ?? null;
  }

  /** The distance from the threshold, of success or of failure. */
  get degrees(): number | null {
    return this.#verdict?.degrees ?? null;
  }
}

export async function rollCheckDice(
  { bonus, net, threshold }: { bonus: number; net: number; threshold: number | null },
  audience: Audience,
): Promise<{ roll: CheckRoll; dice: Dice }> {
  const roll = await evaluated(CheckRoll.of(bonus, net, threshold), audience);
  const [d20 = 0, ...d4s] = facesOf(roll).map(({ result }) => result);
  return { roll, dice: { d20, d4s, net, bonus } };
}

/** Rolls the d4s that the dice would lack at another net. */
export async function spareD4s(dice: Dice, nets: number[], audience: Audience): Promise<{ rolls: Roll[]; dice: Dice }> {
  const lacking = Math.max(0, ...nets.map(Math.abs)) - dice.d4s.length;
  if (lacking <= 0) return { rolls: [], dice };
  const roll = await evaluated(new foundry.dice.Roll(`${lacking}d4`), audience);
  return { rolls: [roll], dice: { ...dice, d4s: [...dice.d4s, ...facesOf(roll).map(({ result }) => result)] } };
}

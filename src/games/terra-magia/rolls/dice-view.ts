import { type DieView, successOrFailure, type Tone } from "../../../kernel/chat/views.ts";
import type { CheckResult } from "../../../kernel/features/roll-request/roll-request.ts";
import { phrase, signed, type Text } from "../../../kernel/rules/text.ts";
import type { Thrown } from "../data/message.ts";
import { checkTotal, countedD4s, type Dice, judge } from "../rules/check.ts";

export function diceView(dice: Dice, discarded?: number): DieView[] {
  return [
    { face: dice.d20, sides: 20 },
    ...(discarded === undefined ? [] : [{ face: discarded, sides: 20, mark: "dropped" as const }]),
    ...countedD4s(dice).map((face) => ({
      face: face < 0 ? `−${-face}` : face,
      sides: 4,
      mark: face < 0 ? ("bad" as const) : undefined,
    })),
  ];
}

export function verdictOf(dice: Dice, threshold: number | null): { verdict: Text; tone: Tone; detail: Text } {
  if (threshold === null) return { verdict: "", tone: "even", detail: "" };
  const { success, degrees } = judge(checkTotal(dice), threshold);
  const detail = phrase(`TM.Check.${degrees === 0 ? "exact" : degrees === 1 ? "degree" : "degrees"}`, {
    degrees,
    threshold,
  });
  return { ...successOrFailure(success), detail };
}

export function resultOf({ dice, threshold }: Thrown): CheckResult {
  const { verdict, tone, detail } = verdictOf(dice, threshold);
  const parts = [dice.d20, signed(dice.bonus), ...countedD4s(dice).map(signed)].join(" ");
  return {
    total: String(checkTotal(dice)),
    verdict,
    tone,
    detail: detail ? phrase("KERNEL.Sheet.control", { label: parts, name: detail }) : parts,
  };
}

/** A Terra Token's reroll keeps the higher d20. */
export const keepHigher = (dice: Dice, face: number): { dice: Dice; discarded: number } => ({
  dice: { ...dice, d20: Math.max(dice.d20, face) },
  discarded: Math.min(dice.d20, face),
});

import { type CheckResult, type DieView, successOrFailure, type Tone } from "../../../kernel/chat/index.ts";
import { i18nText, signed, type Text } from "../../../kernel/rules/index.ts";
import { type CheckDice, checkTotal, countedD4s, judge } from "../rules/check.ts";
import type { RolledCheck } from "../rules/plan.ts";

export function diceView(dice: CheckDice, discarded?: number): DieView[] {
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

export function verdictOf(dice: CheckDice, threshold: number | null): { verdict: Text; tone: Tone; detail: Text } {
  if (threshold === null) return { verdict: "", tone: "even", detail: "" };
  const { success, degrees } = judge(checkTotal(dice), threshold);
  const detail = i18nText(`TM.Check.${degrees === 0 ? "exact" : degrees === 1 ? "degree" : "degrees"}`, {
    degrees,
    threshold,
  });
  return { ...successOrFailure(success), detail };
}

export function resultOf({ dice, threshold }: RolledCheck): CheckResult {
  const { verdict, tone, detail } = verdictOf(dice, threshold);
  const parts = [dice.d20, signed(dice.bonus), ...countedD4s(dice).map(signed)].join(" ");
  return {
    total: String(checkTotal(dice)),
    verdict,
    tone,
    detail: detail ? i18nText("KERNEL.Sheet.control", { label: parts, name: detail }) : parts,
  };
}

/** A Terra Token's reroll keeps the higher d20. */
export const keepHigher = (dice: CheckDice, face: number): { dice: CheckDice; discarded: number } => ({
  dice: { ...dice, d20: Math.max(dice.d20, face) },
  discarded: Math.min(dice.d20, face),
});

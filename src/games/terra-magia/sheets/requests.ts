import { phrase, signed } from "../../../kernel/rules/text.ts";
import type { Asked, CheckSource } from "../../../kernel/table/roll-request.ts";
import { beingOf } from "../models/being.ts";
import { throwCheck } from "../rolls/check-roll.ts";
import { verdictOf } from "../rolls/dice-view.ts";
import { type Check, checkTitle, NO_CHOICES, planCheck } from "../rolls/plan.ts";
import { checkTotal, countedD4s, THRESHOLDS } from "../rules/check.ts";
import { askChoices, askPair, askThreshold, difficultyText } from "./check-dialog.ts";

export const askedFor = (asked: Pick<Check, "stat" | "skill" | "threshold">): Asked<Check> => ({
  title: checkTitle(asked),
  difficulty: difficultyText(asked.threshold),
  check: { ...asked, uses: [], ...NO_CHOICES },
});

export const checks: CheckSource = {
  choose: (form) =>
    askedFor({
      ...askPair(form, { stat: "intuition", skill: "awareness" }),
      threshold: askThreshold(form, THRESHOLDS.average),
    }),
  async roll(actor, check: Check, audience, skip) {
    const being = beingOf(actor);
    const choices = skip ? {} : await askChoices(being, check, { tokens: false, secret: audience.blind });
    if (!choices) return null;
    const plan = planCheck(being, { ...check, ...choices });
    const { roll, dice } = await throwCheck(plan, audience);
    const { verdict, tone, detail } = verdictOf(dice, plan.threshold);
    const parts = [dice.d20, signed(dice.bonus), ...countedD4s(dice).map(signed)].join(" ");
    return {
      roll,
      result: {
        total: String(checkTotal(dice)),
        verdict,
        tone,
        detail: detail ? phrase("TM.Modifier.limited", { text: parts, limit: detail }) : parts,
      },
    };
  },
};

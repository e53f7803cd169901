import { whoIs } from "../../../kernel/outcomes/who.ts";
import type { Asked, CheckSource } from "../../../kernel/table/roll-request.ts";
import { beingOf } from "../models/being.ts";
import type { CheckData } from "../models/cards.ts";
import { throwCheck } from "../rolls/check-roll.ts";
import { resultOf } from "../rolls/dice-view.ts";
import { type Check, checkTitle, NO_CHOICES, planCheck } from "../rolls/plan.ts";
import { THRESHOLDS } from "../rules/check.ts";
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
    const data: CheckData = {
      who: whoIs(actor),
      title: plan.title,
      dice,
      reasons: plan.reasons,
      threshold: plan.threshold,
      canBoost: Boolean(check.skill),
    };
    return { roll, result: resultOf(data), card: { type: "check", data } };
  },
};

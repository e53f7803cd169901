import type { Asked, CheckSource } from "../../../kernel/features/roll-request/roll-request.ts";
import { rollCheckFor } from "../actions/check.ts";
import { beingOf } from "../models/being.ts";
import { resultOf } from "../rolls/dice-view.ts";
import { type Check, checkTitle, NO_CHOICES } from "../rolls/plan.ts";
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
    const { roll, data } = await rollCheckFor(being, { ...check, ...choices }, audience);
    return { roll, result: resultOf(data), card: { type: "check", data } };
  },
};

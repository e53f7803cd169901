import type { Asked, CheckSource } from "../../../../kernel/config/index.ts";
import { failRequestedCheck } from "../../../../kernel/table/index.ts";
import { rollCheckFor } from "../../actions/check.ts";
import { creatureOf } from "../../data/actor/creature.ts";
import { checkTitle } from "../../data/item/describe.ts";
import { THRESHOLD } from "../../data/parsing.ts";
import { skillAt } from "../../data/settings.ts";
import { resultOf } from "../../dice/dice-view.ts";
import { checkTotal, judge, THRESHOLDS } from "../../rules/check.ts";
import { type Check, NO_CHOICES } from "../../rules/plan.ts";
import { askChoices, askPair, askThreshold, difficultyText } from "./check.ts";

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
  fail: failRequestedCheck,
  // The book has no such check, so this one is our ruling.
  identifying: {
    scale: THRESHOLD,
    usual: THRESHOLDS.average,
    checkFor: (_holder, _item, threshold) =>
      askedFor({ stat: "logic", skill: skillAt("investigation") ? "investigation" : "", threshold }),
  },
  async roll(actor, check: Check, audience, skip) {
    const creature = creatureOf(actor);
    const choices = skip ? {} : await askChoices(creature, check, { tokens: false, secret: audience.blind });
    if (!choices) return null;
    const { roll, data } = await rollCheckFor(creature, { ...check, ...choices }, audience);
    const verdict = data.threshold === null ? undefined : judge(checkTotal(data.dice), data.threshold);
    const failedBy = verdict?.success === false ? verdict.degrees : undefined;
    return { roll, failedBy, result: resultOf(data), card: { type: "check", data } };
  },
};

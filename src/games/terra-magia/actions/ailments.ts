import { action } from "../../../kernel/hooks.ts";
import { readFlag, readOptions, readWhole } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { type ActorRef, phrase } from "../../../kernel/rules/text.ts";
import { defineAction } from "../../../kernel/transactions/actions.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { type Being, beingOf } from "../models/being.ts";
import { type Check, NO_CHOICES } from "../rolls/plan.ts";
import { afterResisting, ailmentName, endAilment, MODERATE, resistedWith } from "../rules/ailments.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { intend } from "../rules/intents.ts";
import type { Ailment } from "../rules/state.ts";
import { applyRuleAndReport, beingAt, requireAble } from "./apply-rule.ts";
import { makeCheck, purpose } from "./check.ts";
import { firstAidOf } from "./dying.ts";
import { CHOICE_OPTIONS, readAilment, readChoices, readThreshold } from "./inputs.ts";

export const SEVERITY_RANGE = { min: -LIMITS.stat, max: LIMITS.stat };

export const resistOf = (ailment: Ailment, choices = NO_CHOICES): Check => ({
  ...resistedWith(ailment),
  threshold: THRESHOLDS.average,
  ...choices,
});

const toResist = purpose<{ ailment: Ailment; severity: number }>("resist", {
  resolve(transaction, roller, verdict, { ailment, severity }) {
    const left = afterResisting(severity, verdict);
    transaction.tell(roller, phrase("TM.Fact.resists", { label: ailmentName(ailment), from: severity, to: left }));
    transaction.apply(roller, intend({ kind: "ailment", ailment, by: left }));
  },
});

const addSeverity = defineAction("terraMagia.afflict", (transaction, being: Being, ailment: Ailment, by: number) =>
  applyRuleAndReport(transaction, being, ailmentName(ailment), "disease", intend({ kind: "ailment", ailment, by })),
);

/** Adds severity, or takes it away. With `resist`, the actor first rolls against it. */
export const afflict = action("afflict", async (actor: unknown, key: unknown, amount: unknown, options?: unknown) => {
  const [being, ailment] = [beingOf(actor), readAilment(key)];
  const severity = readWhole(amount, phrase("TM.ItemField.severity"), SEVERITY_RANGE);
  const { resist, ...choices } = readOptions(options, ["resist", ...CHOICE_OPTIONS]);
  if (severity <= 0 || !readFlag(resist, phrase("TM.Ail.resist"))) return addSeverity(being, ailment, severity);
  return makeCheck(being, resistOf(ailment, readChoices(choices)), {
    heading: phrase("TM.Ail.resisting", { label: ailmentName(ailment) }),
    purpose: toResist({ ailment, severity }),
  });
});

/** Minor Bleeding takes an Average check. The GM sets the check for more. */
function staunchThreshold(patient: Being, given: number | null, user: User): number {
  const name = actorRef(patient.parent);
  if (!patient.ailments.bleeding) refuse("TM.Refused.notBleeding", { name });
  if (patient.ailments.bleeding >= MODERATE && (given === null || !user.isGM))
    refuse("TM.Refused.staunchNeedsGM", { name });
  return (user.isGM ? given : null) ?? THRESHOLDS.average;
}

function requireStaunchable(healer: Being, patient: ActorRef, threshold: number, user: User): void {
  requireAble(healer);
  staunchThreshold(beingAt(patient), threshold, user);
}

const toStaunch = purpose<{ patient: ActorRef; threshold: number }>("staunch", {
  guard: (healer, { patient, threshold }, user) => requireStaunchable(healer, patient, threshold, user),
  resolve(transaction, healer, { success }, { patient }) {
    requireAble(healer);
    if (!transaction.state(beingAt(patient)).ailments.bleeding) refuse("TM.Refused.notBleeding", { name: patient });
    transaction.allow(beingAt(patient));
    if (success) transaction.apply(beingAt(patient), (state) => endAilment(state, "bleeding"));
  },
});

export const staunch = action("staunch", (helper: unknown, hurt: unknown, options?: unknown) => {
  const [healer, patient] = [beingOf(helper), beingOf(hurt)];
  const { threshold: given, ...choices } = readOptions(options, ["threshold", ...CHOICE_OPTIONS]);
  const [who, threshold] = [actorRef(patient.parent), staunchThreshold(patient, readThreshold(given), game.user)];
  return makeCheck(
    healer,
    { ...firstAidOf(readChoices(choices)), threshold },
    {
      heading: phrase("TM.Ail.staunchFor", { name: who }),
      purpose: toStaunch({ patient: who, threshold }),
      patient,
    },
  );
});

import { change, creatureIn } from "../../../kernel/engine/index.ts";
import { type ActorRef, i18nText, LIMITS, refuse } from "../../../kernel/rules/index.ts";
import { applyRuleAndPost } from "../../../kernel/table/index.ts";
import { action, defineAction } from "../../../kernel/transactions/index.ts";
import { actorRef } from "../../../kernel/utils/index.ts";
import { creatureAt, type CreatureModel } from "../data/actor/creature.ts";
import { afterResisting, ailmentName, endAilment, MODERATE } from "../rules/ailments.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { firstAidOf, resistOf } from "../rules/checks.ts";
import { requireAble } from "../rules/engine.ts";
import { ruleFor } from "../rules/intents.ts";
import { type Choices, NO_CHOICES } from "../rules/plan.ts";
import type { Ailment } from "../rules/state.ts";
import { makeCheck, purpose } from "./check.ts";

export const SEVERITY_RANGE = { min: -LIMITS.stat, max: LIMITS.stat };

const toResist = purpose<{ ailment: Ailment; severity: number }>("resist", {
  resolve(world, roller, verdict, { ailment, severity }) {
    const left = afterResisting(severity, verdict);
    world.addFacts(roller, i18nText("TM.Fact.resists", { label: ailmentName(ailment), from: severity, to: left }));
    change(world, roller, ruleFor({ kind: "ailment", ailment, by: left }));
  },
});

const addSeverity = defineAction(
  "terraMagia.afflict",
  (transaction, creature: CreatureModel, ailment: Ailment, by: number) =>
    applyRuleAndPost(transaction, creature, ailmentName(ailment), "disease", ruleFor({ kind: "ailment", ailment, by })),
);

/** Adds severity, or takes it away. With `resist`, the actor first rolls against it. */
export const afflict = action(
  "afflict",
  async (
    creature: CreatureModel,
    ailment: Ailment,
    severity: number,
    { resist, ...choices }: Choices & { resist: boolean } = { ...NO_CHOICES, resist: false },
  ) => {
    if (severity <= 0 || !resist) return addSeverity(creature, ailment, severity);
    return makeCheck(creature, resistOf(ailment, choices), {
      heading: i18nText("TM.Ail.resisting", { label: ailmentName(ailment) }),
      purpose: toResist({ ailment, severity }),
    });
  },
);

/** Minor Bleeding takes an Average check. The GM sets the check for more. */
function staunchThreshold(patient: CreatureModel, given: number | null, user: User): number {
  const name = actorRef(patient.parent);
  if (!patient.ailments.bleeding) refuse("TM.Refused.notBleeding", { name });
  if (patient.ailments.bleeding >= MODERATE && (given === null || !user.isGM))
    refuse("TM.Refused.staunchNeedsGM", { name });
  return (user.isGM ? given : null) ?? THRESHOLDS.average;
}

const toStaunch = purpose<{ patient: ActorRef; threshold: number }>("staunch", {
  guard({ transaction }, healer, { patient, threshold }) {
    requireAble(healer);
    staunchThreshold(creatureAt(patient), threshold, transaction.user);
  },
  resolve(world, healer, { success }, details) {
    const patient = creatureIn(world, details.patient);
    requireAble(healer);
    if (!patient.state.ailments.bleeding) refuse("TM.Refused.notBleeding", { name: details.patient });
    world.allow(patient);
    if (success) change(world, patient, (state) => endAilment(state, "bleeding"));
  },
});

export const staunch = action(
  "staunch",
  (healer: CreatureModel, patient: CreatureModel, options: Choices & { threshold: number | null }) => {
    const who = actorRef(patient.parent);
    const threshold = staunchThreshold(patient, options.threshold, game.user);
    return makeCheck(
      healer,
      { ...firstAidOf(options), threshold, rule: undefined },
      {
        heading: i18nText("TM.Ail.staunchFor", { name: who }),
        purpose: toStaunch({ patient: who, threshold }),
        patient,
      },
    );
  },
);

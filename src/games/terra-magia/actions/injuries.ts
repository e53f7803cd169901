import { EVERYONE } from "../../../kernel/chat/audience.ts";
import { changeCount } from "../../../kernel/features/trade/trade.ts";
import { action } from "../../../kernel/hooks.ts";
import { named } from "../../../kernel/language.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { readChoice, readOptions } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { type ActorRef, news, phrase } from "../../../kernel/rules/text.ts";
import { defineAction, macroAction } from "../../../kernel/transactions/actions.ts";
import { report, Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireCompanion, requireGM, requireOwner } from "../../../kernel/utils/permissions.ts";
import { type Being, beingOf, ownerOf } from "../models/being.ts";
import { skillAt } from "../models/settings.ts";
import { InjuryModel } from "../models/traits.ts";
import { type Check, NO_CHOICES } from "../rolls/plan.ts";
import { resistedWith } from "../rules/ailments.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { INJURIES, requireTreatable, type Treatment, TREATMENT_GOLD, TREATMENTS } from "../rules/injury.ts";
import { intend } from "../rules/intents.ts";
import type { Ailment } from "../rules/state.ts";
import { applyRule, beingAt, bookInjury, requireAble, takeAction } from "./apply-rule.ts";
import { makeCheck, purpose } from "./check.ts";
import { firstAidOf } from "./dying.ts";
import { CHOICE_OPTIONS, readChoices } from "./inputs.ts";

const injuryOf = (value: unknown): InjuryModel => modelOf(InjuryModel, value, phrase("TM.Wanted.injury"));

interface Case {
  patient: ActorRef;
  injury: string;
}

function caseAt(
  transaction: Transaction,
  { patient, injury }: Case,
  treatment: Treatment,
): { patient: Being; injury: InjuryModel } {
  const being = beingAt(patient);
  requireCompanion(being.parent, transaction.user);
  if (being.isFallen) refuse("TM.Refused.patientDead", { name: patient });
  const found =
    transaction.itemsOf(being, InjuryModel).find(({ id }) => id === injury) ??
    refuse("KERNEL.Refused.gone", { name: phrase("TYPES.Item.injury") });
  requireTreatable(found.mental, treatment);
  transaction.allow(being);
  return { patient: being, injury: found };
}

export function cure(transaction: Transaction, patient: Being, injury: InjuryModel): void {
  transaction.deleteItem(patient, injury.id);
  transaction.tell(patient, news("TM.Fact.cured", { name: injury.name }));
}

const toOperate = purpose<Case>("surgery", {
  guard(surgeon, details, user) {
    if (caseAt(new Transaction({ user, audience: EVERYONE }), details, "surgery").patient.parent === surgeon.parent)
      refuse("TM.Refused.surgerySelf");
    requireAble(surgeon);
  },
  resolve(transaction, surgeon, { success }, details) {
    requireAble(surgeon);
    const { patient, injury } = caseAt(transaction, details, "surgery");
    if (success) cure(transaction, patient, injury);
    transaction.tell(patient, news("TM.Fact.surgeryTime"));
  },
});

const buyTreatment = defineAction(
  "terraMagia.treat",
  async (transaction, details: Case, payer: Being, asked: Treatment) => {
    const treatment = asked === "therapy" ? "therapy" : "chamber";
    const { patient, injury } = caseAt(transaction, details, treatment);
    requireOwner(payer.parent, transaction.user);
    changeCount(transaction, payer, -TREATMENT_GOLD);
    cure(transaction, patient, injury);
    if (treatment === "chamber") {
      await applyRule(transaction, patient, intend({ kind: "heal", amounts: { hp: patient.hp.max } }));
      transaction.apply(patient, intend({ kind: "ailment", ailment: "bleeding", by: -LIMITS.stat }));
    }
    return report(phrase(`TM.Treatment.${treatment}`), "notes-medical", { speaker: details.patient });
  },
);

export const surgeryOf = (choices = NO_CHOICES): Check => ({ ...firstAidOf(choices), threshold: THRESHOLDS.extreme });

/** `by` is the surgeon, or whoever pays. The patient pays if nobody is named. */
export const treat = action("treat", async (item: unknown, method: unknown, options?: unknown) => {
  const injury = injuryOf(item);
  const patient = ownerOf(injury);
  const treatment = readChoice(method, phrase("TM.Treat.method"), named(TREATMENTS, "TM.Treatment"));
  const { by = patient.parent, ...choices } = readOptions(options, ["by", ...CHOICE_OPTIONS]);
  const helper = beingOf(by);
  const details = { patient: actorRef(patient.parent), injury: injury.id };
  if (treatment !== "surgery") return buyTreatment(details, helper, treatment);
  return makeCheck(helper, surgeryOf(readChoices(choices)), {
    heading: phrase("TM.Treat.surgeryFor", { name: injury.name }),
    purpose: toOperate(details),
    patient,
  });
});

export const swapInjury = macroAction("swapInjury", async (transaction, item: unknown, key: unknown) => {
  requireGM(transaction.user);
  const old = injuryOf(item);
  const patient = ownerOf(old);

  const injury = await bookInjury(readChoice(key, phrase("TYPES.Item.injury"), named(INJURIES, "TM.Injury")));
  transaction.deleteItem(patient, old.id);
  transaction.createItem(patient, injury);
  transaction.tell(patient, news("TM.Fact.swapped", { from: old.name, to: injury.name }));
  return report(phrase("TM.Treat.swap"), "right-left", { speaker: actorRef(patient.parent) });
});

/** A failure gives all of the severity, with no second roll to resist it. */
const toFace = purpose<{ ailment: Ailment; severity: number }>("trigger", {
  resolve: (transaction, roller, { success }, { ailment, severity }) =>
    transaction.apply(roller, intend({ kind: "ailment", ailment, by: success ? 0 : severity })),
});

export const triggerOf = ({ skill, threshold, ailment }: InjuryModel, choices = NO_CHOICES): Check => ({
  stat: skillAt(skill)?.stat ?? "endurance",
  skill,
  uses: ailment ? resistedWith(ailment).uses : [],
  threshold,
  ...choices,
});

const payForInjury = defineAction("terraMagia.faceInjury", (transaction, injury: InjuryModel) => {
  const being = ownerOf(injury);
  requireOwner(being.parent, transaction.user);
  if (injury.reminder) transaction.tell(being, news("KERNEL.Fact.text", { text: injury.reminder }));
  takeAction(transaction, being, injury.action);
  return report(injury.name, "user-injured", { speaker: actorRef(being.parent) });
});

/** Does what an injury asks when it comes up: a Phobia's check, or the action that a Damaged Jaw costs. */
export const faceInjury = action("faceInjury", async (item: unknown, options?: unknown) => {
  const injury = injuryOf(item);
  const being = ownerOf(injury);
  const { ailment, severity, name } = injury;
  const choices = readChoices(readOptions(options, CHOICE_OPTIONS));
  if (ailment)
    return makeCheck(being, triggerOf(injury, choices), { heading: name, purpose: toFace({ ailment, severity }) });
  return payForInjury(injury);
});

import { type ActorRef, i18nText, LIMITS, publicLine, refuse } from "../../../kernel/rules/index.ts";
import { applyRule } from "../../../kernel/table/index.ts";
import {
  action,
  changeCount,
  defineAction,
  definePublicAction,
  report,
  Transaction,
} from "../../../kernel/transactions/index.ts";
import { actorRef, EVERYONE, requireCompanion, requireGM, requireOwner } from "../../../kernel/utils/index.ts";
import { creatureAt, type CreatureModel, ownerOf } from "../data/actor/creature.ts";
import { InjuryModel } from "../data/item/traits.ts";
import { skillAt } from "../data/settings.ts";
import { type Check, type Choices, NO_CHOICES } from "../dice/plan.ts";
import { resistedWith } from "../rules/ailments.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { type InjuryKey, requireTreatable, type Treatment, TREATMENT_GOLD } from "../rules/injury.ts";
import { ruleFor } from "../rules/intents.ts";
import type { Ailment } from "../rules/state.ts";
import { makeCheck, purpose } from "./check.ts";
import { bookInjury, requireAble, takeAction } from "./consequences.ts";
import { firstAidOf } from "./dying.ts";

interface Case {
  patient: ActorRef;
  injury: string;
}

function caseAt(
  transaction: Transaction,
  { patient, injury }: Case,
  treatment: Treatment,
): { patient: CreatureModel; injury: InjuryModel } {
  const creature = creatureAt(patient);
  requireCompanion(creature.parent, transaction.user);
  if (creature.isFallen) refuse("TM.Refused.patientDead", { name: patient });
  const found =
    transaction.itemsOf(creature, InjuryModel).find(({ id }) => id === injury) ??
    refuse("KERNEL.Refused.gone", { name: i18nText("TYPES.Item.injury") });
  requireTreatable(found.mental, treatment);
  transaction.allow(creature);
  return { patient: creature, injury: found };
}

export function cure(transaction: Transaction, patient: CreatureModel, injury: InjuryModel): void {
  transaction.deleteItem(patient, injury.id);
  transaction.addFacts(patient, publicLine("TM.Fact.cured", { name: injury.name }));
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
    transaction.addFacts(patient, publicLine("TM.Fact.surgeryTime"));
  },
});

const buyTreatment = defineAction(
  "terraMagia.treat",
  async (transaction, details: Case, payer: CreatureModel, asked: Treatment) => {
    const treatment = asked === "therapy" ? "therapy" : "chamber";
    const { patient, injury } = caseAt(transaction, details, treatment);
    requireOwner(payer.parent, transaction.user);
    changeCount(transaction, payer, -TREATMENT_GOLD);
    cure(transaction, patient, injury);
    if (treatment === "chamber") {
      await applyRule(transaction, patient, ruleFor({ kind: "heal", amounts: { hp: patient.hp.max } }));
      transaction.apply(patient, ruleFor({ kind: "ailment", ailment: "bleeding", by: -LIMITS.stat }));
    }
    return report(i18nText(`TM.Treatment.${treatment}`), "notes-medical", { speaker: details.patient });
  },
);

export const surgeryOf = (choices = NO_CHOICES): Check => ({ ...firstAidOf(choices), threshold: THRESHOLDS.extreme });

/** `by` is the surgeon, or whoever pays. The patient pays if nobody is named. */
export const treat = action(
  "treat",
  async (
    injury: InjuryModel,
    treatment: Treatment,
    { by, ...choices }: Choices & { by: CreatureModel | undefined },
  ) => {
    const patient = ownerOf(injury);
    const details = { patient: actorRef(patient.parent), injury: injury.id };
    if (treatment !== "surgery") return buyTreatment(details, by ?? patient, treatment);
    return makeCheck(by ?? patient, surgeryOf(choices), {
      heading: i18nText("TM.Treat.surgeryFor", { name: injury.name }),
      purpose: toOperate(details),
      patient,
    });
  },
);

export const swapInjury = definePublicAction("swapInjury", async (transaction, old: InjuryModel, key: InjuryKey) => {
  requireGM(transaction.user);

  const patient = ownerOf(old);

  const injury = await bookInjury(key);
  transaction.deleteItem(patient, old.id);
  transaction.createItem(patient, injury);
  transaction.addFacts(patient, publicLine("TM.Fact.swapped", { from: old.name, to: injury.name }));
  return report(i18nText("TM.Treat.swap"), "right-left", { speaker: actorRef(patient.parent) });
});

/** A failure gives all of the severity, with no second roll to resist it. */
const toFace = purpose<{ ailment: Ailment; severity: number }>("trigger", {
  resolve: (transaction, roller, { success }, { ailment, severity }) =>
    transaction.apply(roller, ruleFor({ kind: "ailment", ailment, by: success ? 0 : severity })),
});

export const triggerOf = ({ skill, threshold, ailment }: InjuryModel, choices = NO_CHOICES): Check => ({
  stat: skillAt(skill)?.stat ?? "endurance",
  skill,
  uses: ailment ? resistedWith(ailment).uses : [],
  threshold,
  ...choices,
});

const payForInjury = defineAction("terraMagia.faceInjury", (transaction, injury: InjuryModel) => {
  const creature = ownerOf(injury);
  requireOwner(creature.parent, transaction.user);
  if (injury.reminder) transaction.addFacts(creature, publicLine("KERNEL.Fact.text", { text: injury.reminder }));
  takeAction(transaction, creature, injury.action);
  return report(injury.name, "user-injured", { speaker: actorRef(creature.parent) });
});

/** Does what an injury asks when it comes up: a Phobia's check, or the action that a Damaged Jaw costs. */
export const faceInjury = action("faceInjury", async (injury: InjuryModel, choices: Choices = NO_CHOICES) => {
  const creature = ownerOf(injury);
  const { ailment, severity, name } = injury;

  if (ailment)
    return makeCheck(creature, triggerOf(injury, choices), { heading: name, purpose: toFace({ ailment, severity }) });
  return payForInjury(injury);
});

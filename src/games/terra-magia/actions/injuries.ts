import { change } from "../../../kernel/engine/index.ts";
import { type ActorRef, i18nText, LIMITS, publicLine, refuse } from "../../../kernel/rules/index.ts";
import { bookItemAt, play } from "../../../kernel/table/index.ts";
import {
  action,
  changeCount,
  defineAction,
  definePublicAction,
  report,
  type Transaction,
} from "../../../kernel/transactions/index.ts";
import { actorRef, requireCompanion, requireGM, requireOwner } from "../../../kernel/utils/index.ts";
import { creatureAt, type CreatureModel, ownerOf } from "../data/actor/creature.ts";
import { InjuryModel } from "../data/item/traits.ts";
import { skillAt } from "../data/settings.ts";
import { resistedWith } from "../rules/ailments.ts";
import { ruled } from "../rules/book.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { firstAidOf } from "../rules/checks.ts";
import { cure, injuryEntry, requireAble, takeAction } from "../rules/engine.ts";
import { type InjuryKey, requireTreatable, type Treatment } from "../rules/injury.ts";
import { ruleFor } from "../rules/intents.ts";
import { type Check, type Choices, NO_CHOICES } from "../rules/plan.ts";
import type { Ailment } from "../rules/state.ts";
import { makeCheck, purpose } from "./check.ts";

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

const toOperate = purpose<Case>("surgery", {
  guard({ transaction }, surgeon, details) {
    if (caseAt(transaction, details, "surgery").patient.parent.uuid === surgeon.id) refuse("TM.Refused.surgerySelf");
    requireAble(surgeon);
  },
  resolve(world, surgeon, { success }, details) {
    requireAble(surgeon);
    const { patient, injury } = caseAt(world.transaction, details, "surgery");
    if (success) cure(world, world.creature(patient), injury);
    world.transaction.addFacts(patient, publicLine("TM.Fact.surgeryTime"));
  },
});

const buyTreatment = defineAction(
  "terraMagia.treat",
  async (transaction, details: Case, payer: CreatureModel, asked: Treatment) => {
    const treatment = asked === "therapy" ? "therapy" : "chamber";
    const { patient, injury } = caseAt(transaction, details, treatment);
    requireOwner(payer.parent, transaction.user);
    changeCount(transaction, payer, -ruled(patient.state(), "treatmentGold"));
    await play(transaction, patient, (world, creature) => {
      cure(world, creature, injury);
      if (treatment !== "chamber") return;
      change(world, creature, ruleFor({ kind: "heal", amounts: { hp: patient.hp.max } }));
      change(world, creature, ruleFor({ kind: "ailment", ailment: "bleeding", by: -LIMITS.stat }));
    });
    return report(i18nText(`TM.Treatment.${treatment}`), "notes-medical", { speaker: details.patient });
  },
);

export const surgeryOf = (choices = NO_CHOICES): Check => ({
  ...firstAidOf(choices),
  threshold: THRESHOLDS.extreme,
  rule: "surgeryThreshold",
});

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

  const injury = await bookItemAt(injuryEntry(key));
  transaction.deleteItem(patient, old.id);
  transaction.createItem(patient, injury);
  transaction.addFacts(patient, publicLine("TM.Fact.swapped", { from: old.name, to: injury.name }));
  return report(i18nText("TM.Treat.swap"), "right-left", { speaker: actorRef(patient.parent) });
});

/** A failure gives all of the severity, with no second roll to resist it. */
const toFace = purpose<{ ailment: Ailment; severity: number }>("trigger", {
  resolve: (world, roller, { success }, { ailment, severity }) =>
    change(world, roller, ruleFor({ kind: "ailment", ailment, by: success ? 0 : severity })),
});

export const triggerOf = ({ skill, threshold, ailment }: InjuryModel, choices = NO_CHOICES): Check => ({
  stat: skillAt(skill)?.stat ?? "endurance",
  skill,
  uses: ailment ? resistedWith(ailment).uses : [],
  threshold,
  ...choices,
});

const payForInjury = defineAction("terraMagia.faceInjury", async (transaction, injury: InjuryModel) => {
  const creature = ownerOf(injury);
  requireOwner(creature.parent, transaction.user);
  if (injury.reminder) transaction.addFacts(creature, publicLine("KERNEL.Fact.text", { text: injury.reminder }));
  await play(transaction, creature, (world, own) => takeAction(world, own, injury.action));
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

import { action } from "../../../kernel/hooks.ts";
import { named } from "../../../kernel/language.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import type { Who } from "../../../kernel/models/card-model.ts";
import { report, transact } from "../../../kernel/outcomes/cards.ts";
import type { Ledger } from "../../../kernel/outcomes/ledger.ts";
import { requireWriter, sharedStep } from "../../../kernel/outcomes/requests.ts";
import { requireCompanion, requireGM, requireOwner, whoIs } from "../../../kernel/outcomes/who.ts";
import { readChoice, readOptions } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { inOrder, news, phrase } from "../../../kernel/rules/text.ts";
import { changeCount } from "../../../kernel/table/trade.ts";
import { type Being, beingOf, ownerOf } from "../models/being.ts";
import { skillAt } from "../models/settings.ts";
import { InjuryModel } from "../models/traits.ts";
import { type Check, NO_CHOICES } from "../rolls/plan.ts";
import { changeAilment, endAilment, resistedWith } from "../rules/ailments.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { heal } from "../rules/damage.ts";
import { INJURIES, requireTreatable, type Treatment, TREATMENT_GOLD, TREATMENTS } from "../rules/injury.ts";
import { type Ailment, unchanged } from "../rules/state.ts";
import { spendAction } from "../rules/turn.ts";
import { makeCheck, purpose } from "./check.ts";
import { firstAidOf } from "./dying.ts";
import { CHOICE_OPTIONS, readChoices } from "./inputs.ts";
import { beingAt, bookInjury, enact, requireAble, settle } from "./settle.ts";

const injuryOf = (value: unknown): InjuryModel => modelOf(InjuryModel, value, phrase("TM.Wanted.injury"));

interface Case {
  patient: Who;
  injury: string;
}

function caseAt({ patient, injury }: Case, treatment: Treatment, user: User): { patient: Being; injury: InjuryModel } {
  const being = beingAt(patient);
  requireCompanion(being.parent, user);
  if (being.isFallen) refuse("TM.Refused.patientDead", { name: patient.name });
  const found = injuryOf(being.parent.items.get(injury));
  requireTreatable(found.mental, treatment);
  return { patient: being, injury: found };
}

export function cure(ledger: Ledger, patient: Being, injury: InjuryModel): void {
  ledger.deleteItem(patient, injury.id);
  ledger.tell(patient, news("TM.Fact.cured", { name: injury.name }));
}

const toOperate = purpose<Case>("surgery", {
  guard(surgeon, details, user) {
    if (caseAt(details, "surgery", user).patient.parent === surgeon.parent) refuse("TM.Refused.surgerySelf");
    requireAble(surgeon);
  },
  resolve(ledger, surgeon, { success }, details, user) {
    requireAble(surgeon);
    const { patient, injury } = caseAt(details, "surgery", user);
    if (success) cure(ledger, patient, injury);
    ledger.tell(patient, news("TM.Fact.surgeryTime"));
  },
});

const buyTreatment = sharedStep(
  "terraMagia.treat",
  async (ledger, asked: Case & { payer: Who; treatment: Treatment }, user) => {
    const treatment = asked.treatment === "therapy" ? "therapy" : "chamber";
    const { patient, injury } = caseAt(asked, treatment, user);
    const payer = beingAt(asked.payer);
    requireWriter(patient.parent.isOwner);
    requireOwner(payer.parent, user);
    changeCount(ledger, payer, -TREATMENT_GOLD);
    cure(ledger, patient, injury);
    if (treatment === "chamber")
      await settle(ledger, patient, (state) =>
        inOrder(
          state,
          (next) => heal(next, { hp: next.hp.max }),
          (next) => endAilment(next, "bleeding"),
        ),
      );
    return report(phrase(`TM.Treatment.${treatment}`), "notes-medical", { speaker: asked.patient });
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
  const details = { patient: whoIs(patient.parent), injury: injury.id };
  if (treatment !== "surgery") return buyTreatment({ ...details, payer: whoIs(helper.parent), treatment });
  return makeCheck(helper, surgeryOf(readChoices(choices)), {
    heading: phrase("TM.Treat.surgeryFor", { name: injury.name }),
    purpose: toOperate(details),
    shared: [patient],
  });
});

export const swapInjury = action("swapInjury", (item: unknown, key: unknown) =>
  transact(async (ledger) => {
    requireGM();
    const old = injuryOf(item);
    const patient = ownerOf(old);
    if (!patient.parent.items.has(old.id)) refuse("KERNEL.Refused.gone", { name: old.name });
    const injury = await bookInjury(readChoice(key, phrase("TYPES.Item.injury"), named(INJURIES, "TM.Injury")));
    ledger.deleteItem(patient, old.id);
    ledger.createItem(patient, injury);
    ledger.tell(patient, news("TM.Fact.swapped", { from: old.name, to: injury.name }));
    return report(phrase("TM.Treat.swap"), "right-left", { speaker: whoIs(patient.parent) });
  }),
);

/** A failure gives all of the severity, with no second roll to resist it. */
const toFace = purpose<{ ailment: Ailment; severity: number }>("trigger", {
  resolve: (ledger, roller, { success }, { ailment, severity }) =>
    ledger.apply(roller, (state) => changeAilment(state, ailment, success ? 0 : severity)),
});

export const triggerOf = ({ skill, threshold, ailment }: InjuryModel, choices = NO_CHOICES): Check => ({
  stat: skillAt(skill)?.stat ?? "endurance",
  skill,
  uses: ailment ? resistedWith(ailment).uses : [],
  threshold,
  ...choices,
});

/** Does what an injury asks when it comes up: a Phobia's check, or the action that a Damaged Jaw costs. */
export const faceInjury = action("faceInjury", async (item: unknown, options?: unknown) => {
  const injury = injuryOf(item);
  const being = ownerOf(injury);
  const { ailment, severity, name, reminder } = injury;
  const choices = readChoices(readOptions(options, CHOICE_OPTIONS));
  if (ailment)
    return makeCheck(being, triggerOf(injury, choices), { heading: name, purpose: toFace({ ailment, severity }) });
  return enact(being, name, "user-injured", (state) =>
    inOrder(
      state,
      (next) => (reminder ? unchanged(next, news("KERNEL.Fact.text", { text: reminder })) : unchanged(next)),
      (next) => spendAction(next, injury.action),
    ),
  );
});

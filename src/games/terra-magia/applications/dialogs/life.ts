import { askThen, ROLL } from "../../../../kernel/applications/index.ts";
import { knownActors, targeted } from "../../../../kernel/canvas/index.ts";
import { previewOf } from "../../../../kernel/dialogs/index.ts";
import { i18nText, refuse } from "../../../../kernel/rules/index.ts";
import { localize, localizedChoices, nameOf } from "../../../../kernel/utils/index.ts";
import { staunch } from "../../actions/ailments.ts";
import { firstAid, setLife } from "../../actions/dying.ts";
import { CreatureModel } from "../../data/actor/creature.ts";
import { MODERATE } from "../../rules/ailments.ts";
import { ruled } from "../../rules/book.ts";
import { THRESHOLDS } from "../../rules/check.ts";
import { firstAidOf } from "../../rules/checks.ts";
import { LIFE_STATES } from "../../rules/state.ts";
import { askSettled, askThreshold } from "./check.ts";
import * as rules from "../../rules/dying.ts";

/** What a healer could do for whom. An NPC's Bleeding is a number of its own, so it is listed only for those who know it. */
export function askToAid(healer: CreatureModel, skip: boolean): Promise<void> {
  const people = [...new Set([...targeted(CreatureModel), ...knownActors(CreatureModel), healer])];
  const cases = [
    ...people
      .filter((patient) => patient !== healer && patient.life.state === "dying")
      .map((patient) => ({ patient, isDying: true })),
    ...people
      .filter(
        ({ ailments, isFallen, parent }) => ailments.bleeding && !isFallen && (parent.hasPlayerOwner || parent.isOwner),
      )
      .map((patient) => ({ patient, isDying: false })),
  ];
  if (!cases.length) refuse("TM.Refused.nobodyToAid");
  return askThen({ ...ROLL, title: i18nText("TM.Dying.aid"), skip }, (form) => {
    const caption = (one: (typeof cases)[number]): string =>
      localize(one.isDying ? "TM.Dying.aidFor" : "TM.Ail.staunchFor", { name: nameOf(one.patient) });
    const { patient, isDying } = form.pick("case", i18nText("TM.Dying.patient"), cases, caption, "");
    const isSevere = !isDying && patient.ailments.bleeding >= MODERATE;
    if (isSevere && !game.user.isGM) refuse("TM.Refused.staunchNeedsGM", { name: nameOf(patient) });
    const threshold = isSevere ? askThreshold(form, THRESHOLDS.hard, false) : THRESHOLDS.average;
    const choices = askSettled(form, healer, { ...firstAidOf(), threshold });
    return () => (isDying ? firstAid(healer, patient, choices) : staunch(healer, patient, { ...choices, threshold }));
  });
}

export function askToSetLife(creature: CreatureModel): Promise<void> {
  return askThen({ title: i18nText("TM.Dying.byHand"), icon: "hand", confirm: i18nText("KERNEL.save") }, (form) => {
    const wanted = form.select(
      "state",
      i18nText("TM.Actor.FIELDS.life.label"),
      localizedChoices(LIFE_STATES, "TM.Life"),
      creature.life.state,
    );
    const stage =
      wanted === "alive" || wanted === "dead"
        ? 1
        : form.integer(
            "stage",
            creature.label("life.stage"),
            { min: 1, max: ruled(creature.state(), "deathStages") },
            creature.life.stage || 1,
          );
    previewOf(form, (transaction) => transaction.apply(creature, (state) => rules.setLife(state, wanted, stage)));
    return () => setLife(creature, wanted, { stage });
  });
}

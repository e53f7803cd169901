import { askThen, ROLL, type Tool } from "../../../../kernel/applications/api/index.ts";
import { previewOf } from "../../../../kernel/applications/dialogs/index.ts";
import { knownActors, targeted } from "../../../../kernel/canvas/index.ts";
import { catchRefusal, i18nText, passes, refuse } from "../../../../kernel/rules/index.ts";
import { localize, localizedChoices, nameOf } from "../../../../kernel/utils/index.ts";
import { staunch } from "../../actions/ailments.ts";
import { deathCheck, deathCheckOf, firstAid, firstAidOf, setLife, willUp, willUpOf } from "../../actions/dying.ts";
import { rescue } from "../../actions/tokens.ts";
import { CreatureModel } from "../../data/actor/creature.ts";
import { MODERATE } from "../../rules/ailments.ts";
import { THRESHOLDS } from "../../rules/check.ts";
import * as rules from "../../rules/dying.ts";
import { LAST_STAGE, LIFE_STATES } from "../../rules/state.ts";
import { rescueCost, RESCUES } from "../../rules/tokens.ts";
import { askSettled, askThreshold } from "./check.ts";

function askDeathCheck(creature: CreatureModel, calledFor: boolean, skip: boolean): Promise<void> {
  return askThen({ ...ROLL, title: i18nText("TM.Dying.check"), skip }, (form) => {
    const choices = askSettled(form, creature, deathCheckOf(creature));
    return () => deathCheck(creature, { ...choices, calledFor });
  });
}

function askWillUp(creature: CreatureModel, skip: boolean): Promise<void> {
  return askThen({ ...ROLL, title: i18nText("TM.Dying.willUp"), skip }, (form) => {
    const choices = askSettled(form, creature, willUpOf());
    form.preview([i18nText(creature.life.stage === LAST_STAGE ? "TM.Dying.willUpKills" : "TM.Dying.willUpRisk")]);
    return () => willUp(creature, choices);
  });
}

/** The steps that a character who is down can take now. */
export function dyingTools(creature: CreatureModel, calledFor = false): Tool[] {
  const state = creature.state();
  const tools: Tool[] = [];
  if (passes(() => rules.beginDeathCheck(state, calledFor)))
    tools.push({
      label: localize("TM.Dying.check"),
      icon: "dice-d20",
      use: (skip) => askDeathCheck(creature, calledFor, skip),
    });
  if (passes(() => rules.beginWillUp(state)))
    tools.push({ label: localize("TM.Dying.willUp"), icon: "hand-fist", use: (skip) => askWillUp(creature, skip) });
  for (const kind of RESCUES) {
    const cost = catchRefusal(() => rescueCost(state.life, kind));
    if (typeof cost === "number" && cost <= state.tokens)
      tools.push({
        label: localize(`TM.Tokens.${kind}`, { cost }),
        icon: "gem",
        use: () => rescue(creature, kind),
      });
  }
  return tools;
}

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
        : form.integer("stage", creature.label("life.stage"), { min: 1, max: LAST_STAGE }, creature.life.stage || 1);
    previewOf(form, (transaction) => transaction.apply(creature, (state) => rules.setLife(state, wanted, stage)));
    return () => setLife(creature, wanted, { stage });
  });
}

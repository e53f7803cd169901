import { previewOf } from "../../../kernel/chat/preview.ts";
import type { Tool } from "../../../kernel/games.ts";
import { named, nameOf, words } from "../../../kernel/language.ts";
import { passes, refuse, tried } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { askThen, ROLL } from "../../../kernel/sheets/prompt.ts";
import { knownActors, targeted } from "../../../kernel/table/selection.ts";
import { staunch } from "../actions/ailments.ts";
import { deathCheck, deathCheckOf, firstAid, firstAidOf, setLife, willUp, willUpOf } from "../actions/dying.ts";
import { rescue } from "../actions/tokens.ts";
import { Being } from "../models/being.ts";
import { MODERATE } from "../rules/ailments.ts";
import { THRESHOLDS } from "../rules/check.ts";
import * as rules from "../rules/dying.ts";
import { LAST_STAGE, LIFE_STATES } from "../rules/state.ts";
import { rescueCost, RESCUES } from "../rules/tokens.ts";
import { askSettled, askThreshold } from "./check-dialog.ts";

function askDeathCheck(being: Being, calledFor: boolean, skip: boolean): Promise<void> {
  return askThen({ ...ROLL, title: phrase("TM.Dying.check"), skip }, (form) => {
    const choices = askSettled(form, being, deathCheckOf(being));
    return () => deathCheck(being.parent, { ...choices, calledFor });
  });
}

function askWillUp(being: Being, skip: boolean): Promise<void> {
  return askThen({ ...ROLL, title: phrase("TM.Dying.willUp"), skip }, (form) => {
    const choices = askSettled(form, being, willUpOf());
    form.preview([phrase(being.life.stage === LAST_STAGE ? "TM.Dying.willUpKills" : "TM.Dying.willUpRisk")]);
    return () => willUp(being.parent, choices);
  });
}

/** The steps that a character who is down can take now. */
export function dyingTools(being: Being, calledFor = false): Tool[] {
  const state = being.state();
  const tools: Tool[] = [];
  if (passes(() => rules.beginDeathCheck(state, calledFor)))
    tools.push({
      label: words("TM.Dying.check"),
      icon: "dice-d20",
      use: (skip) => askDeathCheck(being, calledFor, skip),
    });
  if (passes(() => rules.beginWillUp(state)))
    tools.push({ label: words("TM.Dying.willUp"), icon: "hand-fist", use: (skip) => askWillUp(being, skip) });
  for (const kind of RESCUES) {
    const cost = tried(() => rescueCost(state.life, kind));
    if (typeof cost === "number" && cost <= state.tokens)
      tools.push({ label: words(`TM.Tokens.${kind}`, { cost }), icon: "gem", use: () => rescue(being.parent, kind) });
  }
  return tools;
}

/** What a healer could do for whom. An NPC's Bleeding is a number of its own, so it is listed only for those who know it. */
export function askToAid(healer: Being, skip: boolean): Promise<void> {
  const people = [...new Set([...targeted(Being), ...knownActors(Being), healer])];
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
  return askThen({ ...ROLL, title: phrase("TM.Dying.aid"), skip }, (form) => {
    const caption = (one: (typeof cases)[number]): string =>
      words(one.isDying ? "TM.Dying.aidFor" : "TM.Ail.staunchFor", { name: nameOf(one.patient) });
    const { patient, isDying } = form.pick("case", phrase("TM.Dying.patient"), cases, caption, "");
    const isSevere = !isDying && patient.ailments.bleeding >= MODERATE;
    if (isSevere && !game.user.isGM) refuse("TM.Refused.staunchNeedsGM", { name: nameOf(patient) });
    const threshold = isSevere ? askThreshold(form, THRESHOLDS.hard, false) : THRESHOLDS.average;
    const choices = askSettled(form, healer, { ...firstAidOf(), threshold });
    return () =>
      isDying
        ? firstAid(healer.parent, patient.parent, choices)
        : staunch(healer.parent, patient.parent, { ...choices, threshold });
  });
}

export function askToSetLife(being: Being): Promise<void> {
  return askThen({ title: phrase("TM.Dying.byHand"), icon: "hand", confirm: phrase("KERNEL.save") }, (form) => {
    const wanted = form.select("state", phrase("TM.Field.life.label"), named(LIFE_STATES, "TM.Life"), being.life.state);
    const stage =
      wanted === "alive" || wanted === "dead"
        ? 1
        : form.whole("stage", being.labelAt("life.stage"), { min: 1, max: LAST_STAGE }, being.life.stage || 1);
    previewOf(form, (transaction) => transaction.apply(being, (state) => rules.setLife(state, wanted, stage)));
    return () => setLife(being.parent, wanted, { stage });
  });
}

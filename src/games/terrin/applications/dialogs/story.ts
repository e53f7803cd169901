/** Hits, recovery, compels and the other steps of Fate Core. */
import { askThen, ROLL } from "../../../../kernel/applications/index.ts";
import { knownActors } from "../../../../kernel/canvas/index.ts";
import { eachOnce } from "../../../../kernel/data/index.ts";
import { previewOf } from "../../../../kernel/dialogs/index.ts";
import { clamp, i18nText, LIMITS } from "../../../../kernel/rules/index.ts";
import { actorRef, knowsDice, localizeText, nameOf } from "../../../../kernel/utils/index.ts";
import { compel, declare, moveFate, readDetail } from "../../actions/fate-points.ts";
import { passInvoke } from "../../actions/invokes.ts";
import { takeHit } from "../../actions/resolve.ts";
import { treat } from "../../actions/roll.ts";
import { TerrinActorModel } from "../../data/actor/character.ts";
import { findScene } from "../../data/actor/scene.ts";
import { DIFFICULTY } from "../../dice/fate-roll.ts";
import { onLadder } from "../../rules/fate.ts";
import { recoveryDifficulty } from "../../rules/harm.ts";
import { SLOTS } from "../../rules/state.ts";
import { askAbsorbing } from "./absorbing.ts";
import { askBonuses, askSkill } from "./roll.ts";

export function askToTakeHit(victim: TerrinActorModel, shifts = 1): Promise<void> {
  return askThen(
    { title: i18nText("TE.Sheet.takeHit"), icon: "burst", confirm: i18nText("TE.Card.absorb") },
    (form) => {
      const hit = form.integer(
        "hit",
        i18nText("TE.Roll.shifts"),
        { min: 1, max: LIMITS.stat },
        clamp(shifts, 1, LIMITS.stat),
      );
      const absorbing = askAbsorbing(form, victim, hit);
      return () => takeHit(victim, hit, absorbing);
    },
  );
}

export function askToTreat(healer: TerrinActorModel): Promise<void> {
  const patients = eachOnce([
    healer,
    ...knownActors(TerrinActorModel).filter(({ parent }) => parent.hasPlayerOwner || parent.isOwner),
  ]);
  const cases = patients.flatMap((patient) =>
    SLOTS.filter((slot) => patient.consequences[slot].text && !patient.consequences[slot].recovery).map((slot) => ({
      id: `${patient.parent.uuid}:${slot}`,
      patient,
      slot,
    })),
  );
  return askThen({ ...ROLL, title: i18nText("TE.Sheet.treat") }, (form) => {
    const { patient, slot } = form.pick(
      "case",
      i18nText("TE.Sheet.consequence"),
      cases,
      (one) => `${one.patient.consequences[one.slot].text} (${nameOf(one.patient)})`,
      i18nText("TE.Refused.nothingToTreat"),
    );
    const skill = askSkill(form, "lore");
    const difficulty = recoveryDifficulty(slot, patient.parent === healer.parent);
    form.note(DIFFICULTY.label, localizeText(onLadder(difficulty)));
    const chosen = askBonuses(form, healer, skill, "overcome", difficulty, true);
    return () => treat(healer, patient, slot, { ...chosen, skill });
  });
}

/** From a sheet, the GM compels its character, and a player proposes a compel on anyone. */
export function askToCompel(character: TerrinActorModel): Promise<void> {
  const people = eachOnce([character, ...knownActors(TerrinActorModel)]);
  return askThen(
    { title: i18nText("TE.Sheet.compel"), icon: "masks-theater", confirm: i18nText("TE.Sheet.compel") },
    (form) => {
      const victim = form.pick("victim", i18nText("KERNEL.Party.who"), people, nameOf, "");
      const aspects = [
        ...victim.ownAspects(!knowsDice(actorRef(victim.parent))),
        ...(findScene()?.sceneAspects() ?? []),
      ];
      const { key } = form.pick(
        "aspect",
        i18nText("TE.Roll.aspect"),
        aspects,
        ({ name }) => localizeText(name),
        i18nText("TE.Refused.noAspect"),
      );
      const text = form.text("text", i18nText("TE.Roll.complication"), "", { wide: true });
      if (!game.user.isGM && victim.parent !== character.parent)
        previewOf(form, (transaction) => moveFate(transaction, character));
      return () => compel(victim, { aspect: key, text, by: game.user.isGM ? undefined : character });
    },
  );
}

export function askToDeclare(character: TerrinActorModel): Promise<void> {
  return askThen(
    { title: i18nText("TE.Sheet.declare"), icon: "feather", confirm: i18nText("TE.Sheet.declare") },
    (form) => {
      const detail = form.text("detail", i18nText("TE.Roll.detail"), "", { wide: true });
      previewOf(form, (transaction) => moveFate(transaction, character));
      const declared = readDetail(detail);
      return () => declare(character, declared);
    },
  );
}

export function askToPass(giver: TerrinActorModel, key: string): Promise<void> {
  const others = knownActors(TerrinActorModel).filter(({ parent }) => parent !== giver.parent);
  return askThen(
    { title: i18nText("TE.Sheet.pass"), icon: "right-left", confirm: i18nText("KERNEL.Trade.give") },
    (form) => {
      const taker = form.pick("to", i18nText("KERNEL.Trade.to"), others, nameOf, i18nText("KERNEL.Refused.nobodyElse"));
      return () => passInvoke(giver, taker, key);
    },
  );
}

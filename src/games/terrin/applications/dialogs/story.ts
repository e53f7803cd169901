/** Hits, recovery, compels and the other steps of Fate Core. */
import { askThen, type Form, ROLL } from "../../../../kernel/applications/api/index.ts";
import { previewOf } from "../../../../kernel/applications/dialogs/index.ts";
import { knownActors } from "../../../../kernel/canvas/index.ts";
import { current, eachOnce } from "../../../../kernel/data/index.ts";
import { clamp, i18nText, LIMITS, recordOf } from "../../../../kernel/rules/index.ts";
import {
  actorRef,
  knowsDice,
  localize,
  localizedChoices,
  localizeText,
  nameOf,
} from "../../../../kernel/utils/index.ts";
import { compel, declare, moveFate, readDetail } from "../../actions/fate-points.ts";
import { passInvoke } from "../../actions/invokes.ts";
import { absorbHit, takeHit } from "../../actions/resolve.ts";
import { treat } from "../../actions/roll.ts";
import { TerrinActorModel } from "../../data/actor/character.ts";
import { findScene } from "../../data/actor/scene.ts";
import { DIFFICULTY } from "../../dice/fate-roll.ts";
import { onLadder } from "../../rules/fate.ts";
import { type Absorbing, emptyBoxes, emptySlots, recoveryDifficulty } from "../../rules/harm.ts";
import { ASPECTS, SLOTS, TRACKS } from "../../rules/state.ts";
import { askBonuses, askSkill } from "./roll.ts";

/** The fields for absorbing a hit. Null is being taken out. */
export function askAbsorbing(form: Form, victim: TerrinActorModel, hit: number): Absorbing | null {
  const state = current(victim).state();
  if (form.check("out", i18nText("TE.Roll.takenOut"))) return null;
  const track = form.select(
    "track",
    i18nText("TE.Sheet.stress"),
    localizedChoices(TRACKS, "TE.Track"),
    findScene()?.conflict,
  );
  const boxes = emptyBoxes(state, track);
  const box = Number(
    form.select(
      `box.${track}`,
      i18nText("TE.Roll.box"),
      { 0: localize("KERNEL.none"), ...recordOf(boxes.map(String), String) },
      String(boxes.find((value) => value >= hit) ?? boxes.at(-1) ?? 0),
    ),
  );
  const texts = emptySlots(state, [track]).map(
    (slot) =>
      [
        slot,
        form.text(slot, i18nText(`TE.Slot.${slot}`), "", {
          wide: true,
          placeholder: localize("TE.Roll.consequenceHint"),
        }),
      ] as const,
  );
  const worst =
    state.extremeUsed || !victim.kind.isCharacter
      ? ""
      : form.text("extreme", i18nText("TE.Slot.extreme"), "", { wide: true });
  const replaces = worst
    ? form.select(
        "replaces",
        i18nText("TE.Roll.replaces"),
        recordOf(ASPECTS.slice(1), (key) => victim.aspects[key] || localize(`TE.Actor.FIELDS.aspects.${key}.label`)),
        undefined,
        { wide: true },
      )
    : undefined;
  const absorbing = {
    track,
    box,
    consequences: Object.fromEntries(texts.filter(([, text]) => text)),
    extreme: replaces ? { replaces, text: worst } : null,
  };
  previewOf(form, (transaction) => absorbHit(transaction, victim, hit, absorbing));
  return absorbing;
}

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

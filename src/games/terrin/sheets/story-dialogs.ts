/** Hits, recovery, compels and the other steps of Fate Core. */
import { previewOf } from "../../../kernel/chat/preview.ts";
import { named, nameOf, say, words } from "../../../kernel/language.ts";
import { current } from "../../../kernel/models/model.ts";
import { oneLine } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { newSkillKey, requireDistinctNames } from "../../../kernel/rules/names.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { clamp, recordOf } from "../../../kernel/rules/values.ts";
import type { Form } from "../../../kernel/sheets/form.ts";
import { askThen, ROLL } from "../../../kernel/sheets/prompt.ts";
import { eachOnce, knownActors } from "../../../kernel/table/selection.ts";
import { actorRef, knowsDice } from "../../../kernel/utils/actor-ref.ts";
import { requireGM } from "../../../kernel/utils/permissions.ts";
import { compel, declare, moveFate, readDetail } from "../actions/fate-points.ts";
import { passInvoke } from "../actions/invokes.ts";
import { absorbHit, takeHit } from "../actions/resolve.ts";
import { treat } from "../actions/roll.ts";
import { Persona } from "../models/persona.ts";
import { NEEDED_SKILLS, skillKeys, skillNames, tableSkills } from "../models/skills.ts";
import { findStage } from "../models/stage.ts";
import { DIFFICULTY } from "../rolls/fate-roll.ts";
import { onLadder } from "../rules/fate.ts";
import { type Absorbing, emptyBoxes, emptySlots, recoveryDifficulty } from "../rules/harm.ts";
import { ASPECTS, SLOTS, TRACKS } from "../rules/state.ts";
import { askBonuses, askSkill } from "./roll-dialog.ts";

/** The fields for absorbing a hit. Null is being taken out. */
export function askAbsorbing(form: Form, victim: Persona, hit: number): Absorbing | null {
  const state = current(victim).state();
  if (form.check("out", phrase("TE.Roll.takenOut"))) return null;
  const track = form.select("track", phrase("TE.Sheet.stress"), named(TRACKS, "TE.Track"), findStage()?.conflict);
  const boxes = emptyBoxes(state, track);
  const box = Number(
    form.select(
      `box.${track}`,
      phrase("TE.Roll.box"),
      { 0: words("KERNEL.none"), ...recordOf(boxes.map(String), String) },
      String(boxes.find((value) => value >= hit) ?? boxes.at(-1) ?? 0),
    ),
  );
  const texts = emptySlots(state, [track]).map(
    (slot) =>
      [
        slot,
        form.text(slot, phrase(`TE.Slot.${slot}`), "", { wide: true, placeholder: words("TE.Roll.consequenceHint") }),
      ] as const,
  );
  const worst =
    state.extremeUsed || !victim.kind.isCharacter
      ? ""
      : form.text("extreme", phrase("TE.Slot.extreme"), "", { wide: true });
  const replaces = worst
    ? form.select(
        "replaces",
        phrase("TE.Roll.replaces"),
        recordOf(ASPECTS.slice(1), (key) => victim.aspects[key] || words(`TE.Field.aspects.${key}`)),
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

export function askToTakeHit(victim: Persona, shifts = 1): Promise<void> {
  return askThen({ title: phrase("TE.Sheet.takeHit"), icon: "burst", confirm: phrase("TE.Card.absorb") }, (form) => {
    const hit = form.whole(
      "hit",
      phrase("TE.Roll.shifts"),
      { min: 1, max: LIMITS.stat },
      clamp(shifts, 1, LIMITS.stat),
    );
    const absorbing = askAbsorbing(form, victim, hit);
    return () => takeHit(victim.parent, hit, absorbing);
  });
}

export function askToTreat(healer: Persona): Promise<void> {
  const patients = eachOnce([
    healer,
    ...knownActors(Persona).filter(({ parent }) => parent.hasPlayerOwner || parent.isOwner),
  ]);
  const cases = patients.flatMap((patient) =>
    SLOTS.filter((slot) => patient.consequences[slot].text && !patient.consequences[slot].recovery).map((slot) => ({
      id: `${patient.parent.uuid}:${slot}`,
      patient,
      slot,
    })),
  );
  return askThen({ ...ROLL, title: phrase("TE.Sheet.treat") }, (form) => {
    const { patient, slot } = form.pick(
      "case",
      phrase("TE.Sheet.consequences"),
      cases,
      (one) => `${one.patient.consequences[one.slot].text} (${nameOf(one.patient)})`,
      phrase("TE.Refused.nothingToTreat"),
    );
    const skill = askSkill(form, "lore");
    const difficulty = recoveryDifficulty(slot, patient.parent === healer.parent);
    form.note(DIFFICULTY.label, say(onLadder(difficulty)));
    const chosen = askBonuses(form, healer, skill, "overcome", difficulty, true);
    return () => treat(healer.parent, patient.parent, slot, { ...chosen, skill });
  });
}

/** From a sheet, the GM compels its character, and a player proposes a compel on anyone. */
export function askToCompel(persona: Persona): Promise<void> {
  const people = eachOnce([persona, ...knownActors(Persona)]);
  return askThen(
    { title: phrase("TE.Sheet.compel"), icon: "masks-theater", confirm: phrase("TE.Sheet.compel") },
    (form) => {
      const victim = form.pick("victim", phrase("KERNEL.Party.who"), people, nameOf, "");
      const aspects = [
        ...victim.ownAspects(!knowsDice(actorRef(victim.parent))),
        ...(findStage()?.sceneAspects() ?? []),
      ];
      const { key } = form.pick(
        "aspect",
        phrase("TE.Roll.aspect"),
        aspects,
        ({ name }) => say(name),
        phrase("TE.Refused.noAspect"),
      );
      const text = form.text("text", phrase("TE.Roll.complication"), "", { wide: true });
      if (!game.user.isGM && victim.parent !== persona.parent)
        previewOf(form, (transaction) => moveFate(transaction, persona));
      return () => compel(victim.parent, { aspect: key, text, by: game.user.isGM ? undefined : persona.parent });
    },
  );
}

export function askToDeclare(persona: Persona): Promise<void> {
  return askThen(
    { title: phrase("TE.Sheet.declare"), icon: "feather", confirm: phrase("TE.Sheet.declare") },
    (form) => {
      const detail = form.text("detail", phrase("TE.Roll.detail"), "", { wide: true });
      previewOf(form, (transaction) => moveFate(transaction, persona));
      readDetail(detail);
      return () => declare(persona.parent, detail);
    },
  );
}

export function askToPass(giver: Persona, key: string): Promise<void> {
  const others = knownActors(Persona).filter(({ parent }) => parent !== giver.parent);
  return askThen(
    { title: phrase("TE.Sheet.pass"), icon: "right-left", confirm: phrase("KERNEL.Trade.give") },
    (form) => {
      const taker = form.pick("to", phrase("KERNEL.Trade.to"), others, nameOf, phrase("KERNEL.Refused.nobodyElse"));
      return () => passInvoke(giver.parent, taker.parent, key);
    },
  );
}

/** A skill keeps its key through a rename, so its ratings stay with it. */
export function askForSkills(): Promise<void> {
  requireGM(game.user);
  const [keys, names] = [skillKeys(), skillNames()];
  return askThen(
    { title: phrase("TE.Sheet.skills"), icon: "list", confirm: phrase("KERNEL.save"), width: 520 },
    (form) => {
      form.note(phrase("TE.Sheet.skillsHint"));
      const table = recordOf(keys, (key) =>
        oneLine(
          form.text(key, game.i18n.has(`TE.Skill.${key}`) ? phrase(`TE.Skill.${key}`) : key, names[key], {
            narrow: true,
          }),
        ),
      );
      for (
        let row = 0, name;
        (name = oneLine(form.text(`new.${row}`, phrase("TE.Sheet.newSkill"), "", { narrow: true })));
        row++
      )
        table[newSkillKey(name, Object.keys(table))] = name;
      requireDistinctNames(Object.values(table).filter(Boolean));
      const lacking = NEEDED_SKILLS.find((key) => !table[key]);
      if (lacking) refuse("TE.Refused.neededSkill", { name: phrase(`TE.Skill.${lacking}`) });
      return () => tableSkills.set(table);
    },
  );
}

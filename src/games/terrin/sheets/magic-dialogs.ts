import { previewOf } from "../../../kernel/chat/preview.ts";
import type { Game } from "../../../kernel/games.ts";
import { words } from "../../../kernel/language.ts";
import { itemModelOf } from "../../../kernel/models/item-model.ts";
import { readWords } from "../../../kernel/rules/entry.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { isOneOf } from "../../../kernel/rules/values.ts";
import { openSheet } from "../../../kernel/sheets/document-sheet.ts";
import { askThen, ROLL } from "../../../kernel/sheets/prompt.ts";
import { targeted } from "../../../kernel/table/selection.ts";
import { brew, castRitual, channel, initiate, learnFormula, prepareRitual, takeMagic } from "../actions/magic.ts";
import { aimFor, readSkill } from "../actions/roll.ts";
import { Manifestation, Power, Recipe, Ritual } from "../models/items.ts";
import { ownerOf, Persona, personaOf } from "../models/persona.ts";
import { currentStage } from "../models/stage.ts";
import { merge, preparationsFor, requireCastable } from "../rules/essence.ts";
import { LADDER, onLadder } from "../rules/fate.ts";
import { emptySlots } from "../rules/harm.ts";
import { beginBrewing } from "../rules/magic.ts";
import { MAGICS, PRIMARIES, SLOT_VALUES } from "../rules/state.ts";
import { askAction, askAspect, askBonuses, askDifficulty, askSkill, askToRoll, targetOf } from "./roll-dialog.ts";

export function askForMagic(persona: Persona): Promise<void> {
  return askThen(
    { title: phrase("TE.Sheet.takeMagic"), icon: "wand-sparkles", confirm: phrase("TE.Sheet.takeMagic") },
    (form) => {
      const magic = form.pick(
        "magic",
        phrase("TE.Sheet.magic"),
        MAGICS.filter((key) => !persona.magics[key]),
        (key) => words(`TE.Magic.${key}`),
        phrase("KERNEL.Refused.nothingChosen"),
      );
      const aspect = isOneOf(PRIMARIES, magic)
        ? undefined
        : form.pick(
            "aspect",
            phrase("TE.Sheet.payingAspect"),
            Object.values(persona.aspects).filter(Boolean),
            String,
            phrase("TE.Refused.needsAspect"),
          );
      previewOf(form, (transaction) => initiate(transaction, persona, magic, aspect));
      return () => takeMagic(persona.parent, magic, { aspect });
    },
  );
}

export function askToChannel(sorcerer: Persona): Promise<void> {
  return askThen({ title: phrase("TE.Benefit.channel"), icon: "fire", confirm: phrase("TE.Sheet.channel") }, (form) => {
    const slot = form.pick(
      "slot",
      phrase("TE.Sheet.drain"),
      emptySlots(sorcerer.state()),
      (key) => words(`TE.Slot.${key}`),
      phrase("TE.Refused.noSlot"),
    );
    const { sources, essence } = currentStage();
    const { rating } = merge([...sources.map((source) => source.rating), SLOT_VALUES[slot]]);
    form.preview([phrase(rating > essence ? "TE.Fact.essence" : "TE.Fact.essenceStays", { rating: onLadder(rating) })]);
    return () => channel(sorcerer.parent, slot);
  });
}

function askToBrew(recipe: Recipe, skip: boolean): Promise<void> {
  const alchemist = ownerOf(recipe);
  beginBrewing(alchemist.state(), currentStage().sources);
  return askThen({ ...ROLL, title: recipe.name, skip }, (form) => {
    form.note(phrase("TE.Roll.brewNeeds"), recipe.components);
    const difficulty = askDifficulty(form, LADDER.fair, LADDER.mediocre);
    const chosen = askBonuses(form, alchemist, "juryRig", "advantage", difficulty, true);
    return () => brew(recipe.parent, { ...chosen, difficulty });
  });
}

export function askToLearnFormula(alchemist: Persona): Promise<void> {
  return askThen({ ...ROLL, title: phrase("TE.Sheet.learnFormula") }, (form) => {
    const name = form.text("name", phrase("KERNEL.name"), words("TE.Benefit.formula"), {
      wide: true,
      hint: words("TE.Roll.learnHint"),
    });
    const [skill, difficulty] = [askSkill(form, "juryRig"), askDifficulty(form, LADDER.great, LADDER.great)];
    const chosen = askBonuses(form, alchemist, skill, "overcome", difficulty, true);
    readWords(name, phrase("KERNEL.name"));
    return () => learnFormula(alchemist.parent, name, { ...chosen, skill, difficulty });
  });
}

function askToPrepare(ritual: Ritual): Promise<void> {
  return askThen({ ...ROLL, title: phrase("TE.Roll.preparing", { name: ritual.name }) }, (form) => {
    const aspect = askAspect(form);
    const [skill, difficulty] = [askSkill(form, "lore"), askDifficulty(form, ritual.rating, ritual.rating)];
    const chosen = askBonuses(form, ownerOf(ritual), skill, "advantage", difficulty);
    readWords(aspect, phrase("TE.Roll.aspect"));
    return () => prepareRitual(ritual.parent, { ...chosen, aspect, skill, difficulty });
  });
}

function askToCast(ritual: Ritual): Promise<void> {
  requireCastable(ritual.rating, ritual.preparations.length, currentStage().essence);
  return askThen({ title: ritual.name, icon: "hat-wizard", confirm: phrase("TE.Sheet.cast") }, (form) => {
    if (!form.check("opposed", phrase("TE.Roll.opposed"), targeted(Persona).length > 0))
      return () => castRitual(ritual.parent);
    const action = askAction(form, "attack");
    const options = {
      action,
      difficulty: askDifficulty(form, null),
      aspect: action === "advantage" ? askAspect(form) : undefined,
      target: targetOf(form, ownerOf(ritual)),
    };
    aimFor(ownerOf(ritual), options);
    return () => castRitual(ritual.parent, options);
  });
}

export const useShortcut: Game["useShortcut"] = (actor, { item: id = "", roll: key = "" }, skip) => {
  const [persona, item] = [personaOf(actor), itemModelOf(actor.items.get(id))];
  if (!item) return askToRoll(persona, { skill: readSkill(key.replace("skill:", "")) }, skip);
  if (item instanceof Manifestation || item instanceof Power)
    return askToRoll(persona, { skill: "swashbuckle", using: item }, skip);
  if (item instanceof Recipe) return askToBrew(item, skip);
  if (item instanceof Ritual)
    return item.preparations.length < preparationsFor(item.rating) ? askToPrepare(item) : askToCast(item);
  return openSheet(item.parent);
};

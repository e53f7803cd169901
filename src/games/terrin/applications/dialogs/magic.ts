import { askThen, ROLL } from "../../../../kernel/applications/index.ts";
import { targeted } from "../../../../kernel/canvas/index.ts";
import { previewOf } from "../../../../kernel/dialogs/index.ts";
import { i18nText, isOneOf, oneLine, readWords } from "../../../../kernel/rules/index.ts";
import { Transaction } from "../../../../kernel/transactions/index.ts";
import { localize } from "../../../../kernel/utils/index.ts";
import { brew, castRitual, channel, gainMagic, learnFormula, prepareRitual, takeMagic } from "../../actions/magic.ts";
import { purposeOf } from "../../actions/roll.ts";
import { ownerOf, TerrinActorModel } from "../../data/actor/character.ts";
import { currentScene } from "../../data/actor/scene.ts";
import type { FormulaModel, RitualModel } from "../../data/item.ts";
import { merge, requireCastable } from "../../rules/essence.ts";
import { LADDER, onLadder } from "../../rules/fate.ts";
import { emptySlots } from "../../rules/harm.ts";
import { beginBrewing } from "../../rules/magic.ts";
import { MAGICS, PRIMARIES, SLOT_VALUES } from "../../rules/state.ts";
import { askForBenefits } from "./benefits.ts";
import { askAction, askAspect, askBonuses, askDifficulty, askSkill, targetOf } from "./roll.ts";

export function askForMagic(character: TerrinActorModel): Promise<void> {
  return askThen(
    { title: i18nText("TE.Sheet.takeMagic"), icon: "wand-sparkles", confirm: i18nText("TE.Sheet.takeMagic") },
    (form) => {
      const magic = form.pick(
        "magic",
        i18nText("TE.Sheet.magic"),
        MAGICS.filter((key) => !character.magics[key]),
        (key) => localize(`TE.Magic.${key}`),
        i18nText("KERNEL.Refused.nothingChosen"),
      );
      const aspect = isOneOf(PRIMARIES, magic)
        ? undefined
        : form.pick(
            "aspect",
            i18nText("TE.Sheet.payingAspect"),
            Object.values(character.aspects).filter(Boolean),
            String,
            i18nText("TE.Refused.needsAspect"),
          );
      // A magic that they cannot take is refused before they are asked to name anything.
      form.require(() => gainMagic(new Transaction(), character, magic, { aspect }));
      const options = { aspect, chosen: askForBenefits(form, magic) };
      previewOf(form, (transaction) => gainMagic(transaction, character, magic, options));
      return () => takeMagic(character, magic, options);
    },
  );
}

export function askToChannel(sorcerer: TerrinActorModel): Promise<void> {
  return askThen(
    { title: i18nText("TE.Benefit.channel"), icon: "fire", confirm: i18nText("TE.Sheet.channel") },
    (form) => {
      const slot = form.pick(
        "slot",
        i18nText("TE.Sheet.drain"),
        emptySlots(sorcerer.state()),
        (key) => localize(`TE.Slot.${key}`),
        i18nText("TE.Refused.noSlot"),
      );
      const { sources, essence } = currentScene();
      const { rating } = merge([...sources.map((source) => source.rating), SLOT_VALUES[slot]]);
      form.preview([
        i18nText(rating > essence ? "TE.Fact.essence" : "TE.Fact.essenceStays", { rating: onLadder(rating) }),
      ]);
      return () => channel(sorcerer, slot);
    },
  );
}

export function askToBrew(alchemyFormula: FormulaModel, skip: boolean): Promise<void> {
  const alchemist = ownerOf(alchemyFormula);
  beginBrewing(alchemist.state(), currentScene().sources);
  return askThen({ ...ROLL, title: alchemyFormula.name, skip }, (form) => {
    form.note(i18nText("TE.Roll.brewNeeds"), alchemyFormula.components);
    const difficulty = askDifficulty(form, LADDER.fair, LADDER.mediocre);
    const chosen = askBonuses(form, alchemist, "juryRig", "advantage", difficulty, true);
    return () => brew(alchemyFormula, { ...chosen, difficulty });
  });
}

export function askToLearnFormula(alchemist: TerrinActorModel): Promise<void> {
  return askThen({ ...ROLL, title: i18nText("TE.Sheet.learnFormula") }, (form) => {
    const name = form.text("name", i18nText("KERNEL.name"), localize("TE.Benefit.formula"), {
      wide: true,
      hint: localize("TE.Roll.learnHint"),
    });
    const skill = askSkill(form, "juryRig");
    const difficulty = askDifficulty(form, LADDER.great, LADDER.great);
    const chosen = askBonuses(form, alchemist, skill, "overcome", difficulty, true);
    readWords(name, i18nText("KERNEL.name"));
    return () => learnFormula(alchemist, oneLine(name), { ...chosen, skill, difficulty });
  });
}

export function askToPrepare(ritual: RitualModel): Promise<void> {
  return askThen({ ...ROLL, title: i18nText("TE.Roll.preparing", { name: ritual.name }) }, (form) => {
    const aspect = askAspect(form);
    const skill = askSkill(form, "lore");
    const difficulty = askDifficulty(form, ritual.rating, ritual.rating);
    const chosen = askBonuses(form, ownerOf(ritual), skill, "advantage", difficulty);
    readWords(aspect, i18nText("TE.Roll.aspect"));
    return () => prepareRitual(ritual, { ...chosen, aspect, skill, difficulty });
  });
}

export function askToCast(ritual: RitualModel): Promise<void> {
  requireCastable(ritual.rating, ritual.preparations.length, currentScene().essence);
  return askThen({ title: ritual.name, icon: "hat-wizard", confirm: i18nText("TE.Sheet.cast") }, (form) => {
    if (!form.check("opposed", i18nText("TE.Roll.opposed"), targeted(TerrinActorModel).length > 0))
      return () => castRitual(ritual, {});
    const action = askAction(form, "attack");
    const options = {
      action,
      difficulty: askDifficulty(form, null),
      aspect: action === "advantage" ? askAspect(form) : undefined,
      target: targetOf(form, ownerOf(ritual)),
    };
    purposeOf(ownerOf(ritual), options);
    return () => castRitual(ritual, options);
  });
}

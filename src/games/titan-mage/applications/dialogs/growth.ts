import { askThen, type Form } from "../../../../kernel/applications/index.ts";
import { current, itemModelOf } from "../../../../kernel/data/index.ts";
import { previewItem, previewOf } from "../../../../kernel/dialogs/index.ts";
import { requireNextLevel } from "../../../../kernel/features/new-character/index.ts";
import { commaList, i18nText, LIMITS, passes, refuse } from "../../../../kernel/rules/index.ts";
import { catalogue, localizedChoices } from "../../../../kernel/utils/index.ts";
import { classFeatures, learnSpell, levelUp, train } from "../../actions/growth.ts";
import type { TitanActorModel } from "../../data/actor/creature.ts";
import { SpellModel } from "../../data/item/items.ts";
import { MAX_LEVEL, type Stat, STATS } from "../../rules/character.ts";
import { rankOf, training } from "../../rules/downtime.ts";
import { requireKnowable } from "../../rules/magic.ts";

export function askTwoStats(form: Form): Stat[] {
  const stats = localizedChoices(STATS, "TI.Stat");
  return [
    form.select("first", i18nText("TI.Create.firstStat"), stats, "power"),
    form.select("second", i18nText("TI.Create.secondStat"), stats, "reflex"),
  ];
}

export const spellsToLearn = async (): Promise<SpellModel[]> =>
  (await catalogue(["titanSpell"])).map(itemModelOf).filter((item) => item instanceof SpellModel);

export async function askToLevelUp(creature: TitanActorModel): Promise<void> {
  const features = await classFeatures();
  const level = creature.level + 1;
  if (level > MAX_LEVEL) refuse("TI.Refused.topLevel");
  return askThen(
    { title: i18nText("TI.Town.levelUp"), icon: "angles-up", confirm: i18nText("TI.Town.levelUp") },
    (form) => {
      form.note(i18nText(`TI.Town.Where.${level % 5 === 1 ? rankOf(level) : "hall"}`, { level }));
      requireNextLevel(current(creature), level);
      const stats = askTwoStats(form);
      const shells = training(level)
        ? null
        : form.integer("shells", i18nText("TI.Actor.FIELDS.shells.label"), { min: 0, max: LIMITS.money });
      previewOf(form, (transaction) => train(transaction, creature, stats, features, shells));
      return () => levelUp(creature, { stats, shells, level });
    },
  );
}

export async function askToLearnSpell(creature: TitanActorModel): Promise<void> {
  const known = creature.itemsOf(SpellModel);
  const spells = (await spellsToLearn()).filter(
    (spell) => passes(() => requireKnowable(spell, creature)) && !known.some(({ name }) => name === spell.name),
  );
  return askThen(
    { title: i18nText("TI.Town.learnSpell"), icon: "book", confirm: i18nText("TI.Town.learn") },
    (form) => {
      const spell = form.pick(
        "spell",
        i18nText("TYPES.Item.titanSpell"),
        spells,
        ({ name }) => name,
        i18nText("TI.Refused.nothingToLearn"),
      );
      const forget =
        known.length < creature.limits.known
          ? undefined
          : form.pick("forget", i18nText("TI.Town.forget"), known, ({ name }) => name, "");
      form.note(commaList(spell.tags()));
      previewItem(form, spell);
      return () => learnSpell(creature, spell, { forget });
    },
  );
}

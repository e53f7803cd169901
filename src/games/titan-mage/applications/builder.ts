import type { Form } from "../../../kernel/applications/index.ts";
import { askForItems, askIdentity, askToBuild, showBudget } from "../../../kernel/features/builder/index.ts";
import { i18nText, oneLine, recordOf } from "../../../kernel/rules/index.ts";
import { Transaction } from "../../../kernel/transactions/index.ts";
import { iconPath, localize, localizedChoices } from "../../../kernel/utils/index.ts";
import { classFeatures, create, type NewCharacter, startCharacter, STARTING_WEAPONS } from "../actions/growth.ts";
import type { TitanActorModel } from "../data/actor/creature.ts";
import type { SpellModel } from "../data/item/items.ts";
import { CLASSES, type Magic, magicLimits, MAGICS, requireTwoStats, statName, STATS } from "../rules/character.ts";
import { poolName } from "../rules/state.ts";
import { askTwoStats, spellsToLearn } from "./dialogs/growth.ts";

const CLASS_ICONS = {
  tactician: iconPath("tactician/chess-knight"),
  mercenary: iconPath("mercenary/crossed-swords"),
  assassin: iconPath("assassin/daggers"),
  scholar: iconPath("scholar/spell-book"),
  bereft: iconPath("titan-mage/fist"),
};
const MAGIC_ICONS = {
  whisperer: iconPath("whisperer/scroll-quill"),
  naturalist: iconPath("naturalist/oak-leaf"),
  harvester: iconPath("harvester/scythe"),
  runecast: iconPath("runecast/rune-stone"),
  caller: iconPath("caller/spectre"),
};
const PORTRAITS = [
  iconPath("titan-mage/barbarian"),
  iconPath("titan-mage/woman-elf-face"),
  iconPath("titan-mage/wizard-face"),
  iconPath("titan-mage/viking-head"),
  iconPath("titan-mage/hood"),
];

function askMagic(form: Form, everySpell: SpellModel[], hasFocus: boolean): Pick<NewCharacter, "magic" | "spells"> {
  const cards = MAGICS.map((id) => ({
    id,
    img: MAGIC_ICONS[id],
    label: localize(`TI.Magic.${id}`),
    detail: localize(`TI.MagicAbout.${id}`),
  }));
  const magic = form.card("magic", cards, MAGICS[0]) as Magic;
  const { known } = magicLimits(magic, 1, Number(hasFocus));
  form.heading(i18nText("TI.Create.spells", { known }));
  const spells = askForItems(form, {
    name: "spells",
    items: everySpell.filter((spell) => spell.magic === magic && spell.level === 1),
  });
  showBudget(form, i18nText("TI.List.titanSpell.heading"), spells.length, known);
  return { magic, spells };
}

export async function buildCharacter(creature: TitanActorModel): Promise<void> {
  const [features, everySpell] = await Promise.all([classFeatures(), spellsToLearn()]);
  return askToBuild(creature, (form, steps) => {
    const cards = CLASSES.map((id) => ({
      id,
      img: CLASS_ICONS[id],
      label: localize(`TI.Class.${id}`),
      detail: localize(`TI.ClassAbout.${id}`),
    }));
    const characterClass = steps.add(
      creature.label("class"),
      () => form.card("class", cards, CLASSES[0]) as NewCharacter["class"],
    );
    const { stats, weapon } = steps.add(i18nText("TI.Actor.FIELDS.stats.label"), () => {
      const raised = askTwoStats(form);
      form.require(() =>
        requireTwoStats(
          raised,
          recordOf(STATS, () => 0),
        ),
      );
      for (const stat of STATS) form.note(statName(stat), localize(`TI.StatAbout.${stat}`));
      return {
        stats: raised,
        weapon: form.select(
          "weapon",
          i18nText("TYPES.Item.titanWeapon"),
          localizedChoices(STARTING_WEAPONS, "TI.Create"),
        ),
      };
    });
    const magic = steps.add(creature.label("magic"), () => {
      if (characterClass !== "bereft") return askMagic(form, everySpell, stats.includes("focus"));
      form.note(i18nText("TI.Refused.bereft"));
      return { magic: "" as const, spells: [] };
    });
    const identity = steps.add(i18nText("KERNEL.Builder.identity"), () => ({
      ...askIdentity(form, creature, PORTRAITS),
      motivation: oneLine(
        form.text("motivation", creature.label("motivation"), creature.motivation, {
          wide: true,
          placeholder: localize("TI.Create.motivationHint"),
        }),
      ),
    }));
    const character = { class: characterClass, stats, ...magic };
    const trial = new Transaction();
    form.require(() => startCharacter(trial, creature, character, features));
    steps.summarize(
      (["hp", "mp"] as const).map((pool) => ({ value: trial.state(creature)[pool].max, label: poolName(pool) })),
      trial.sections.flatMap(({ facts }) => facts.slice(1)),
    );
    return () => create(creature, { ...character, ...identity, weapon });
  });
}

import { previewOf } from "../../../kernel/chat/preview.ts";
import { catalogue } from "../../../kernel/documents/packs.ts";
import { plainText } from "../../../kernel/documents/prose.ts";
import { named, say, words } from "../../../kernel/language.ts";
import { itemModelOf } from "../../../kernel/models/item-model.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { passes, refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { readName } from "../../../kernel/sheets/document-sheet.ts";
import type { Form } from "../../../kernel/sheets/form.ts";
import { askThen } from "../../../kernel/sheets/prompt.ts";
import { Transaction } from "../../../kernel/transactions/transaction.ts";
import { begin, classFeatures, create, learnSpell, levelUp, STARTING_WEAPONS, train } from "../actions/growth.ts";
import type { Adventurer } from "../models/adventurer.ts";
import { SpellItem } from "../models/items.ts";
import { CLASSES, magicLimits, MAGICS, MAX_LEVEL, type Stat, STATS } from "../rules/character.ts";
import { rankOf, training } from "../rules/downtime.ts";
import { requireKnowable } from "../rules/magic.ts";

function askTwoStats(form: Form): Stat[] {
  const stats = named(STATS, "TI.Stat");
  return [
    form.select("first", phrase("TI.Create.firstStat"), stats, "power"),
    form.select("second", phrase("TI.Create.secondStat"), stats, "reflex"),
  ];
}

const spellsToLearn = async (): Promise<SpellItem[]> =>
  (await catalogue(["titanSpell"])).map(itemModelOf).filter((item) => item instanceof SpellItem);

export async function askToCreate(adventurer: Adventurer): Promise<void> {
  const [features, everySpell] = await Promise.all([classFeatures(), spellsToLearn()]);
  const actor = adventurer.parent;
  return askThen(
    { title: phrase("TI.Create.title"), icon: "user-plus", confirm: phrase("TI.Create.confirm"), width: 520 },
    (form) => {
      const name = form.read("name", phrase("KERNEL.name"), actor.name, readName);
      const calling = form.select("class", phrase("TI.Field.class"), named(CLASSES, "TI.Class"));
      form.note(phrase(`TI.ClassAbout.${calling}`));
      const motivation = form.text("motivation", phrase("TI.Field.motivation"), adventurer.motivation, {
        wide: true,
        placeholder: words("TI.Create.motivationHint"),
      });
      const raised = askTwoStats(form);
      const weapon = form.select("weapon", phrase("TYPES.Item.titanWeapon"), named(STARTING_WEAPONS, "TI.Create"));
      const magic =
        calling === "bereft" ? "" : form.select("magic", phrase("TI.Field.magic"), named(MAGICS, "TI.Magic"));
      const { known } = magicLimits(magic, 1, Number(raised.includes("focus")));
      if (magic) form.heading(phrase("TI.Create.spells", { known }));
      const spells = everySpell.filter(
        (spell) =>
          spell.magic === magic &&
          spell.level === 1 &&
          form.check(spell.parent.uuid, spell.name, false, spell.tags().map(say).join(", ")),
      );
      for (const spell of spells) form.preview([plainText(spell.description)], spell.name);
      const trial = new Transaction();
      begin(trial, adventurer, { calling, magic, raised, spells }, features);
      form.preview(
        trial.sections.flatMap(({ facts }) => facts),
        name,
      );
      return () =>
        create(actor, {
          name,
          motivation,
          class: calling,
          magic,
          stats: raised,
          weapon,
          spells: spells.map(({ parent }) => parent),
        });
    },
  );
}

export async function askToLevelUp(adventurer: Adventurer): Promise<void> {
  const features = await classFeatures();
  const level = adventurer.level + 1;
  if (level > MAX_LEVEL) refuse("TI.Refused.topLevel");
  return askThen(
    { title: phrase("TI.Town.levelUp"), icon: "angles-up", confirm: phrase("TI.Town.levelUp") },
    (form) => {
      form.note(phrase(`TI.Town.Where.${level % 5 === 1 ? rankOf(level) : "hall"}`, { level }));
      const stats = askTwoStats(form);
      const shells = training(level)
        ? null
        : form.whole("shells", phrase("TI.Field.shells"), { min: 0, max: LIMITS.money });
      previewOf(form, (transaction) => train(transaction, adventurer, stats, features, shells));
      return () => levelUp(adventurer.parent, { stats, shells });
    },
  );
}

export async function askToLearnSpell(adventurer: Adventurer): Promise<void> {
  const known = adventurer.itemsOf(SpellItem);
  const spells = (await spellsToLearn()).filter(
    (spell) => passes(() => requireKnowable(spell, adventurer)) && !known.some(({ name }) => name === spell.name),
  );
  return askThen({ title: phrase("TI.Town.learnSpell"), icon: "book", confirm: phrase("TI.Town.learn") }, (form) => {
    const spell = form.pick(
      "spell",
      phrase("TYPES.Item.titanSpell"),
      spells,
      ({ name }) => name,
      phrase("TI.Refused.nothingToLearn"),
    );
    const forget =
      known.length < adventurer.limits.known
        ? undefined
        : form.pick("forget", phrase("TI.Town.forget"), known, ({ name }) => name, "").parent;
    form.preview([...spell.tags(), plainText(spell.description)], spell.name);
    return () => learnSpell(adventurer.parent, spell.parent, { forget });
  });
}

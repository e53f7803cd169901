import type { Form } from "../../../kernel/applications/index.ts";
import { readLine, readValue } from "../../../kernel/data/index.ts";
import { askIdentity, askToBuild, showBudget } from "../../../kernel/features/builder/index.ts";
import { i18nText, LIMITS, oneLine, present, range, recordOf, text, valueAt } from "../../../kernel/rules/index.ts";
import { iconPath, localize, localizedChoices } from "../../../kernel/utils/index.ts";
import { create, type CreateOptions, TYPED_PATHS, WEAPON_ICONS, WEAPON_KINDS } from "../actions/create.ts";
import type { MagitechActorModel } from "../data/actor.ts";
import { ATTRIBUTES, MAX_RATING, POOLS, SKILLS, USUAL_ATTRIBUTE } from "../rules/character.ts";
import {
  attributeBudget,
  BUDGETS,
  type NewCharacter,
  requireMastery,
  requireTraits,
  skillBudget,
  START,
  STARTING_WEAPONS,
} from "../rules/creation.ts";

const PORTRAITS = [
  iconPath("magitech/cyborg-face"),
  iconPath("magitech/space-suit"),
  iconPath("magitech/alien-stare"),
  iconPath("magitech/samus-helmet"),
  iconPath("magitech/vr-headset"),
];

/** A pilot's, for someone who has no idea yet. */
const SUGGESTED: Record<string, number> = {
  agility: 4,
  intuition: 3,
  will: 3,
  reason: 3,
  ranged: 2,
  piloting: 1,
  spellcasting: 1,
  perception: 1,
};

function askAttributes(form: Form): Pick<NewCharacter, "attributes" | "isGenerous"> {
  form.note(i18nText("MC.Create.attributesHint"));
  const attributes = recordOf(ATTRIBUTES, (key) =>
    form.integer(
      key,
      i18nText(`MC.Attribute.${key}`),
      { min: START.attribute, max: MAX_RATING },
      SUGGESTED[key] ?? START.attribute,
      { narrow: true },
    ),
  );
  const chosen = { attributes, isGenerous: form.check("generous", i18nText("MC.Create.generous")) };
  showBudget(form, BUDGETS.attributes, ...attributeBudget(chosen));
  return chosen;
}

function askSkills(form: Form): Pick<NewCharacter, "skills" | "archetypeRanks" | "mastery"> {
  const archetypeRanks = form.integer(
    "archetypeRanks",
    i18nText("MC.Create.archetypeRanks"),
    { min: 0, max: LIMITS.stat },
    0,
    { hint: localize("MC.Create.archetypeHint") },
  );
  const mastery = form.select("mastery", i18nText("MC.Roll.mastery"), localizedChoices(SKILLS, "MC.Skill"), "ranged");
  const skills = recordOf(SKILLS, (key) =>
    form.integer(key, i18nText(`MC.Skill.${key}`), { min: 0, max: START.skillCap }, SUGGESTED[key] ?? 0, {
      narrow: true,
    }),
  );
  showBudget(form, BUDGETS.skills, ...skillBudget({ skills, archetypeRanks }));
  form.require(() => requireMastery({ skills, mastery }));
  return { skills, archetypeRanks, mastery };
}

function askTraits(form: Form): Pick<CreateOptions, "flaws" | "perks" | "aspects"> {
  form.note(i18nText("MC.Create.traitsHint"));
  const pairs = range(START.flaws).map((index) =>
    recordOf(["flaw", "perk"], (kind) =>
      oneLine(form.text(`${kind}${index}`, i18nText(`MC.Create.${kind}`, { number: index + 1 }))),
    ),
  );
  const traits = { flaws: present(pairs.map(({ flaw }) => flaw)), perks: present(pairs.map(({ perk }) => perk)) };
  form.require(() => requireTraits(traits));
  return {
    ...traits,
    aspects: oneLine(
      form.text("aspects", i18nText("MC.Create.magic"), "", { wide: true, hint: localize("MC.Create.magicHint") }),
    ),
  };
}

/** It suggests the weapon for the better of their two skills. */
function askWeapon(form: Form, { melee = 0, ranged = 0 }: NewCharacter["skills"]): CreateOptions["weapon"] {
  form.note(i18nText("MC.Create.weaponHint"));
  const cards = WEAPON_KINDS.map((id) => {
    const { skill, defense, damage, range: reach } = STARTING_WEAPONS[id];
    const detail = localize("MC.Create.weaponDetail", {
      skill: i18nText(`MC.Skill.${skill}`),
      damage: i18nText("MC.Tag.damage", { damage }),
      defense: i18nText("MC.Tag.against", { defense: i18nText(`MC.Defense.${defense}`) }),
      range: reach,
    });
    return { id, img: WEAPON_ICONS[id], label: localize(`MC.Create.Weapon.${id}`), detail };
  });
  const none = { id: "none", img: iconPath("physical/punch"), label: localize("MC.Create.noWeapon") };
  const id = form.card("weapon", [...cards, none], melee > ranged ? "blade" : "sidearm");
  const card = cards.find((one) => one.id === id);
  if (!card) return null;
  const label = i18nText("MC.Create.weaponName");
  const name = form.read("weaponName", label, "", (raw) => readLine(raw, label), {
    wide: true,
    placeholder: card.label,
  });
  return { kind: card.id, name };
}

export function buildCharacter(creature: MagitechActorModel): Promise<void> {
  return askToBuild(creature, (form, steps) => {
    const typed = steps.add(i18nText("MC.Create.origin"), () => {
      form.note(i18nText("MC.Create.originHint"));
      return recordOf(TYPED_PATHS, (path) =>
        form.read(
          path,
          creature.labelAt(path),
          oneLine(valueAt(creature.stored, path)),
          (raw) => readValue(creature.specAt(path) ?? text(), raw, creature.labelAt(path)),
          { narrow: true },
        ),
      );
    });
    const attributes = steps.add(i18nText("MC.Sheet.attributes"), () => askAttributes(form));
    const skills = steps.add(i18nText("MC.Sheet.skills"), () => askSkills(form));
    const options = {
      typed,
      ...attributes,
      ...skills,
      ...steps.add(i18nText("MC.Sheet.traits"), () => askTraits(form)),
      weapon: steps.add(i18nText("TYPES.Item.magitechWeapon"), () => askWeapon(form, skills.skills)),
      ...steps.add(i18nText("KERNEL.Builder.identity"), () => askIdentity(form, creature, PORTRAITS)),
    };
    const pools = Object.entries(USUAL_ATTRIBUTE).map(([skill, attribute]) =>
      i18nText("MC.Create.dice", {
        name: i18nText(`MC.Skill.${skill}`),
        count: options.attributes[attribute] + (options.skills[skill] ?? 0),
      }),
    );
    steps.summarize(
      POOLS.map((pool) => ({ value: Number(typed[`${pool}.base`]), label: i18nText(`MC.Sheet.${pool}`) })),
      pools,
    );
    return () => create(creature, options);
  });
}

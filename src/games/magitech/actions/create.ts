import { readLine } from "../../../kernel/data/index.ts";
import {
  finishCharacter,
  gainItem,
  type Identity,
  requireBlank,
} from "../../../kernel/features/new-character/index.ts";
import { i18nText, recordOf } from "../../../kernel/rules/index.ts";
import { defineAction } from "../../../kernel/transactions/index.ts";
import { iconPath, type ItemData, localize, readKey } from "../../../kernel/utils/index.ts";
import type { MagitechActorModel } from "../data/actor.ts";
import { ATTRIBUTES, SKILLS } from "../rules/character.ts";
import { type NewCharacter, requireLegal, STARTING_WEAPONS, type StartingWeapon } from "../rules/creation.ts";

/** The paths of the numbers and words that come from the book, and so are typed. */
export const TYPED_PATHS = [
  "race",
  "archetype",
  "path",
  "hp.base",
  "spellPool.base",
  "initiative.value",
  "defenses.brace.value",
  "defenses.dodge.value",
  "defenses.skepticism.value",
] as const;

export interface CreateOptions extends NewCharacter, Identity {
  typed: Record<(typeof TYPED_PATHS)[number], unknown>;
  /** The aspects of their starting magic, if they have any. */
  aspects: string;
  weapon: { kind: StartingWeapon; name: string } | null;
}

export const WEAPON_ICONS: Record<StartingWeapon, string> = {
  sidearm: iconPath("magitech/ray-gun"),
  blade: iconPath("magitech/energy-sword"),
  maul: iconPath("magitech/flat-hammer"),
};
export const WEAPON_KINDS = Object.keys(STARTING_WEAPONS) as StartingWeapon[];

function startingWeapon(chosen: NonNullable<CreateOptions["weapon"]>): ItemData {
  const kind = readKey(chosen.kind, "TYPES.Item.magitechWeapon", WEAPON_KINDS, "MC.Create.Weapon");
  return {
    name: readLine(chosen.name, i18nText("MC.Create.weaponName")) || localize(`MC.Create.Weapon.${kind}`),
    type: "magitechWeapon",
    img: WEAPON_ICONS[kind],
    system: { ...STARTING_WEAPONS[kind], description: `<p>${localize("MC.Create.weaponAbout")}</p>` },
  };
}

export const create = defineAction(
  "magitech.create",
  (transaction, creature: MagitechActorModel, options: CreateOptions) => {
    const { attributes, skills, mastery, flaws, perks, typed, aspects, weapon } = options;
    requireBlank(transaction, creature);
    requireLegal(options);
    if (weapon) gainItem(transaction, creature, startingWeapon(weapon));
    for (const name of flaws) gainItem(transaction, creature, { name, type: "magitechFlaw", system: {} });
    for (const name of perks) gainItem(transaction, creature, { name, type: "magitechPerk", system: {} });
    if (aspects)
      gainItem(transaction, creature, {
        name: localize("MC.Create.magic"),
        type: "magitechCatalyst",
        system: { aspects },
      });
    return finishCharacter(transaction, creature, options, {
      ...recordOf(TYPED_PATHS, (path) => typed[path]),
      ...Object.fromEntries(ATTRIBUTES.map((key) => [`attributes.${key}.value`, attributes[key]])),
      ...Object.fromEntries(SKILLS.map((key) => [`skills.${key}.rank`, skills[key] ?? 0])),
      [`skills.${mastery}.mastery`]: true,
    });
  },
);

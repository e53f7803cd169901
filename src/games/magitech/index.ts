import { plainImports } from "../../kernel/features/import/columns.ts";
import type { Game } from "../../kernel/games.ts";
import { iconPath } from "../../kernel/id.ts";
import { words } from "../../kernel/language.ts";
import { phrase } from "../../kernel/rules/text.ts";
import { aimedAt } from "../../kernel/table/selection.ts";
import { DEAD, status } from "../../kernel/table/statuses.ts";
import { awardLuck, awardXp, damage, editPool, heal, spendXp, sufferFlaw } from "./actions/bookkeeping.ts";
import { check, rollInitiative, use } from "./actions/roll.ts";
import { attackCard, checkCard, flawCard } from "./cards/cards.ts";
import { DOWN, Foe, Hero } from "./models/hero.ts";
import { Ability, Catalyst, Flaw, Gear, Perk, Spell, Weapon } from "./models/items.ts";
import { MagitechRoll } from "./rolls/pool-roll.ts";
import { ATTRIBUTES, SKILLS } from "./rules/character.ts";
import { askToAwardXp, checkLink, checks, useShortcut } from "./sheets/dialogs.ts";
import { HeroSheet } from "./sheets/sheet.ts";
import { trials } from "./trials.ts";

const items = {
  magitechWeapon: Weapon,
  magitechSpell: Spell,
  magitechCatalyst: Catalyst,
  magitechAbility: Ability,
  magitechPerk: Perk,
  magitechFlaw: Flaw,
  magitechGear: Gear,
};

export const magitech: Game = {
  id: "magitech",
  language: "MC",
  actors: { magitechCharacter: { model: Hero, sheet: HeroSheet }, magitechFoe: { model: Foe, sheet: HeroSheet } },
  items,
  cards: { magitechCheck: checkCard, magitechAttack: attackCard, magitechFlaw: flawCard },
  rolls: [MagitechRoll],
  // What becomes of someone who is down is the GM's to say, so the dead's icon is theirs to set.
  statuses: [DEAD, status(DOWN, "MC.Sheet.down", iconPath("knocked-out-stars"))],
  packs: ["magitech-examples", "magitech-rules"],
  api: { check, use, damage, heal, sufferFlaw, awardLuck, awardXp, spendXp },

  editCount: editPool,
  toggleStatus: async (actor, _id, active) => editPool(actor, "hp.value", Number(!active), false),
  rollInitiative,

  trials,
  checks,
  rollNames: () =>
    Object.fromEntries([
      ...ATTRIBUTES.map((key) => [`stat:${key}`, phrase(`MC.Attribute.${key}`)] as const),
      ...SKILLS.map((key) => [`skill:${key}`, phrase(`MC.Skill.${key}`)] as const),
    ]),
  useShortcut,
  links: { check: checkLink },
  rollMenu: [
    {
      label: "KERNEL.Menu.damage",
      icon: "burst",
      use: (total) => Promise.all(aimedAt(Hero).map(({ parent }) => damage(parent, total))),
    },
    {
      label: "KERNEL.Menu.healing",
      icon: "heart",
      use: (hp) => Promise.all(aimedAt(Hero).map(({ parent }) => heal(parent, { hp }))),
    },
  ],
  partyTools: (members) => [
    { key: "xp", label: words("MC.Sheet.awardXp"), icon: "star", use: () => askToAwardXp(members) },
  ],
  imports: () => plainImports(items),
};

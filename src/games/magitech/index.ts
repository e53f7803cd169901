import { aimedAt } from "../../kernel/canvas/index.ts";
import type { Game } from "../../kernel/config/index.ts";
import { DEAD, modelOf, status } from "../../kernel/data/index.ts";
import { inflictsAny } from "../../kernel/engine/index.ts";
import { i18nText } from "../../kernel/rules/index.ts";
import { editPool } from "../../kernel/table/index.ts";
import { iconPath, localize } from "../../kernel/utils/index.ts";
import { gameRules, rollInitiative, shakeOff } from "./actions/roll.ts";
import { api } from "./api.ts";
import { askToAwardXp, askToSpringTrap } from "./applications/dialogs/index.ts";
import { checks } from "./applications/dialogs/task.ts";
import { checkLink, describeRoll, useShortcut } from "./applications/links.ts";
import { registerSettings } from "./applications/settings.ts";
import { MagitechActorSheet, MagitechFoeSheet } from "./applications/sheets/actor-sheet.ts";
import { AttackCard, CheckCard, FlawCard } from "./chat/cards.ts";
import { creatureOf, DOWN, FoeModel, MagitechActorModel } from "./data/actor.ts";
import { MagitechEffectModel, magitechEffectOf } from "./data/effect.ts";
import {
  AbilityModel,
  CatalystModel,
  FlawModel,
  GearModel,
  PerkModel,
  RollableModel,
  SpellModel,
  WeaponModel,
} from "./data/item.ts";
import { MagitechRoll } from "./dice/pool-roll.ts";
import { ATTRIBUTES, SKILLS } from "./rules/character.ts";
import { creatureRules } from "./rules/engine.ts";
// The builder loads on first use, but the writer must know its action from the start.
import "./actions/create.ts";

const items = {
  magitechWeapon: WeaponModel,
  magitechSpell: SpellModel,
  magitechCatalyst: CatalystModel,
  magitechAbility: AbilityModel,
  magitechPerk: PerkModel,
  magitechFlaw: FlawModel,
  magitechGear: GearModel,
  magitechEffect: MagitechEffectModel,
};

export const magitech: Game = {
  id: "magitech",
  language: "MC",
  folder: "magitech",
  actors: {
    magitechCharacter: { model: MagitechActorModel, sheet: MagitechActorSheet },
    magitechFoe: { model: FoeModel, sheet: MagitechFoeSheet },
  },
  items,
  cards: { magitechCheck: CheckCard, magitechAttack: AttackCard, magitechFlaw: FlawCard },
  rolls: [MagitechRoll],
  // What becomes of someone who is down is the GM's to say, so the dead's icon is theirs to set.
  statuses: [DEAD, status(DOWN, "MC.Sheet.down", iconPath("harm/knocked-out-stars"))],
  packs: ["magitech-characters", "magitech-conditions", "magitech-foes", "magitech-examples", "magitech-rules"],
  api,
  init: registerSettings,

  rules: gameRules,
  effects: { type: creatureRules.effectType, shakeOff: (effect) => shakeOff(magitechEffectOf(effect)) },
  traps: {
    isTrap: (item) => item instanceof RollableModel && (item.damage !== null || inflictsAny(item.inflicts)),
    ask: (item, skip) => askToSpringTrap(modelOf(RollableModel, item, item.name), skip),
  },
  awards: ["xp"],
  toggleStatus: (actor, _id, isDown) => editPool(creatureOf(actor), "hp", Number(!isDown)),
  rollInitiative,

  selfChecks: async () => (await import("./self-checks.ts")).selfChecks,
  checks,
  rollNames: () =>
    Object.fromEntries([
      ...ATTRIBUTES.map((key) => [`stat:${key}`, i18nText(`MC.Attribute.${key}`)] as const),
      ...SKILLS.map((key) => [`skill:${key}`, i18nText(`MC.Skill.${key}`)] as const),
    ]),
  describeRoll,
  useShortcut,
  bar: async () => (await import("./applications/bar.ts")).barRules,
  links: { check: checkLink },
  rollMenu: [
    {
      label: "KERNEL.Menu.damage",
      icon: "burst",
      use: (total) => Promise.all(aimedAt(MagitechActorModel).map(({ model }) => api.damage(model.parent, total))),
    },
    {
      label: "KERNEL.Menu.healing",
      icon: "heart",
      use: (hp) => Promise.all(aimedAt(MagitechActorModel).map(({ model }) => api.heal(model.parent, { hp }))),
    },
  ],
  partyTools: (members) => [
    { key: "xp", label: localize("MC.Sheet.awardXp"), icon: "star", use: () => askToAwardXp(members) },
  ],
  buildCharacter: async (actor) => (await import("./applications/builder.ts")).buildCharacter(creatureOf(actor)),
};

import type { Tool } from "../../kernel/applications/index.ts";
import type { Game } from "../../kernel/config/index.ts";
import { EncounterModel, ShopModel, type UndoRecord } from "../../kernel/data/index.ts";
import { type Text, valueAt } from "../../kernel/rules/index.ts";
import { EncounterSheet, PlaceSheet } from "../../kernel/sheets/index.ts";
import type { GameRules } from "../../kernel/transactions/index.ts";
import { documentAt, localize, packId, packUuid } from "../../kernel/utils/index.ts";
import { timePassed, timeSetBack } from "./actions/clock.ts";
import { equip } from "./actions/equip.ts";
import { gameRules } from "./actions/game-rules.ts";
import { moved } from "./actions/moves.ts";
import { statuses, toggleStatus } from "./actions/statuses.ts";
import { rollEngagement, turnCard } from "./actions/turns.ts";
import { attackAsGranted } from "./actions/use.ts";
import { api, forecaster } from "./api.ts";
import { askToAwardXp, levelTools } from "./applications/dialogs/growth.ts";
import {
  askToAward,
  askToPassTime,
  askToRest,
  askToShakeOff,
  askToSpringTrap,
  askToSwap,
} from "./applications/dialogs/index.ts";
import { checks } from "./applications/dialogs/requests.ts";
import { fightEnd } from "./applications/fight-end.ts";
import { describeRoll, links, rollMenu, useShortcut } from "./applications/links.ts";
import { openRules, registerSettings, setUpWorld } from "./applications/settings.ts";
import { CharacterSheet, NpcSheet } from "./applications/sheets/character-sheet.ts";
import { AttackCard } from "./chat/attack-card.ts";
import { CheckCard } from "./chat/check-card.ts";
import { ClockQuestionCard } from "./chat/clock-question-card.ts";
import { DyingCard } from "./chat/dying-card.ts";
import { CharacterModel, CreatureModel, creatureOf, NpcModel } from "./data/actor/creature.ts";
import { TerraContainerModel } from "./data/actor/places.ts";
import { BlueprintModel, ProjectModel } from "./data/item/crafting.ts";
import { TerraEffectModel, terraEffectOf } from "./data/item/effect.ts";
import { ArmorModel, GearModel, ModModel, WeaponModel } from "./data/item/equipment.ts";
import { AbilityModel, InjuryModel, PerkModel, RaceModel, SpellModel, TrapModel } from "./data/item/traits.ts";
import { isUsable, usableOf } from "./data/item/usable.ts";
import { growth, skills } from "./data/settings.ts";
import { CheckRoll } from "./dice/check-roll.ts";
import { DamageRoll } from "./dice/damage-roll.ts";
import { migrations } from "./migrations/steps.ts";
import { creatureRules } from "./rules/engine.ts";
import { statName, STATS } from "./rules/stats.ts";
import { doesAnything } from "./rules/usage.ts";

/** The GM may swap an injury from the card that brought it. */
function swapTools(records: UndoRecord[]): Tool[] {
  const changes = game.user.isGM ? records.flatMap((record) => record.changes) : [];
  const created = changes.flatMap((change) =>
    change.kind === "created" ? valueAt(documentAt(change.uuid), "system") : [],
  );
  return created
    .filter((item) => item instanceof InjuryModel)
    .map((injury) => ({ label: localize("TM.Treat.swap"), icon: "right-left", use: () => askToSwap(injury) }));
}

const rules: GameRules<CreatureModel> = { ...gameRules, attack: attackAsGranted };

export const terraMagia: Game = {
  id: "terraMagia",
  language: "TM",
  folder: "terra-magia",
  actors: {
    character: { model: CharacterModel, sheet: CharacterSheet },
    npc: { model: NpcModel, sheet: NpcSheet },
    shop: { model: ShopModel, sheet: PlaceSheet },
    container: { model: TerraContainerModel, sheet: PlaceSheet },
    encounter: { model: EncounterModel, sheet: EncounterSheet },
  },
  items: {
    weapon: WeaponModel,
    armor: ArmorModel,
    gear: GearModel,
    mod: ModModel,
    blueprint: BlueprintModel,
    race: RaceModel,
    perk: PerkModel,
    spell: SpellModel,
    ability: AbilityModel,
    injury: InjuryModel,
    effect: TerraEffectModel,
    trap: TrapModel,
    project: ProjectModel,
  },
  cards: { check: CheckCard, strike: AttackCard, dying: DyingCard, vigil: ClockQuestionCard },
  rolls: [CheckRoll, DamageRoll],
  statuses,
  packs: [
    "races",
    "perks",
    "spells",
    "equipment",
    "traps",
    "ready-made",
    "foes",
    "shops",
    "adventure",
    "adventure-cast",
    "injuries",
    "conditions",
    "tables",
    "rules",
    "examples",
    "example-actors",
    "gm-macros",
  ],
  api,
  init: registerSettings,
  adventure: packUuid("adventure", "JournalEntry", packId("kettleHill")),
  setUp: openRules,
  setUpWorld,
  buildCharacter: async (actor) =>
    (await import("./applications/builder/new-character.ts")).buildCharacter(creatureOf(actor)),
  awards: [...CreatureModel.currencies, "xp"],

  rules,
  effects: { type: creatureRules.effectType, shakeOff: (effect, skip) => askToShakeOff(terraEffectOf(effect), skip) },
  traps: {
    isTrap: (item) => isUsable(item) && doesAnything(item.usage),
    ask: (item, skip) => askToSpringTrap(usableOf(item), skip),
  },
  toggleStatus,
  equip,

  forecaster,
  foes: async () => (await import("./actions/foes.ts")).foeRules,
  rollInitiative: rollEngagement,
  turnCard: (transaction, actor, turn) => turnCard(transaction, creatureOf(actor), turn),
  moved,
  fightEnd,
  timePassed,
  timeSetBack,
  migrations,
  selfChecks: async () => (await import("./self-checks.ts")).selfChecks,
  checks,
  rollNames: () =>
    Object.fromEntries([
      ...STATS.map((stat): [string, Text] => [`stat:${stat}`, statName(stat)]),
      ...skills().map(({ key, name }): [string, Text] => [`skill:${key}`, name]),
    ]),
  describeRoll,
  useShortcut,
  bar: async () => (await import("./applications/bar.ts")).barRules,
  links,
  rollMenu,
  partyTools: (members) => [
    { key: "rest", label: localize("TM.Rest.party"), icon: "bed", use: (skip) => askToRest(members, skip) },
    { key: "time", label: localize("TM.Time.pass"), icon: "clock", use: () => askToPassTime(members) },
    { key: "tokens", label: localize("TM.Tokens.award"), icon: "gem", use: (skip) => askToAward(members, skip) },
    {
      key: "xp",
      label: localize(growth.get().xp ? "TM.Growth.awardXp" : "TM.Growth.awardLevel"),
      icon: "star",
      use: () => askToAwardXp(members),
    },
  ],
  followUps: (records) => [...swapTools(records), ...levelTools(records)],
  modulePaths: { texts: ["reminder"], identity: ["mod.name"] },
  imports: async () => (await import("./applications/imports.ts")).imports(),
};

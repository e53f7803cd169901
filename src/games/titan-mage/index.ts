import type { Game } from "../../kernel/config/index.ts";
import { EncounterModel, modelOf, ShopModel } from "../../kernel/data/index.ts";
import { i18nText } from "../../kernel/rules/index.ts";
import { EncounterSheet, PlaceSheet } from "../../kernel/sheets/index.ts";
import type { GameRules } from "../../kernel/transactions/index.ts";
import { localize } from "../../kernel/utils/index.ts";
import { shakeOff } from "./actions/check.ts";
import { equip } from "./actions/equip.ts";
import { gameRules } from "./actions/game-rules.ts";
import { moved } from "./actions/position.ts";
import { statuses, toggleStatus } from "./actions/statuses.ts";
import { orderByReflex } from "./actions/turns.ts";
import { attackAsGranted } from "./actions/use.ts";
import { api, forecaster } from "./api.ts";
import { checks } from "./applications/dialogs/check.ts";
import { askForMonths, askToRestParty, askToSpringTrap } from "./applications/dialogs/index.ts";
import { fightEnd } from "./applications/fight-end.ts";
import { describeRoll, links, rollMenu, translateChat, useShortcut } from "./applications/links.ts";
import { registerSettings } from "./applications/settings.ts";
import { TitanActorSheet, TitanFoeSheet } from "./applications/sheets/actor-sheet.ts";
import { CheckCard } from "./chat/check-card.ts";
import { freeActionTools } from "./chat/free-actions.ts";
import { RespiteCard } from "./chat/respite-card.ts";
import { TitanUseCard } from "./chat/use-card.ts";
import { creatureOf, FoeModel, TitanActorModel } from "./data/actor/creature.ts";
import { TitanContainerModel } from "./data/actor/places.ts";
import { TitanEffectModel, titanEffectOf } from "./data/item/effect.ts";
import {
  ArmorModel,
  EquipmentModel,
  FeatureModel,
  GearModel,
  PotionModel,
  ShieldModel,
  SpellModel,
  TradeSkillModel,
  WeaponModel,
  WoundModel,
} from "./data/item/items.ts";
import { worksAlone } from "./data/item/usable.ts";
import { TitanCheckRoll, TitanDamageRoll } from "./dice/rolls.ts";
import { migrations } from "./migrations/steps.ts";
import { statName, STATS } from "./rules/character.ts";
import { EFFECT_KIND } from "./rules/effects.ts";

const items = {
  titanWeapon: WeaponModel,
  titanArmor: ArmorModel,
  titanShield: ShieldModel,
  titanPotion: PotionModel,
  titanGear: GearModel,
  titanSpell: SpellModel,
  titanFeature: FeatureModel,
  titanSkill: TradeSkillModel,
  titanWound: WoundModel,
  titanEffect: TitanEffectModel,
};

const partyTools: Game["partyTools"] = (members) => [
  {
    key: "respite",
    label: localize("TI.Town.respite"),
    icon: "mug-hot",
    use: () => askToRestParty(members, "respite"),
  },
  { key: "recovery", label: localize("TI.Town.recovery"), icon: "bed", use: () => askToRestParty(members, "recovery") },
  { key: "town", label: localize("TI.Town.title"), icon: "city", use: () => askForMonths(members) },
];

const rules: GameRules<TitanActorModel> = { ...gameRules, attack: attackAsGranted };

export const titanMage: Game = {
  id: "titanMage",
  language: "TI",
  folder: "titan-mage",
  actors: {
    titanCharacter: { model: TitanActorModel, sheet: TitanActorSheet },
    titanFoe: { model: FoeModel, sheet: TitanFoeSheet },
    titanShop: { model: ShopModel, sheet: PlaceSheet },
    titanContainer: { model: TitanContainerModel, sheet: PlaceSheet },
    titanEncounter: { model: EncounterModel, sheet: EncounterSheet },
  },
  items,
  cards: { titanCheck: CheckCard, titanDeed: TitanUseCard, titanRespite: RespiteCard },
  rolls: [TitanCheckRoll, TitanDamageRoll],
  statuses,
  packs: ["features", "spells", "equipment", "wounds", "effects", "tables", "foes", "rules"].map(
    (name) => `titan-${name}`,
  ),
  api,

  rules,
  init: registerSettings,
  effects: { type: EFFECT_KIND.effectType, shakeOff: (effect) => shakeOff(titanEffectOf(effect)) },
  traps: { isTrap: worksAlone, ask: askToSpringTrap },
  toggleStatus,
  equip: (item, equipped) => equip(modelOf(EquipmentModel, item, i18nText("TI.Wanted.equipment")), equipped),

  forecaster,
  foes: async () => (await import("./actions/foes.ts")).foeRules,
  rollInitiative: orderByReflex,
  moved,
  followUps: freeActionTools,
  upgrade: async () => (await import("./migrations/upgrade.ts")).upgrade,
  migrations,
  selfChecks: async () => (await import("./self-checks.ts")).selfChecks,
  checks,
  rollNames: () => Object.fromEntries(STATS.map((stat) => [`stat:${stat}`, statName(stat)])),
  describeRoll,
  useShortcut,
  bar: async () => (await import("./applications/bar.ts")).barRules,
  links,
  translateChat,
  rollMenu,
  partyTools,
  fightEnd,
  buildCharacter: async (actor) => (await import("./applications/builder.ts")).buildCharacter(creatureOf(actor)),
};

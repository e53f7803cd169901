import { plainImports } from "../../kernel/features/import/columns.ts";
import type { Game } from "../../kernel/games.ts";
import { modelsOf } from "../../kernel/table/selection.ts";
import * as api from "./actions/api.ts";
import { equip } from "./actions/equip.ts";
import { afterPlainUpdate } from "./actions/harm.ts";
import { editPool, statuses, toggleStatus } from "./actions/health.ts";
import { endCombat, endTurn, orderByReflex, startTurn, timeSetBack } from "./actions/turns.ts";
import { checkCard } from "./cards/check.ts";
import { deedCard } from "./cards/deed.ts";
import { respiteCard } from "./cards/respite.ts";
import { migrations } from "./migrations.ts";
import { Adventurer, adventurerOf, Foe } from "./models/adventurer.ts";
import { ArmorItem, Feature, Gear, Potion, Shield, SpellItem, Trade, Weapon, WoundItem } from "./models/items.ts";
import { TitanCheckRoll, TitanDamageRoll } from "./rolls/rolls.ts";
import { statName, STATS } from "./rules/character.ts";
import type { State } from "./rules/state.ts";
import { checks } from "./sheets/check-dialog.ts";
import { links, rollMenu, translateChat, useShortcut } from "./sheets/links.ts";
import { AdventurerSheet } from "./sheets/sheet.ts";
import { partyTools } from "./sheets/town-dialogs.ts";
import { trials } from "./trials.ts";

const items = {
  titanWeapon: Weapon,
  titanArmor: ArmorItem,
  titanShield: Shield,
  titanPotion: Potion,
  titanGear: Gear,
  titanSpell: SpellItem,
  titanFeature: Feature,
  titanSkill: Trade,
  titanWound: WoundItem,
};

export const titanMage: Game = {
  id: "titanMage",
  language: "TI",
  actors: {
    titanCharacter: { model: Adventurer, sheet: AdventurerSheet },
    titanFoe: { model: Foe, sheet: AdventurerSheet },
  },
  items,
  cards: { titanCheck: checkCard, titanDeed: deedCard, titanRespite: respiteCard },
  rolls: [TitanCheckRoll, TitanDamageRoll],
  statuses,
  packs: ["features", "spells", "equipment", "wounds", "tables", "foes", "rules"].map((name) => `titan-${name}`),
  api,

  editCount(actor, path, value, isDelta) {
    const pool = (["hp", "mp"] as const).find((key) => path === `${key}.value`);
    return pool && editPool(adventurerOf(actor), pool, value, isDelta);
  },
  toggleStatus,
  equip: (item, equipped) => equip(item.parent, equipped),
  afterUpdate: (transaction, actor, before, after) =>
    afterPlainUpdate(transaction, adventurerOf(actor), before as State, after as State),

  rollInitiative: orderByReflex,
  startTurn: (transaction, actor, round) => startTurn(transaction, adventurerOf(actor), round),
  endTurn: (transaction, actor, round) => endTurn(transaction, adventurerOf(actor), round),
  endCombat: (transaction, actors) => endCombat(transaction, modelsOf(Adventurer, actors)),
  timeSetBack,
  migrations,
  trials,
  checks,
  rollNames: () => Object.fromEntries(STATS.map((stat) => [`stat:${stat}`, statName(stat)])),
  useShortcut,
  links,
  translateChat,
  rollMenu,
  partyTools,
  imports: () => plainImports(items),
};

import type { Game, Tool } from "../../kernel/games.ts";
import { words } from "../../kernel/language.ts";
import type { Text } from "../../kernel/rules/text.ts";
import { valueAt } from "../../kernel/rules/values.ts";
import type { UndoRecord } from "../../kernel/transactions/record.ts";
import { documentAt } from "../../kernel/utils/actor-ref.ts";
import * as api from "./actions/api.ts";
import { timePassed, timeSetBack } from "./actions/clock.ts";
import { equip } from "./actions/equip.ts";
import { afterPlainUpdate, editPool } from "./actions/health.ts";
import { statuses, toggleStatus } from "./actions/statuses.ts";
import { endTurn, rollEngagement, startTurn } from "./actions/turns.ts";
import { checkCard } from "./cards/check.ts";
import { dyingCard } from "./cards/dying.ts";
import { strikeCard } from "./cards/strike.ts";
import { vigilCard } from "./cards/vigil.ts";
import { beingOf, CharacterModel, NpcModel } from "./models/being.ts";
import { ArmorModel, GearModel, ModModel, WeaponModel } from "./models/equipment.ts";
import { skills } from "./models/settings.ts";
import { BoonModel, InjuryModel, PerkModel, SpellModel } from "./models/traits.ts";
import { BlueprintModel, ProjectModel } from "./models/workshop.ts";
import { CheckRoll } from "./rolls/check-roll.ts";
import { DamageRoll } from "./rolls/damage-roll.ts";
import { POOLS, type State } from "./rules/state.ts";
import { statName, STATS } from "./rules/stats.ts";
import { CharacterSheet, NpcSheet } from "./sheets/being-sheet.ts";
import { askToSwap } from "./sheets/care-dialogs.ts";
import { imports } from "./sheets/imports.ts";
import { links, rollMenu, useShortcut } from "./sheets/links.ts";
import { checks } from "./sheets/requests.ts";
import { askToAward, askToPassTime, askToRest } from "./sheets/rest-dialogs.ts";
import { askForRules } from "./sheets/settings-dialogs.ts";
import { registerSettings } from "./sheets/settings.ts";
import { trials } from "./trials.ts";

/** The GM may swap an injury from the card that brought it. */
function swapTools(records: UndoRecord[]): Tool[] {
  const changes = game.user.isGM ? records.flatMap((record) => record.changes) : [];
  const created = changes.flatMap((change) =>
    change.kind === "created" ? valueAt(documentAt(change.uuid), "system") : [],
  );
  return created
    .filter((item) => item instanceof InjuryModel)
    .map((injury) => ({ label: words("TM.Treat.swap"), icon: "right-left", use: () => askToSwap(injury) }));
}

export const terraMagia: Game = {
  id: "terraMagia",
  language: "TM",
  actors: { character: { model: CharacterModel, sheet: CharacterSheet }, npc: { model: NpcModel, sheet: NpcSheet } },
  items: {
    weapon: WeaponModel,
    armor: ArmorModel,
    gear: GearModel,
    mod: ModModel,
    blueprint: BlueprintModel,
    perk: PerkModel,
    spell: SpellModel,
    injury: InjuryModel,
    boon: BoonModel,
    project: ProjectModel,
  },
  cards: { check: checkCard, strike: strikeCard, dying: dyingCard, vigil: vigilCard },
  rolls: [CheckRoll, DamageRoll],
  statuses,
  packs: ["injuries", "tables", "rules", "examples", "example-actors", "gm-macros"],
  api,
  init: registerSettings,
  setUp: askForRules,

  editCount(actor, path, value, isDelta) {
    const pool = POOLS.find((key) => path === `${key}.value`);
    return pool && editPool(beingOf(actor), pool, value, isDelta);
  },
  toggleStatus,
  equip,
  afterUpdate: (transaction, actor, before, after) =>
    afterPlainUpdate(transaction, beingOf(actor), before as State, after as State),
  rollInitiative: rollEngagement,
  startTurn: (transaction, actor, round) => startTurn(transaction, beingOf(actor), round),
  endTurn: (transaction, actor, round) => endTurn(transaction, beingOf(actor), round),
  timePassed,
  timeSetBack,
  trials,
  checks,
  rollNames: () =>
    Object.fromEntries([
      ...STATS.map((stat): [string, Text] => [`stat:${stat}`, statName(stat)]),
      ...skills().map(({ key, name }): [string, Text] => [`skill:${key}`, name]),
    ]),
  useShortcut,
  links,
  rollMenu,
  partyTools: (members) => [
    { key: "rest", label: words("TM.Rest.party"), icon: "bed", use: (skip) => askToRest(members, skip) },
    { key: "time", label: words("TM.Time.pass"), icon: "clock", use: () => askToPassTime(members) },
    { key: "tokens", label: words("TM.Tokens.award"), icon: "gem", use: (skip) => askToAward(members, skip) },
  ],
  followUps: swapTools,
  imports,
};

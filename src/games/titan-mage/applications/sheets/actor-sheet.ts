import type { ItemModel } from "../../../../kernel/data/index.ts";
import {
  actorParts,
  type HeaderContext,
  INVENTORY_TAB,
  type ListsContext,
  NOTES_TAB,
  PLAY_TABS,
  STAT_BLOCK_OPTIONS,
  SystemActorSheet,
  tab,
} from "../../../../kernel/sheets/index.ts";
import { localize, localizeText, templatePath } from "../../../../kernel/utils/index.ts";
import { wound } from "../../actions/health.ts";
import { FoeModel, type TitanActorModel } from "../../data/actor/creature.ts";
import {
  ArmorModel,
  EquipmentModel,
  FeatureModel,
  GearModel,
  HandheldModel,
  PotionModel,
  ShieldModel,
  SpellModel,
  TradeSkillModel,
  WeaponModel,
  WoundModel,
} from "../../data/item/items.ts";
import { isUsable } from "../../data/item/usable.ts";
import { MAX_LEVEL, STATS } from "../../rules/character.ts";
import { inCoins } from "../../rules/downtime.ts";
import { unmetStats } from "../../rules/equipment.ts";
import { carryingLimits, skillLimitOf } from "../../rules/limits.ts";
import { TITAN_ACTIONS } from "./actions.ts";
import { headerView, playView } from "./contexts.ts";
import { readyItems, workOut } from "./uses.ts";

export class TitanActorSheet extends SystemActorSheet<TitanActorModel> {
  static override DEFAULT_OPTIONS: object = { position: { height: 640 }, actions: TITAN_ACTIONS };

  static override PARTS = actorParts({
    play: "titan-mage/play",
    build: "titan-mage/build",
    inventory: "kernel/inventory",
    abilities: "kernel/item-lists",
    town: "titan-mage/town",
  });

  static override TABS = {
    primary: {
      tabs: [
        ...PLAY_TABS,
        INVENTORY_TAB,
        tab("abilities", "TI.Sheet.abilities", "wand-sparkles"),
        tab("town", "TI.Sheet.town", "city"),
        NOTES_TAB,
      ],
    },
  };

  protected override hasTab(id: string): boolean {
    return (id !== "town" || this.model.kind.isCharacter) && super.hasTab(id);
  }

  protected headerContext(): HeaderContext {
    const { kind, isBlank, level } = this.model;
    const mayTrain = kind.isCharacter && !isBlank && level < MAX_LEVEL;
    return {
      ...headerView(this.model),
      growth: mayTrain && { action: "levelUp", icon: "angles-up", text: "TI.Town.levelUp", isDue: false },
    };
  }

  /** How much of a limit is taken up. A foe has no limits. */
  #limit(held: number, max: number, key = "TI.Sheet.of"): { note?: string } {
    return this.model.kind.isCharacter ? { note: localize(key, { held, max }) } : {};
  }

  #inventory(): ListsContext {
    const { load } = this.model;
    const most = carryingLimits(this.model.state());
    return this.lists(
      { ...this.listOf("titanWeapon", WeaponModel), ...this.#limit(load.hands, most.hands, "TI.Sheet.hands") },
      this.listOf("titanShield", ShieldModel),
      { ...this.listOf("titanArmor", ArmorModel), ...this.#limit(load.armor, most.armor) },
      { ...this.listOf("titanPotion", PotionModel), ...this.#limit(load.potions, most.potions) },
      { type: "titanGear", items: this.model.itemsOf(GearModel).filter((item) => !(item instanceof PotionModel)) },
    );
  }

  protected tabContext(id: string): object {
    const { model } = this;
    switch (id) {
      case "play":
        return { ...playView(model, this.shortcut), uses: this.uses(readyItems(model), workOut) };
      case "build":
        return { isFoe: model instanceof FoeModel, stats: STATS };
      case "inventory":
        return {
          currencies: ["shells"],
          wealth: localize("TI.Sheet.coins", inCoins(model.shells)),
          ...this.#inventory(),
        };
      case "abilities": {
        const spells = { ...this.listOf("titanSpell", SpellModel), canAdd: !model.kind.isCharacter, canBrowse: true };
        const known = this.#limit(spells.items.length, model.limits.known);
        return this.lists({ ...spells, ...known }, this.listOf("titanFeature", FeatureModel));
      }
      default: {
        const skills = this.listOf("titanSkill", TradeSkillModel);
        return this.lists({ ...skills, ...this.#limit(skills.items.length, skillLimitOf(model.state())) });
      }
    }
  }

  protected canUse(item: ItemModel): boolean {
    return item instanceof HandheldModel ? item.isActive : isUsable(item);
  }

  protected override itemWarnings(item: ItemModel): string[] {
    return item instanceof EquipmentModel && this.model.kind.isCharacter && !item.isUnreadable
      ? unmetStats(item.requires, this.model.scope).map(localizeText)
      : [];
  }

  /** A wound is inflicted, since a repeat of one kills. */
  override receive(item: ItemModel, skipDialog: boolean): Promise<unknown> {
    return item instanceof WoundModel ? wound(this.model, item) : super.receive(item, skipDialog);
  }
}

export class TitanFoeSheet extends TitanActorSheet {
  static override DEFAULT_OPTIONS: object = STAT_BLOCK_OPTIONS;

  static override PARTS = { ...TitanActorSheet.PARTS, play: { template: templatePath("titan-mage/stat-block") } };
}

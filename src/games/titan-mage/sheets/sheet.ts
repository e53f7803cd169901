import type { Commands } from "../../../kernel/commands.ts";
import { say, words } from "../../../kernel/language.ts";
import type { ItemModel } from "../../../kernel/models/item-model.ts";
import { isOneOf } from "../../../kernel/rules/values.ts";
import { INVENTORY, SystemActorSheet, type Tab } from "../../../kernel/sheets/actor-sheet.ts";
import type { ItemList } from "../../../kernel/sheets/item-rows.ts";
import { joinCombat } from "../../../kernel/table/encounter.ts";
import { companionsOf } from "../../../kernel/table/selection.ts";
import { recover, respite } from "../actions/downtime.ts";
import { wound } from "../actions/harm.ts";
import { condition } from "../actions/health.ts";
import { markAction } from "../actions/turns.ts";
import { isUsable } from "../actions/use-plan.ts";
import { dismiss } from "../actions/use.ts";
import { Adventurer, Foe } from "../models/adventurer.ts";
import {
  ArmorItem,
  Equipment,
  Feature,
  Gear,
  Held,
  Potion,
  Shield,
  SpellItem,
  Trade,
  Weapon,
  WoundItem,
} from "../models/items.ts";
import { skillLimit } from "../rules/character.ts";
import { inCoins } from "../rules/downtime.ts";
import { CARRYING, unmetStats } from "../rules/equipment.ts";
import { ACTIONS } from "../rules/turn.ts";
import { askForCondition, askToAttack } from "./deed-dialogs.ts";
import { askToCreate, askToLearnSpell, askToLevelUp } from "./growth-dialogs.ts";
import { askForCoins, askForMonths, askToLearnSkill } from "./town-dialogs.ts";
import { buildView, headerView, playView } from "./views.ts";

export class AdventurerSheet extends SystemActorSheet<Adventurer> {
  static override DEFAULT_OPTIONS = { ...SystemActorSheet.DEFAULT_OPTIONS, position: { width: 740, height: 640 } };

  protected header(): object {
    return headerView(this.model);
  }

  /** A new character is guided from the Play tab instead. */
  protected isBlank(): boolean {
    return this.model instanceof Foe && !this.actor.items.size;
  }

  protected tabs(): Tab[] {
    const { model } = this;
    const ready = (): ItemModel[] => [
      ...model.inHand,
      ...model.itemsOf(SpellItem),
      ...model.itemsOf(Feature).filter(({ action, gate }) => action || gate || !model.kind.isCharacter),
      ...model.itemsOf(Gear).filter(({ consumable }) => consumable),
    ];
    const wounds = (): ItemList[] =>
      [{ ...this.listOf("titanWound", WoundItem), canAdd: false }].filter(({ items }) => items.length);
    const play = (): object => ({
      ...playView(model, this.shortcut),
      lists: this.lists(...wounds(), { type: "ready", items: ready(), canAdd: false, brief: true }),
    });
    const limit = (held: number, max: number, key = "TI.Sheet.of"): { note?: string } =>
      model.kind.isCharacter ? { note: words(key, { held, max }) } : {};
    const inventory = (): object => ({
      purses: ["shells"],
      wealth: words("TI.Sheet.coins", inCoins(model.shells)),
      lists: this.lists(
        { ...this.listOf("titanWeapon", Weapon), ...limit(model.load.hands, CARRYING.hands, "TI.Sheet.hands") },
        this.listOf("titanShield", Shield),
        { ...this.listOf("titanArmor", ArmorItem), ...limit(model.load.armor, CARRYING.armor) },
        { ...this.listOf("titanPotion", Potion), ...limit(model.load.potions, CARRYING.potions) },
        { type: "titanGear", items: model.itemsOf(Gear).filter((item) => !(item instanceof Potion)) },
      ),
    });
    const spells = (): ItemList => ({
      ...this.listOf("titanSpell", SpellItem),
      canAdd: !model.kind.isCharacter,
      ...limit(model.itemsOf(SpellItem).length, model.limits.known),
    });
    const town = (): object => ({
      lists: this.lists({
        ...this.listOf("titanSkill", Trade),
        ...limit(model.itemsOf(Trade).length, skillLimit(model.level)),
      }),
    });
    return [
      this.playTab("titan-mage/play", play, () => buildView(model)),
      { ...INVENTORY, view: inventory },
      {
        id: "abilities",
        label: "TI.Sheet.abilities",
        icon: "wand-sparkles",
        template: "kernel/lists",
        view: () => ({ lists: this.lists(spells(), this.listOf("titanFeature", Feature)) }),
      },
      ...(model.kind.isCharacter
        ? [{ id: "town", label: "TI.Sheet.town", icon: "city", template: "titan-mage/town", view: town }]
        : []),
    ];
  }

  protected canUse(item: ItemModel): boolean {
    return item instanceof Held ? item.isActive : isUsable(item);
  }

  protected override itemWarnings(item: ItemModel): string[] {
    return item instanceof Equipment && this.model.kind.isCharacter
      ? unmetStats(item.requires, this.model.scope).map(say)
      : [];
  }

  /** A wound is inflicted, since a repeat of one kills. */
  override receive(item: ItemModel, skipDialog: boolean): Promise<unknown> {
    return item instanceof WoundItem ? wound(this.actor, item.parent) : super.receive(item, skipDialog);
  }

  protected override commands(): Commands {
    const { model, actor } = this;
    const onPip =
      (isSpent: boolean): Commands[string] =>
      ({ key }) =>
        isOneOf(ACTIONS, key) && markAction(model, key, isSpent);

    return {
      ...super.commands(),
      spend: onPip(true),
      regain: onPip(false),
      join: () => joinCombat([actor, ...companionsOf(Adventurer, model).map(({ parent }) => parent)]),
      unarmed: ({ skip }) => askToAttack(model, undefined, skip),
      condition: () => askForCondition(model),
      endCondition: ({ key }) => condition(actor, key, 0),
      dismiss: ({ key }) => dismiss(actor, key),
      respite: () => respite(actor),
      create: () => askToCreate(model),
      levelUp: () => askToLevelUp(model),
      learnSpell: () => askToLearnSpell(model),
      learnSkill: () => askToLearnSkill(model),
      months: () => askForMonths(model),
      recover: () => recover(actor),
      coins: () => askForCoins(model),
    };
  }
}

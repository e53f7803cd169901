/** The actions of the item rows and lists on an actor's sheet. */
import { actions, keyOf, openSheet, ownerActions } from "../applications/index.ts";
import { gameOf } from "../config/index.ts";
import {
  type ActorModel,
  EffectModel,
  IdentifiableModel,
  ItemModel,
  itemModelOf,
  type ModelOf,
  modelOf,
  PhysicalModel,
  unsavedItem,
} from "../data/index.ts";
import { presentMembers } from "../features/party/index.ts";
import { askForStash, askToGive, askToLoot, askToShop } from "../features/trade/index.ts";
import {
  askToDisguise,
  identify,
  mayDisguise,
  mayReveal,
  mayTryToIdentify,
  reveal,
} from "../features/treasure/index.ts";
import { i18nText, refuse } from "../rules/index.ts";
import { addBlankItem, deleteIn, localize, menuEntry } from "../utils/index.ts";
import { confirmDelete, saveItemValue } from "./document-sheet.ts";
import { isWorn } from "./item-rows.ts";
import { showInChat } from "./show-item.ts";

interface Sheet {
  id: string;
  isEditable: boolean;
  actor: Actor;
  model: ActorModel;
}

export const itemWithId = (actor: Actor, id: string): ItemModel =>
  itemModelOf(actor.items.get(id)) ?? refuse("KERNEL.Refused.gone", { name: id });

/** The item whose row a button is on. */
export const itemAt = <Instance>(actor: Actor, target: HTMLElement, kind: ModelOf<Instance>): Instance =>
  modelOf(kind, itemWithId(actor, keyOf(target)), i18nText("KERNEL.Wanted.owned"));

export const ITEM_ACTIONS = {
  ...actions<Sheet>({
    showInChat(_event, target) {
      return showInChat(itemAt(this.actor, target, ItemModel));
    },
    openItem(_event, target) {
      return openSheet(itemAt(this.actor, target, ItemModel).parent);
    },
  }),
  ...ownerActions<Sheet>({
    useItem(event, target) {
      const item = itemAt(this.actor, target, ItemModel);
      if (item instanceof EffectModel) return gameOf(this.actor)?.effects?.shakeOff(item, event.shiftKey);
      return gameOf(this.actor)?.useShortcut(this.actor, { item: item.id }, event.shiftKey);
    },
    async addItem(_event, target) {
      const type = keyOf(target);
      const data = {
        type,
        name: localize(`TYPES.Item.${type}`),
        system: this.model.kind.isCharacter || this.model.kind.isPlace ? {} : { equipped: true },
      };
      const blank = itemModelOf(unsavedItem(data));
      if (blank) this.model.admit?.(blank, 1);
      await openSheet(await addBlankItem(this.actor, data));
    },
    deleteItem(event, target) {
      const { id, name } = itemAt(this.actor, target, ItemModel);
      return confirmDelete(name, () => deleteIn(this.actor, "Item", [id]), event.shiftKey);
    },
    equip(_event, target) {
      const item = itemAt(this.actor, target, PhysicalModel);
      return saveItemValue(item, "equipped", !item.equipped);
    },
    giveItem(_event, target) {
      return askToGive(this.model, itemAt(this.actor, target, ItemModel));
    },
    disguiseItem(event, target) {
      return askToDisguise(itemAt(this.actor, target, IdentifiableModel), event.shiftKey);
    },
    revealItem(_event, target) {
      return reveal(itemAt(this.actor, target, IdentifiableModel));
    },
    identifyItem(event, target) {
      return identify(itemAt(this.actor, target, IdentifiableModel), event.shiftKey);
    },
    give() {
      return askToGive(this.model);
    },
    shop() {
      return askToShop({ customer: this.model });
    },
    stash() {
      return askForStash(this.model);
    },
    loot() {
      return askToLoot(this.model, presentMembers());
    },
  }),
};

/** The context menu of an item's row. */
export function rowMenu(sheet: Sheet, canUse: (item: ItemModel) => boolean): object[] {
  const entry = (
    label: string,
    icon: string,
    action: keyof typeof ITEM_ACTIONS,
    isFor: (item: ItemModel) => boolean,
  ): object =>
    menuEntry({
      label,
      icon,
      visible: (row) => isFor(itemAt(sheet.actor, row, ItemModel)),
      choose: (row) => void ITEM_ACTIONS[action]?.call(sheet, new PointerEvent("click"), row),
    });
  const isGoods = (item: ItemModel): item is PhysicalModel => sheet.isEditable && item instanceof PhysicalModel;
  return [
    entry("KERNEL.use", "dice-d20", "useItem", (item) => sheet.isEditable && canUse(item)),
    entry("KERNEL.Sheet.open", "book-open", "openItem", () => true),
    entry("KERNEL.Sheet.showInChat", "comment", "showInChat", () => true),
    entry("KERNEL.Sheet.putOn", "hand-fist", "equip", (item) => isGoods(item) && isWorn(item) && !item.equipped),
    entry("KERNEL.Sheet.takeOff", "hand", "equip", (item) => isGoods(item) && isWorn(item) && item.equipped),
    entry("KERNEL.Trade.give", "hand-holding-heart", "giveItem", isGoods),
    entry("KERNEL.Treasure.identify", "magnifying-glass", "identifyItem", mayTryToIdentify),
    entry("KERNEL.Treasure.reveal", "eye", "revealItem", mayReveal),
    entry("KERNEL.Treasure.disguise", "eye-slash", "disguiseItem", mayDisguise),
    entry(
      "KERNEL.Sheet.remove",
      "trash",
      "deleteItem",
      (item) => sheet.isEditable && item.mayEdit(game.user, "quantity"),
    ),
  ];
}

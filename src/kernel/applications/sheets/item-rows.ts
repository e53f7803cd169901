import { type ItemModel, PhysicalModel } from "../../data/index.ts";
import { localize, localizeIfKey, localizeText } from "../../utils/index.ts";
import { type Input, inputFor } from "../api/index.ts";

/** A button on an item's row, which names one of the sheet's actions. */
export interface Control {
  action: string;
  label: string;
  icon: string;
  /** "true" or "false", for a switch. */
  pressed?: string;
  /** Works for those who may only look. */
  always?: boolean;
}

export interface ItemList {
  /** The item type that its "add" button makes, and whose plural and empty text it shows. */
  type: string;
  items: ItemModel[];
  /** Left out where items of this type come from play alone. */
  canAdd?: boolean;

  note?: string;
  /** Rows for use in play, without the controls for keeping house. */
  brief?: boolean;
}

export interface RowOptions {
  editable: boolean;
  canUse(item: ItemModel): boolean;
  controls(item: ItemModel): Control[];
  warnings(item: ItemModel): string[];
  /** The enriched descriptions of the rows that are unfolded. */
  unfolded: ReadonlyMap<string, string>;
}

export const control = (name: string, key: string, icon: string): Control => ({
  action: name,
  label: localize(key),
  icon,
});

function controlsFor(item: ItemModel, { brief }: ItemList, options: RowOptions): Control[] {
  const open = { ...control("openItem", "KERNEL.Sheet.open", "pen-to-square"), always: true };
  if (brief || !options.editable) return [open];
  const isPhysical = item instanceof PhysicalModel;
  return [
    isPhysical &&
      item.isEquipment && { ...control("equip", "KERNEL.Sheet.equip", "hand-fist"), pressed: String(item.equipped) },
    ...options.controls(item),
    isPhysical && control("giveItem", "KERNEL.Trade.give", "hand-holding-heart"),
    open,
    item.mayEdit(game.user) && control("deleteItem", "KERNEL.Sheet.remove", "trash"),
  ].filter((one) => one !== false);
}

interface ItemRow {
  id: string;
  name: string;
  brief: boolean | undefined;
  img: string | null;
  drag: string;
  tags: string[];
  usable: boolean;
  controls: (Control & { spoken: string })[];
  warnings: string[];
  quantity: Input | undefined;
  isOpen: boolean;
  description: string | undefined;
}

export interface ListContext extends Pick<ItemList, "type" | "canAdd" | "note"> {
  typeName: string | false;
  heading: string;
  empty: string;
  rows: ItemRow[];
}

function itemRow(item: ItemModel, list: ItemList, options: RowOptions): ItemRow {
  const { id, name, parent } = item;
  return {
    id,
    name,
    brief: list.brief,
    img: parent.img,
    drag: JSON.stringify({ type: "Item", uuid: parent.uuid }),
    tags: item.tags().map(localizeText),
    usable: options.canUse(item),
    controls: controlsFor(item, list, options).map((one) => ({
      ...one,
      spoken: game.i18n.format("KERNEL.Sheet.control", { label: one.label, name }),
    })),
    warnings: options.warnings(item),
    quantity: item instanceof PhysicalModel ? inputFor(item, "quantity", `items.${id}`) : undefined,
    isOpen: options.unfolded.has(id),
    description: options.unfolded.get(id),
  };
}

export function listView(list: ItemList, language: string, options: RowOptions): ListContext {
  const { type, items, canAdd = true, note } = list;
  return {
    type,
    canAdd,
    note,
    typeName: canAdd && localizeIfKey(`TYPES.Item.${type}`),
    heading: localizeIfKey(`${language}.List.${type}.heading`),
    empty: localizeIfKey(`${language}.List.${type}.empty`),
    rows: items.map((item) => itemRow(item, list, options)),
  };
}

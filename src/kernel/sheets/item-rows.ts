import { label, say } from "../language.ts";
import { type ItemModel, PhysicalModel } from "../models/item-model.ts";
import { inputFor } from "./input.ts";

/** A button that names a sheet's command. */
export interface Control {
  do: string;
  label: string;
  icon: string;
  key?: string;
  pressed?: boolean;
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
  canUse(item: ItemModel): boolean;
  controls(item: ItemModel): Control[];
  warnings(item: ItemModel): string[];
  /** The enriched descriptions of the rows that are unfolded. */
  unfolded: ReadonlyMap<string, string>;
}

function itemRow(item: ItemModel, options: RowOptions): object {
  const { id, name, parent } = item;
  const isPhysical = item instanceof PhysicalModel;
  return {
    id,
    name,
    img: parent.img,
    drag: JSON.stringify({ type: "Item", uuid: parent.uuid }),
    tags: item.tags().map(say),
    usable: options.canUse(item),
    controls: options.controls(item),
    warnings: options.warnings(item),
    isPhysical,
    canEquip: isPhysical && item.isEquipment,
    equipped: isPhysical && item.equipped,
    quantity: isPhysical ? inputFor(item, "quantity", `items.${id}`) : undefined,
    isOpen: options.unfolded.has(id),
    description: options.unfolded.get(id),
  };
}

export function listView(
  { type, items, canAdd = true, note, brief }: ItemList,
  language: string,
  options: RowOptions,
): object {
  return {
    type,
    canAdd,
    note,
    brief,
    typeName: canAdd && label(`TYPES.Item.${type}`),
    heading: label(`${language}.List.${type}.heading`),
    empty: label(`${language}.List.${type}.empty`),
    rows: items.map((item) => itemRow(item, options)),
  };
}

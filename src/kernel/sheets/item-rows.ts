import { type Input, inputFor, optionList } from "../applications/index.ts";
import { creatureModelOf, type ItemModel, PhysicalModel, useTags } from "../data/index.ts";
import { mayReveal, mayTryToIdentify } from "../features/treasure/index.ts";
import { slug, type Text } from "../rules/index.ts";
import { localize, localizedChoices, localizeIfKey, localizeText } from "../utils/index.ts";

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

  /** Whether they can be taken from a compendium all the same. */
  canBrowse?: boolean;
  note?: string;
}

const SORTS = ["manual", "name", "price"] as const;

/** A tab with more rows than this can be searched and sorted. */
const FEW_ROWS = 8;

export interface ListFilter {
  search: string;
  sort: string;
}

export interface RowOptions {
  editable: boolean;
  canUse(item: ItemModel): boolean;
  controls(item: ItemModel): Control[];
  warnings(item: ItemModel): string[];
  tags(item: ItemModel): Text[];
  /** The enriched descriptions of the rows that are unfolded. */
  unfolded: ReadonlyMap<string, string>;
  filter: ListFilter;
}

export const control = (name: string, key: string, icon: string): Control => ({
  action: name,
  label: localize(key),
  icon,
});

/** Whether it is something that its holder can put on. */
export const isWorn = (item: PhysicalModel): boolean => item.isEquipment && Boolean(creatureModelOf(item.parent.actor));

function controlsFor(item: ItemModel, options: RowOptions): Control[] {
  const open = { ...control("openItem", "KERNEL.Sheet.open", "book-open"), always: true };
  if (!options.editable) return [open];
  const isPhysical = item instanceof PhysicalModel;
  return [
    isPhysical &&
      isWorn(item) && { ...control("equip", "KERNEL.Sheet.equip", "hand-fist"), pressed: String(item.equipped) },
    // What a game does with an item, such as salvaging it, waits until it is known.
    ...(item.isUnidentified ? [] : options.controls(item)),
    mayReveal(item)
      ? control("revealItem", "KERNEL.Treasure.reveal", "eye")
      : mayTryToIdentify(item) && control("identifyItem", "KERNEL.Treasure.identify", "magnifying-glass"),
    isPhysical && control("giveItem", "KERNEL.Trade.give", "hand-holding-heart"),
    open,
    item.mayEdit(game.user, "quantity") && control("deleteItem", "KERNEL.Sheet.remove", "trash"),
  ].filter((one) => one !== false);
}

interface ItemRow {
  id: string;
  name: string;

  img: string | null;
  drag: string;
  tags: string[];
  usable: boolean;
  controls: Control[];
  warnings: string[];
  quantity: Input | undefined;
  isOpen: boolean;
  description: string | undefined;
}

export interface ListContext extends Pick<ItemList, "type" | "canAdd" | "note"> {
  typeName: string | false;
  canBrowse: boolean;
  heading: string;
  empty: string;
  rows: ItemRow[];
}

function itemRow(item: ItemModel, options: RowOptions): ItemRow {
  const { id, name, parent } = item;
  return {
    id,
    name,

    img: parent.img,
    drag: JSON.stringify({ type: "Item", uuid: parent.uuid }),
    tags: [...options.tags(item), ...item.tags(), ...useTags(item)].map(localizeText),
    usable: options.canUse(item),
    controls: controlsFor(item, options),
    warnings: options.warnings(item),
    quantity: item instanceof PhysicalModel ? inputFor(item, "quantity", `items.${id}`) : undefined,
    isOpen: options.unfolded.has(id),
    description: options.unfolded.get(id),
  };
}

function filtered(items: ItemModel[], { search, sort }: ListFilter): ItemModel[] {
  const wordsOf = (item: ItemModel): string => slug([item.name, ...item.tags().map(localizeText)].join());
  const found = slug(search) ? items.filter((item) => wordsOf(item).includes(slug(search))) : items;
  const worthOf = (item: ItemModel): number => (item instanceof PhysicalModel ? item.worth : 0);
  if (sort === "name") return found.toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
  return sort === "price" ? found.toSorted((a, b) => worthOf(b) - worthOf(a)) : found;
}

function listView(list: ItemList, language: string, options: RowOptions): ListContext {
  const { type, items, canAdd = true, note } = list;
  return {
    type,
    canAdd,
    note,
    canBrowse: list.canBrowse ?? canAdd,
    typeName: canAdd && localizeIfKey(`TYPES.Item.${type}`),
    heading: localizeIfKey(`${language}.List.${type}.heading`),
    empty: localize(items.length ? "KERNEL.Sheet.noMatch" : `${language}.List.${type}.empty`),
    rows: filtered(items, options.filter).map((item) => itemRow(item, options)),
  };
}

export interface ListsContext {
  lists: ListContext[];
  filter: { search: string; sorts: Input["options"] } | false;
}

export function listsContext(lists: ItemList[], language: string, options: RowOptions): ListsContext {
  const items = lists.flatMap((list) => list.items);
  const { search, sort } = options.filter;
  const sorts = SORTS.filter((key) => key !== "price" || items.some((item) => item instanceof PhysicalModel));
  return {
    lists: lists.map((list) => listView(list, language, options)),
    filter: (items.length > FEW_ROWS || Boolean(search)) && {
      search,
      sorts: optionList(localizedChoices(sorts, "KERNEL.Sheet.Sort"), sort),
    },
  };
}

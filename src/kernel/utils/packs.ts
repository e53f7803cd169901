import { isOneOf, refuse } from "../rules/index.ts";
import { packUuid, SYSTEM_ID } from "./paths.ts";
import type { ItemData } from "./writes.ts";

/** A shipped document's id is a readable name padded with zeros. */
export const packId = (name: string): string => name.slice(0, 16).padEnd(16, "0");

const isItem = (found: unknown): found is Item => found instanceof Item;

export async function itemFromPack(pack: string, id: string): Promise<ItemData> {
  const item: unknown = await foundry.utils.fromUuid(packUuid(pack, "Item", id));
  return isItem(item) ? copyOf(item) : refuse("KERNEL.Refused.gone", { name: id });
}

export async function itemsInPack(name: string): Promise<Item[]> {
  const documents: unknown[] = (await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? [];
  return documents.filter(isItem);
}

/** What to create on an actor for an item from a compendium or the sidebar. */
export const copyOf = (item: Item): ItemData =>
  item.pack ? game.items.fromCompendium(item, { clearFolder: true }) : item.toObject();

/** The items in the sidebar and the compendiums that this user may look at, in order of name. */
export async function catalogue(types: readonly string[]): Promise<Item[]> {
  const packs = game.packs.filter(
    (pack) =>
      pack.documentName === "Item" &&
      pack.visible &&
      pack.index.some((entry) => "type" in entry && isOneOf(types, entry.type)),
  );
  const shelved: unknown[] = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const items = [
    ...game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER")),
    ...shelved.filter(isItem),
  ];
  return items.filter(({ type }) => isOneOf(types, type)).sort((a, b) => a.name.localeCompare(b.name));
}

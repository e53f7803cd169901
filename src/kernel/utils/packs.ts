import { isOneOf, oneLine, ORIGINAL_NAME, originalNameOf, refuse, valueAt, withValueAt } from "../rules/index.ts";
import { documentAt } from "./actor-ref.ts";
import { localize } from "./localization.ts";
import { packUuid, SYSTEM_ID } from "./paths.ts";
import type { ItemData } from "./writes.ts";

/** A shipped document's id is a readable name padded with zeros. */
export const packId = (name: string): string => name.slice(0, 16).padEnd(16, "0");

export const isItem = (found: unknown): found is Item => found instanceof Item;
export const isActor = (found: unknown): found is Actor => found instanceof Actor;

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

export const importedFrom = (uuid: string): Actor | undefined =>
  game.actors.find(({ _stats }) => _stats.compendiumSource === uuid);

/** The copy in the sidebar stands for a compendium's actor, and the GM may have changed it. */
export const asImported = (actor: Actor): Actor => (actor.pack ? importedFrom(actor.uuid) : undefined) ?? actor;

/** One UUID for a compendium's actor and for the copy that stands for it. */
export function originOf(actor: Actor): string {
  const source = actor._stats.compendiumSource;
  return source?.startsWith("Compendium.") && importedFrom(source) === actor ? source : actor.uuid;
}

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

/** What a copy of a translated item needs to keep its original name. */
export const originalNameKept = (item: Item): object =>
  originalNameOf(item) === item.name ? {} : withValueAt({}, ORIGINAL_NAME, originalNameOf(item));

/** An item or an actor that can be chosen by name, from the sidebar or a compendium's index. */
export interface Listing {
  uuid: string;
  name: string;
  originalName: string;
  img: string;
  isVisible: boolean;
}

export const sidebarOf = (documentName: "Actor" | "Item"): (Actor | Item)[] =>
  documentName === "Item" ? game.items.contents : game.actors.contents;

/** The sidebar's come first, so that a GM's own stands in place of one that has its name. */
export function listings(documentName: "Actor" | "Item", type: string): Listing[] {
  const inSidebar = sidebarOf(documentName)
    .filter((one) => one.type === type)
    .map((one) => ({
      uuid: one.uuid,
      name: one.name,
      originalName: originalNameOf(one),
      img: one.img ?? "",
      isVisible: one.testUserPermission(game.user, "LIMITED"),
    }));
  const inPacks = game.packs
    .filter((pack) => pack.documentName === documentName)
    .flatMap((pack) =>
      (pack.index.contents as { _id: string; name: string; img: string; type?: string }[])
        .filter((entry) => entry.type === type)
        .map((entry) => ({
          uuid: `Compendium.${pack.collection}.${documentName}.${entry._id}`,
          name: entry.name,
          originalName: originalNameOf(entry),
          img: entry.img,
          isVisible: pack.visible,
        })),
    );
  return [...inSidebar, ...inPacks];
}

/** The options of a field that names one of them. */
export const listingOptions = (documentName: "Actor" | "Item", type: string) => (): Record<string, string> => ({
  "": "KERNEL.none",
  ...Object.fromEntries(
    listings(documentName, type)
      .filter(({ isVisible }) => isVisible)
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ uuid, name }) => [uuid, name]),
  ),
});

/** The name of whatever has a UUID, without loading it. An actor that this user may not see goes by its token's name. */
export function nameAt(uuid: string): string {
  const found = documentAt(uuid);
  const isUnseen = found instanceof Actor && !found.testUserPermission(game.user, "LIMITED");
  return oneLine(valueAt(found, isUnseen ? "prototypeToken.name" : "name")) || localize("KERNEL.missing");
}

import { listOf, valueAt } from "../rules/index.ts";
import { dataOf, documentAt, iconPath, type ItemData } from "../utils/index.ts";
import type { ActorModel } from "./actor-model.ts";
import { itemModelOf } from "./item-model.ts";
import type { DocumentData } from "./undo-record.ts";

/** The stored data of any document in the world, or null if there is none. */
export function storedAt(uuid: string): DocumentData | null {
  const found = documentAt(uuid) as { toObject?(): DocumentData } | null | undefined;
  return found?.toObject?.() ?? null;
}

/** For an item that an unlinked token only inherits, or has yet to, the UUID that it has on the base actor. */
export function inheritedFrom(uuid: string): string | undefined {
  const [, token = "", base, id] = /^(Scene\.\w+\.Token\.\w+)\.(Actor\.\w+\.Item\.(\w+))$/.exec(uuid) ?? [];
  const own = listOf((base && valueAt(documentAt(token), "_source.delta.items")) ?? []);
  return own.some((item) => valueAt(item, "_id") === id) ? undefined : base;
}

/** A document that is not saved, for its model to be asked questions. */
export const unsavedItem = (data: ItemData, parent: Actor | null = null): Item =>
  new (CONFIG.Item.documentClass as unknown as new (data: object, context: object) => Item)(structuredClone(data), {
    parent,
  });

export const unsavedActor = (data: object): Actor =>
  new (CONFIG.Actor.documentClass as unknown as new (data: object) => Actor)(structuredClone(data));

export const hasOwnPicture = ({ img }: { img?: string | null }): boolean => Boolean(img) && img !== Item.DEFAULT_ICON;

/** An item's data with all that Foundry and the system fill in as they create it. */
export function completeItem(data: ItemData): ItemData {
  const item = unsavedItem(data);
  const icon = itemModelOf(item)?.kind.icon;
  return { ...dataOf(item), ...(!hasOwnPicture(data) && icon && { img: iconPath(icon) }) };
}

/** Whether an actor is an unlinked token's, and has a stored value from its base actor. */
export const inheritsValue = (model: ActorModel, path: string): boolean =>
  model.parent.isToken &&
  model.specAt(path) !== undefined &&
  valueAt(model.parent.token, `_source.delta.system.${path}`) === undefined;

/** What a user may have a copy of. */
import { copyOf, handedOver, type ItemData, requireVisible } from "../utils/index.ts";
import type { ItemModel } from "./item-model.ts";
import { requireNotConjured } from "./summoned.ts";

export function requireCopyable(item: ItemModel, user: User): void {
  requireVisible(item.parent, user);
  requireNotConjured(item);
}

/** A copy of an item that a user asks for, to put on an actor. */
export function copyFor(user: User, item: ItemModel, to: Actor): ItemData {
  requireCopyable(item, user);
  return handedOver(copyOf(item.parent), item.parent, to);
}

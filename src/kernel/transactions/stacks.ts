import {
  type ActorModel,
  isConjured,
  isSameItem,
  ItemModel,
  itemModelOf,
  PhysicalModel,
  requireNotConjured,
} from "../data/index.ts";
import { refuse, slug } from "../rules/index.ts";
import { actorRef, dataOf, type ItemData } from "../utils/index.ts";
import type { Transaction } from "./transaction.ts";

/** A spell or a perk is known once. */
export function requireUnknown(owner: ActorModel, item: ItemModel): void {
  const isSame = ({ name, parent }: ItemModel): boolean =>
    parent.type === item.parent.type && slug(name) === slug(item.name);
  if (owner.itemsOf(ItemModel).some(isSame)) refuse("KERNEL.Refused.alreadyKnown", { name: item.name });
}

/** Puts items with those of their kind that the actor has packed away, or else makes a new stack. */
export function addToStack(transaction: Transaction, owner: ActorModel, item: ItemData, quantity: number): void {
  const stack = transaction
    .itemsOf(owner, PhysicalModel)
    .find((held) => !held.equipped && !isConjured(held) && isSameItem(dataOf(held.parent), item));
  if (stack) transaction.editItem(owner, stack, { quantity: stack.quantity + quantity });
  else transaction.createItem(owner, { ...item, system: { ...item.system, quantity, equipped: false } });
}

export function takeFromStack(
  transaction: Transaction,
  owner: ActorModel,
  item: PhysicalModel,
  quantity: number,
): void {
  const held = transaction.itemState(owner, item).quantity;
  if (held < quantity) refuse("KERNEL.Refused.tooFew", { name: item.name, held });
  if (held === quantity) transaction.deleteItem(owner, item.id);
  else transaction.editItem(owner, item, { quantity: held - quantity });
}

/** Refuses what the owner has no room for, counting what this action has given and taken so far. */
export const requireRoomFor = (transaction: Transaction, owner: ActorModel, item: ItemModel, quantity: number): void =>
  owner.admit?.(item, quantity, transaction.itemsOf(owner, ItemModel));

export function carriedItem({ parent }: ActorModel, id: string): PhysicalModel {
  const item = itemModelOf(parent.items.get(id));
  if (item) requireNotConjured(item);
  return item instanceof PhysicalModel ? item : refuse("KERNEL.Refused.notCarried", { name: actorRef(parent) });
}

export const positive = (amounts: Record<string, number> = {}): [string, number][] =>
  Object.entries(amounts).filter(([, amount]) => amount > 0);

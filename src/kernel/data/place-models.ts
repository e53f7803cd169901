import {
  flag,
  group,
  i18nText,
  integer,
  LIMITS,
  numberAt,
  pricedAt,
  refuse,
  text,
  withValueAt,
} from "../rules/index.ts";
import { actorRef, isUnknownToPlayers, requireOwner } from "../utils/index.ts";
import { ActorModel, modelOf } from "./actor-model.ts";
import { type ItemModel, PhysicalModel } from "./item-model.ts";
import { withFields } from "./schema.ts";

/** Actors that only hold goods. A game extends each with its own money. */
export class PlaceModel extends ActorModel {
  static override LOCALIZATION_PREFIXES = ["KERNEL.Place", "KERNEL.Actor"];
  static override isPlace = true;

  get goods(): PhysicalModel[] {
    return this.itemsOf(PhysicalModel);
  }

  override admit(item: ItemModel): void {
    if (!(item instanceof PhysicalModel)) refuse("KERNEL.Refused.onlyGoods", { name: item.name });
  }

  /** Refuses unless this user may see what is here, and trade with it. */
  requireAccess(user: User): void {
    requireOwner(this.parent, user);
  }
}

const MOST_PERCENT = 1_000;

/** A shop has no purse, so it can always pay. */
export class ShopModel extends withFields(PlaceModel, {
  /** Each is a percentage of the list price. */
  markup: integer(0, MOST_PERCENT, 100),
  buyback: integer(0, MOST_PERCENT, 50),
  open: flag(),
  /** Its stock never runs out. */
  restocks: flag(),
  /** A name and a picture of its own, since players may not see the actor that they came from. */
  keeper: group({ name: text(), img: text(), greeting: text() }),
}) {
  static override icon = "gear/shop";

  priceOf(item: PhysicalModel): number {
    return pricedAt(item.worth, this.markup);
  }

  offerFor(item: PhysicalModel): number {
    return pricedAt(item.worth, this.buyback);
  }

  inStock(item: PhysicalModel): number {
    return this.restocks && item.quantity ? LIMITS.pool : item.quantity;
  }

  override requireAccess(): void {
    if (!this.open) refuse("KERNEL.Refused.closed", { name: actorRef(this.parent) });
  }
}

export class ContainerModel extends withFields(PlaceModel, { locked: flag(), isStash: flag() }) {
  static override icon = "gear/chest";

  override state(): object {
    return this.kind.currencies.reduce((state, path) => withValueAt(state, path, numberAt(this, path)), {});
  }

  override requireAccess(user: User): void {
    const { parent } = this;
    if (user.isGM) return;
    if (isUnknownToPlayers(parent) && !parent.testUserPermission(user, "OBSERVER")) requireOwner(parent, user);
    if (this.locked) refuse("KERNEL.Refused.locked", { name: actorRef(parent) });
  }
}

export const placeOfGoods = (value: unknown): PlaceModel => modelOf(PlaceModel, value, i18nText("KERNEL.Wanted.place"));

export const shopOf = (value: unknown): ShopModel => modelOf(ShopModel, value, i18nText("KERNEL.Wanted.shop"));

/** Filling a chest or a shop in one step, from a roll table or from a list of items. */
import { gameOf } from "../../config/index.ts";
import { isSameItem, type PhysicalModel, type PlaceModel, ShopModel } from "../../data/index.ts";
import {
  commaList,
  i18nText,
  numberAt,
  oneLine,
  present,
  refuse,
  type Text,
  TREASURE_LIMITS,
  valueAt,
} from "../../rules/index.ts";
import { definePublicAction, type Draft, moveCount, type Transaction } from "../../transactions/index.ts";
import { actorRef, audienceFor, copyOf, dataOf, type ItemData, requireGM, withSecretsKept } from "../../utils/index.ts";
import { rollShown } from "./dice.ts";
import { drawFromTable, type Treasure } from "./tables.ts";

/** An unidentified item goes by both of its names. */
export function nameForGM(data: ItemData): Text {
  const trueName = oneLine(valueAt(data, "system.truth.name"));
  return trueName ? i18nText("KERNEL.Treasure.bothNames", { name: data.name, trueName }) : data.name;
}

function addStack(transaction: Transaction, place: PlaceModel, goods: PhysicalModel[], given: ItemData): void {
  const data = place.parent.hasPlayerOwner ? withSecretsKept(given) : given;
  const amount = numberAt(data, "system.quantity");
  const stack = goods.find((held) => held.name === data.name && isSameItem(dataOf(held.parent), data));
  if (stack) transaction.editItem(place, stack, { quantity: transaction.itemState(place, stack).quantity + amount });
  else transaction.createItem(place, data);
  transaction.addFacts(place, i18nText("KERNEL.FightEnd.getsItem", { amount, label: nameForGM(data) }));
}

/** The card is for the GMs, since the players have yet to look inside. */
function stock(transaction: Transaction, place: PlaceModel, { items, money, notes }: Treasure, lines: Text[]): Draft {
  const { goods, kind } = place;
  requireFewEnough(items.length);
  for (const item of items) addStack(transaction, place, goods, item);
  const coins = Object.entries(money);
  if (kind.currencies.length) for (const [path, amount] of coins) moveCount(transaction, place, path, amount);
  const remarks = present<Text>([
    !kind.currencies.length && coins.length && i18nText("KERNEL.Treasure.noPurse"),
    notes.length && i18nText("KERNEL.Treasure.notes", { notes: commaList([...new Set(notes)]) }),
  ]);
  const title = i18nText("KERNEL.Treasure.filled", { name: actorRef(place.parent) });
  return {
    type: "report",
    data: { title, icon: "sack-dollar", lines: [...lines, ...remarks] },
    audience: audienceFor("gm", transaction.user),
  };
}

export function requireFewEnough(count: number): void {
  if (count > TREASURE_LIMITS.stacks) refuse("KERNEL.Refused.manyGoods", { count, max: TREASURE_LIMITS.stacks });
}

/** A table's UUID and an amount of draws, or some items, each of which comes in its own quantity. */
export type Filling = { table: string; draws: string; unidentified: boolean } | { items: PhysicalModel[] };

function copyForShelf(place: PlaceModel, { parent, name, quantity }: PhysicalModel): ItemData {
  if (gameOf(parent) !== gameOf(place.parent)) refuse("KERNEL.Refused.otherGame", { name });
  const data = copyOf(parent);
  return { ...data, system: { ...data.system, quantity: Math.max(1, quantity), equipped: false } };
}

export const fill = definePublicAction("fill", async (transaction, place: PlaceModel, filling: Filling) => {
  requireGM(transaction.user);
  if ("items" in filling) {
    if (!filling.items.length) refuse("KERNEL.Refused.nothingChosen");
    const items = filling.items.map((item) => copyForShelf(place, item));
    return stock(transaction, place, { items, money: {}, notes: [] }, []);
  }
  const { total, lines } = await rollShown(transaction, filling.draws);
  // A shopkeeper knows their wares, and would not sell a relic at a trinket's price.
  const usual = place instanceof ShopModel ? "none" : "marked";
  const hides = filling.unidentified ? "all" : usual;
  const treasure = await drawFromTable(filling.table, Math.max(1, total), gameOf(place.parent), hides);
  return stock(transaction, place, treasure, lines);
});

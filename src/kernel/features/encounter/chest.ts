/** Rolls an encounter's treasure into a chest of its own, which stays hidden until the GM shows it. */
import { nextToken, putToken } from "../../canvas/index.ts";
import { activeGame, gameOf } from "../../config/index.ts";
import { isSameItem, type Position, unsavedActor } from "../../data/index.ts";
import {
  commaList,
  i18nText,
  LIMITS,
  numberAt,
  readAmount,
  refuse,
  type Text,
  within,
  withValueAt,
  withValues,
} from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";
import { dataOf, flagPath, iconPath, type ItemData, levelFor, localize } from "../../utils/index.ts";
import { containersOf } from "../trade/index.ts";
import { drawFromTable, rollAmount, type Treasure } from "../treasure/index.ts";
import { ENCOUNTER, type Setting } from "./actions.ts";

const quantityOf = (item: ItemData): number => numberAt(item, "system.quantity");

function together(parts: Treasure[]): Treasure {
  const items: ItemData[] = [];
  const money: Record<string, number> = {};
  for (const item of parts.flatMap((part) => part.items)) {
    const index = items.findIndex((other) => isSameItem(other, item));
    const held = items[index];
    const quantity = within(quantityOf(item) + (held ? quantityOf(held) : 0), item.name, { min: 0, max: LIMITS.pool });
    items[held ? index : items.length] = withValueAt(item, "system.quantity", quantity);
  }
  for (const [path, amount] of parts.flatMap((part) => Object.entries(part.money)))
    money[path] = within((money[path] ?? 0) + amount, i18nText("KERNEL.amount"), { min: 0, max: LIMITS.money });
  return { items, money, notes: parts.flatMap(({ notes }) => notes) };
}

/** Returns the lines for the GM's card. */
export async function placeChest(
  transaction: Transaction,
  { encounter, scene }: Setting,
  near: Position,
): Promise<Text[]> {
  const one = gameOf(encounter.parent) ?? activeGame();
  const { type, kind } = containersOf(one) ?? refuse("KERNEL.Foe.notInThisGame");
  const [coin = ""] = kind.currencies;
  const amount = encounter.money && readAmount(encounter.money, encounter.label("money"));
  const parts: Treasure[] = [
    {
      items: encounter.goods.map(({ parent }) => dataOf(parent)),
      money: amount ? { [coin]: await rollAmount(transaction, amount) } : {},
      notes: [],
    },
  ];
  for (const { table, count } of encounter.draws) parts.push(await drawFromTable(table, count, one));
  const { items, money, notes } = together(parts);
  const img = iconPath("gear/chest");
  const { NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const chest = {
    _id: foundry.utils.randomID(),
    type,
    name: localize("KERNEL.Encounter.chestOf", { name: encounter.parent.name }),
    img,
    // Players read the token's name, and an encounter's name is the GM's own.
    prototypeToken: {
      name: localize("KERNEL.Encounter.chest"),
      actorLink: true,
      disposition: NEUTRAL,
      texture: { src: img },
    },
    system: withValues({}, money),
    items: items.map((item) => ({ ...item, _id: foundry.utils.randomID() })),
  };
  transaction.documents.put(`Actor.${chest._id}`, chest);
  const data = { hidden: true, ...levelFor(scene), ...withValueAt({}, flagPath(ENCOUNTER), encounter.parent.uuid) };
  putToken(transaction, scene, near, await nextToken(transaction, scene, unsavedActor(chest), data));
  const things = commaList([
    ...Object.entries(money).map(([path, amount]) =>
      i18nText("KERNEL.FightEnd.money", { amount, label: kind.labelAt(path) }),
    ),
    ...items.map((item) =>
      quantityOf(item) > 1 ? i18nText("KERNEL.Party.several", { name: item.name, count: quantityOf(item) }) : item.name,
    ),
    ...notes,
  ]);
  return [i18nText("KERNEL.Encounter.chestHolds", { things })];
}

/** Rolls an encounter's treasure into a chest of its own, which stays hidden until the GM shows it. */
import { activeGame, gameOf } from "../../config/index.ts";
import { type EncounterModel, isSameItem, unsavedActor } from "../../data/index.ts";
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
import { dataOf, iconPath, type ItemData, localize, packId } from "../../utils/index.ts";
import { containersOf } from "../trade/index.ts";
import { drawFromTable, nameForGM, rollAmount, type Treasure } from "../treasure/index.ts";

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

/** The chests have a folder of their own, so that they do not crowd the sidebar. */
function chestFolder({ documents }: Transaction): string {
  const folder = { _id: packId("encounterChests"), name: localize("KERNEL.Encounter.treasure"), type: "Actor" };
  if (!documents.get(`Folder.${folder._id}`)) documents.put(`Folder.${folder._id}`, folder);
  return folder._id;
}

/** Makes the chest's actor, and a line for the GM's card that says what it holds. */
export async function rollChest(
  transaction: Transaction,
  encounter: EncounterModel,
): Promise<{ actor: Actor; line: Text }> {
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
    folder: chestFolder(transaction),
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
  const things = commaList([
    ...Object.entries(money).map(([path, amount]) =>
      i18nText("KERNEL.FightEnd.money", { amount, label: kind.labelAt(path) }),
    ),
    ...items.map((item) =>
      quantityOf(item) > 1
        ? i18nText("KERNEL.Party.several", { name: nameForGM(item), count: quantityOf(item) })
        : nameForGM(item),
    ),
    ...notes,
  ]);
  return { actor: unsavedActor(chest), line: i18nText("KERNEL.Encounter.chestHolds", { things }) };
}

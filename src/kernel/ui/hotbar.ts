import { gameOf } from "../config/index.ts";
import { anyActor, creatureModelOf, SHORTCUT } from "../data/index.ts";
import { normalize, oneLine, readSomeOptions, refuse } from "../rules/index.ts";
import { SystemActorSheet } from "../sheets/index.ts";
import { query } from "../transactions/index.ts";
import { create, localizeText, notifyOnError, requireActor, requireOwner } from "../utils/index.ts";

interface Shortcut {
  actor: string;
  name: string;
  item?: string;
  roll?: string;
}

/** What a hotbar macro calls. */
export function useShortcut(shortcut: unknown, skipDialog = false): Promise<void> {
  return notifyOnError(() => {
    const given = readSomeOptions(shortcut, ["actor", "name", "item", "roll"]);
    const name = normalize(given.name ?? given.item ?? given.roll);
    const item = normalize(given.item);
    const actor =
      typeof given.actor === "string" ? requireActor({ uuid: given.actor, name }) : anyActor(given.actor).parent;
    requireOwner(actor, game.user);
    if (item && !actor.items.has(item)) refuse("KERNEL.Refused.gone", { name });
    return gameOf(actor)?.useShortcut(actor, { item, roll: normalize(given.roll) }, skipDialog);
  });
}

/** Everything that an actor can roll or use, for a token HUD to list and hand to `useShortcut`. */
export const shortcutsOf = query((value: unknown): Shortcut[] => {
  const actor = anyActor(value).parent;
  if (!actor.isOwner || !creatureModelOf(actor)) return [];
  const sheet: unknown = actor.sheet;
  const rolls = Object.entries(gameOf(actor)?.rollNames() ?? {}).map(([roll, name]) => ({
    roll,
    name: localizeText(name),
  }));
  const items =
    sheet instanceof SystemActorSheet ? sheet.usableItems().map(({ id, name }) => ({ item: id, name })) : [];
  return [...rolls, ...items].map((shortcut) => ({ actor: actor.uuid, ...shortcut }));
});

async function assign(shortcut: Shortcut, img: string | null | undefined, slot: number): Promise<void> {
  const command = `game.system.api.useShortcut(${JSON.stringify(shortcut)}, event?.shiftKey);`;
  const macro =
    game.macros.find((one) => one.command === command && one.isAuthor) ??
    (await create("Macro", { name: shortcut.name, type: "script", img, command }));
  await game.user.assignHotbarMacro(macro, slot);
}

/** Foundry needs its answer at once, so the macro is made afterwards. */
export function onHotbarDrop(_bar: unknown, data: Record<string, unknown>, slot: number): boolean {
  if (data.type === SHORTCUT) {
    const shortcut = { actor: normalize(data.actor), name: oneLine(data.name), roll: normalize(data.roll) };
    void notifyOnError(() => assign(shortcut, requireActor({ uuid: shortcut.actor, name: shortcut.name }).img, slot));
    return false;
  }
  const isInWorld = data.type === "Item" && !normalize(data.uuid).startsWith("Compendium.");
  const item: unknown = isInWorld ? foundry.utils.fromUuidSync(normalize(data.uuid)) : null;
  if (!(item instanceof Item) || !item.actor || !gameOf(item)) return true;
  const shortcut = { actor: item.actor.uuid, name: item.name, item: item.id ?? "" };
  void notifyOnError(() => assign(shortcut, item.img, slot));
  return false;
}

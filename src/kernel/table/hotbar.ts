import { create } from "../documents/writes.ts";
import { gameOf } from "../games.ts";
import { attempt } from "../language.ts";
import { requireActor, requireOwner } from "../outcomes/who.ts";
import { tidy } from "../rules/entry.ts";
import { refuse } from "../rules/refusal.ts";

export const SHORTCUT = "TerraMagiaShortcut";

interface Shortcut {
  actor: string;
  name: string;
  item?: string;
  roll?: string;
}

/** What a hotbar macro calls. */
export function useShortcut({ actor: uuid, name, ...shortcut }: Shortcut, skipDialog = false): Promise<void> {
  return attempt(() => {
    const actor = requireActor({ uuid, name });
    requireOwner(actor);
    if (shortcut.item && !actor.items.has(shortcut.item)) refuse("KERNEL.Refused.gone", { name });
    return gameOf(actor)?.useShortcut(actor, shortcut, skipDialog);
  });
}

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
    const shortcut = { actor: tidy(data.actor), name: tidy(data.name), roll: tidy(data.roll) };
    void attempt(() => assign(shortcut, requireActor({ uuid: shortcut.actor, name: shortcut.name }).img, slot));
    return false;
  }
  const isInWorld = data.type === "Item" && !tidy(data.uuid).startsWith("Compendium.");
  const item: unknown = isInWorld ? foundry.utils.fromUuidSync(tidy(data.uuid)) : null;
  if (!(item instanceof Item) || !item.actor || !gameOf(item)) return true;
  const shortcut = { actor: item.actor.uuid, name: item.name, item: item.id ?? "" };
  void attempt(() => assign(shortcut, item.img, slot));
  return false;
}

import { hasItemPiles } from "../compatibility/item-piles.ts";
import { itemModelOf, PhysicalModel } from "../data/index.ts";
import { refuse } from "../rules/index.ts";
import { SystemActorSheet } from "../sheets/index.ts";
import { notifyOnError } from "../utils/index.ts";

/** An item dropped on a token goes where it would if dropped on that token's sheet. Other modules hear of the drop too. */
export function onCanvasDrop(
  _canvas: unknown,
  data: { type: string; uuid: string; x: number; y: number },
  event?: DragEvent,
): void {
  if (data.type !== "Item") return;
  const actor = canvas.tokens?.placeables.findLast(
    (token) => token.visible && token.bounds.contains(data.x, data.y),
  )?.actor;
  const sheet: unknown = actor?.sheet;
  if (!(sheet instanceof SystemActorSheet)) return;
  void notifyOnError(async () => {
    const item: unknown = await foundry.utils.fromUuid(data.uuid);
    const model =
      (item instanceof Item ? itemModelOf(item) : undefined) ?? refuse("KERNEL.Refused.gone", { name: data.uuid });
    const isItemPiles = hasItemPiles() && model instanceof PhysicalModel;
    if (!isItemPiles && model.parent.parent?.uuid !== actor?.uuid) await sheet.receive(model, event?.shiftKey ?? false);
  });
}

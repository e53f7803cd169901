import { attempt } from "../language.ts";
import { itemModelOf } from "../models/item-model.ts";
import { refuse } from "../rules/refusal.ts";
import { SystemActorSheet } from "../sheets/actor-sheet.ts";

/** An item dropped on a token goes where it would if dropped on that token's sheet. */
export function onCanvasDrop(
  _canvas: unknown,
  data: { type: string; uuid: string; x: number; y: number },
  event?: DragEvent,
): boolean {
  if (data.type !== "Item") return true;
  const actor = canvas.tokens?.placeables.findLast(
    (token) => token.visible && token.bounds.contains(data.x, data.y),
  )?.actor;
  const sheet: unknown = actor?.sheet;
  if (!(sheet instanceof SystemActorSheet)) return true;
  void attempt(async () => {
    const item: unknown = await foundry.utils.fromUuid(data.uuid);
    const model =
      (item instanceof Item ? itemModelOf(item) : undefined) ?? refuse("KERNEL.Refused.gone", { name: data.uuid });
    if (model.parent.parent?.uuid !== actor?.uuid) await sheet.receive(model, event?.shiftKey ?? false);
  });
  return false;
}

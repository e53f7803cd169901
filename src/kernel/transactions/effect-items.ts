import { type ActorModel, completeItem, systemOfEffect } from "../data/index.ts";
import type { Effect } from "../engine/index.ts";
import { type Change, withValues } from "../rules/index.ts";
import type { DocumentChanges } from "./document-changes.ts";

/** An effect is stored as an item. The records of its bearer's state undo it. */
export function storeEffect(documents: DocumentChanges, { parent }: ActorModel, { path, to }: Change): void {
  const _id = path.slice("effects.".length);
  const uuid = `${parent.uuid}.Item.${_id}`;
  const effect = to as Effect | null;
  if (!effect) return documents.putWithoutUndo(uuid, null);
  const data = completeItem({ ...effect.item, _id, system: systemOfEffect(effect) });
  const stored = documents.get(uuid);
  documents.putWithoutUndo(uuid, stored ? withValues(stored, { img: data.img, system: data.system }) : data);
}

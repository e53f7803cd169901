import { games } from "../config/index.ts";
import { EffectModel } from "../data/index.ts";
import { ORIGINAL_NAME, recordOf, valueAt } from "../rules/index.ts";
import type { Patch } from "../utils/index.ts";

/** Tells Babele where this system keeps its texts, so that a translation needs no mapping of its own. */
export function mapForBabele(babele: { registerMapping(mapping: object): void }): void {
  const texts = ["description", ...games().flatMap(({ modulePaths }) => modulePaths?.texts ?? [])];
  babele.registerMapping({
    Item: recordOf(texts, (path) => `system.${path}`),
    Actor: { description: "system.biography" },
  });
}

const isTranslatedEffect = (item: Item): boolean =>
  (item.system as unknown) instanceof EffectModel && valueAt(item, ORIGINAL_NAME) !== undefined;

/** An effect is known by its name before translation, and one that a user renames becomes another effect. */
export function onItemRenaming(item: Item, changes: { name?: string }): void {
  if (changes.name && changes.name !== item.name && isTranslatedEffect(item))
    foundry.utils.setProperty(changes, ORIGINAL_NAME, changes.name);
}

/** A duplicate has a new name too. */
export function onItemDuplicating(item: Item): void {
  const patch: Patch = { [ORIGINAL_NAME]: item.name };
  if (item._stats.duplicateSource && isTranslatedEffect(item)) item.updateSource(patch);
}

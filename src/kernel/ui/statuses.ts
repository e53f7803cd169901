/** The statuses on a token's HUD. */
import { redrawLiveCards } from "../chat/index.ts";
import { activeGame, games } from "../config/index.ts";
import { EffectModel, itemModelOf, statusOfEffect } from "../data/index.ts";
import { offeredEffects, refreshIcons } from "../table/index.ts";
import { isRuled } from "../utils/index.ts";

/** Foundry's own statuses that its vision rules name, or that any table wants. */
const KEPT_STATUSES = ["blind", "invisible", "prone"];

/** A system loads before the modules do, so these are Foundry's own. */
const DROPPED_STATUSES = CONFIG.statusEffects.map(({ id }) => id).filter((id) => !KEPT_STATUSES.includes(id));

/** For each status that stands for an effect, the one whose place it took, if any. */
let replaced = new Map<string, CONFIG.StatusEffect | undefined>();

/** Every game's statuses exist, so that its actors keep their icons; a token's menu offers only this game's. */
export function registerStatuses(): void {
  const ours = games().flatMap((one) =>
    one.statuses.map((status) => ({ ...status, hud: one === activeGame() && status.hud !== false })),
  );
  const byId = new Map(ours.toSorted((a, b) => Number(a.hud) - Number(b.hud)).map((status) => [status.id, status]));
  const others = CONFIG.statusEffects.filter(({ id }) => !byId.has(id) && !DROPPED_STATUSES.includes(id));
  CONFIG.statusEffects = [...byId.values(), ...others];
}

/** Adds the effects in the sidebar and the compendiums. One named Prone takes the place of Foundry's. */
export function listEffectsAsStatuses(): void {
  // Modules add statuses at any time, so this starts from those that are there now.
  const statuses = new Map(CONFIG.statusEffects.map((status) => [status.id, status]));
  for (const [id, status] of replaced) {
    if (status) statuses.set(id, status);
    else statuses.delete(id);
  }
  const effects = offeredEffects().map((effect) => ({
    id: statusOfEffect(effect),
    name: effect.name,
    img: effect.img,
  }));
  replaced = new Map(effects.map(({ id }) => [id, statuses.get(id)]));
  CONFIG.statusEffects = [...[...statuses.values()].filter(({ id }) => !replaced.has(id)), ...effects];
}

/** Who may see each compendium is kept in one of Foundry's settings. */
export function onSettingWritten({ key }: Setting): void {
  if (key === "core.compendiumConfiguration") listEffectsAsStatuses();
}

/**
 * An item has been created, changed or deleted, and an effect can hang on any other. The last two arguments of each such
 * hook are its options and its user.
 */
export function onItemWritten(item: Item, ...rest: unknown[]): void {
  const isEffect = itemModelOf(item) instanceof EffectModel;
  if (!item.actor) return isEffect ? listEffectsAsStatuses() : undefined;
  if (isEffect) redrawLiveCards();
  if (rest.at(-1) === game.user.id && !isRuled(rest.at(-2) as object)) refreshIcons([item.actor]);
}

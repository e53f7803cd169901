/** The statuses on a token's HUD. */
import { redrawLiveCards } from "../chat/index.ts";
import { activeGame, games } from "../config/index.ts";
import { EffectModel, itemModelOf, statusOfEffect } from "../data/index.ts";
import { offeredEffects } from "../features/effects/index.ts";
import { refreshIcons } from "../transactions/index.ts";
import { isRuled } from "../utils/index.ts";

/** Foundry's own statuses that its vision rules name, or that any table wants. */
const KEPT_STATUSES = ["blind", "invisible", "prone"];

let fixed: CONFIG.StatusEffect[] = [];

/** Every game's statuses exist, so that its actors keep their icons; a token's menu offers only this game's. */
export function registerStatuses(): void {
  const kept = CONFIG.statusEffects.filter(({ id }) => KEPT_STATUSES.includes(id));
  const ours = games().flatMap((one) =>
    one.statuses.map((status) => ({ ...status, hud: one === activeGame() && status.hud !== false })),
  );
  const byId = new Map(ours.toSorted((a, b) => Number(a.hud) - Number(b.hud)).map((status) => [status.id, status]));
  CONFIG.statusEffects = fixed = [...byId.values(), ...kept];
}

/** Adds the effects in the sidebar and the compendiums. One named Prone takes the place of Foundry's. */
export function listEffectsAsStatuses(): void {
  const effects = offeredEffects().map((effect) => ({
    id: statusOfEffect(effect),
    name: effect.name,
    img: effect.img,
  }));
  CONFIG.statusEffects = [...fixed.filter(({ id }) => !effects.some((effect) => effect.id === id)), ...effects];
}

/** An effect has been created, changed or deleted. The last two arguments of each such hook are its options and its user. */
export function onEffectWritten(item: Item, ...rest: unknown[]): void {
  if (!(itemModelOf(item) instanceof EffectModel)) return;
  if (!item.actor) return listEffectsAsStatuses();
  redrawLiveCards();
  if (rest.at(-1) === game.user.id && !isRuled(rest.at(-2) as object)) refreshIcons([item.actor]);
}

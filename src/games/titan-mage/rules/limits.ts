/** How much a character may know and carry, with what their rules add. */
import { ruled } from "./book.ts";
import { type MagicLimits, magicLimits, skillLimit } from "./character.ts";
import type { Load } from "./equipment.ts";
import type { State } from "./state.ts";

export const carryingLimits = (state: State): Load => ({
  armor: ruled(state, "carriedArmor"),
  hands: ruled(state, "carriedHands"),
  potions: ruled(state, "carriedPotions"),
});

/** A limit of another magic system stays at 0. */
export function magicLimitsOf(state: State): MagicLimits {
  const { known, souls, activeRunes, favors } = magicLimits(state.magic, state.level, state.stats.focus.value);
  return {
    known: known && known + ruled(state, "extraSpells"),
    souls: souls && souls + ruled(state, "extraSouls"),
    activeRunes: activeRunes && activeRunes + ruled(state, "extraRunes"),
    favors: favors && favors + ruled(state, "extraFavors"),
  };
}

export const skillLimitOf = (state: State): number => skillLimit(state.level) + ruled(state, "extraSkills");

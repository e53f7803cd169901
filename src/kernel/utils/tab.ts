/** This browser tab's id. Foundry tells only users apart, and a user can have several tabs. */
export const TAB = foundry.utils.randomID();

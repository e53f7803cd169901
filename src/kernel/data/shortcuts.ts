/** The type of the drag data for something on a sheet that is not an item. */
export const SHORTCUT = "TerraMagiaShortcut";

/** The shortcut of an attack with no weapon, in a game that has one. */
export const UNARMED = "unarmed";

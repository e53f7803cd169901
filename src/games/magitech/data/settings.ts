import { worldSetting } from "../../../kernel/utils/index.ts";

/** The table's changes to the book's numbers. */
export const exceptions = worldSetting<Record<string, number>>("magitechExceptions", {});

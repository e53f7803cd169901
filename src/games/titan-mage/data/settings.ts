import { worldSetting } from "../../../kernel/utils/index.ts";

/** The table's changes to the book's numbers and switches. */
export const tableExceptions = worldSetting<Record<string, number>>("titanExceptions", {});

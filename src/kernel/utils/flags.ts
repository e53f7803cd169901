import { SYSTEM_ID } from "../id.ts";
import { valueAt } from "../rules/values.ts";

/** The path of one of the system's flags, for an update. */
export const flagPath = (key: string): string => `flags.${SYSTEM_ID}.${key}`;

export const flagOf = (document: object | null | undefined, key: string): unknown => valueAt(document, flagPath(key));

import { valueAt } from "../rules/index.ts";
import { SYSTEM_ID } from "./paths.ts";

/** The path of one of the system's flags, for an update. */
export const flagPath = (key: string): string => `flags.${SYSTEM_ID}.${key}`;

export const flagOf = (document: object | null | undefined, key: string): unknown => valueAt(document, flagPath(key));

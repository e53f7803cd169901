import { onFirstUse } from "../../utils/index.ts";

export * from "./dice.ts";
export * from "./fill.ts";
export * from "./identify.ts";
export * from "./macro-inputs.ts";
export * from "./tables.ts";

export const { askToFill } = onFirstUse(() => import("./fill-dialog.ts"));
export const { askToDisguise } = onFirstUse(() => import("./disguise-dialog.ts"));

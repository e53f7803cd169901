export * from "./actor-sheet.ts";
export * from "./encounter-sheet.ts";
export * from "./item-actions.ts";
export * from "./item-rows.ts";
export * from "./item-sheet.ts";
export * from "./place-sheet.ts";
export * from "./uses.ts";
export * from "./views.ts";

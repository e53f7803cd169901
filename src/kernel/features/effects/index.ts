export * from "./companions.ts";
export * from "./dialogs.ts";
export * from "./ending.ts";
export * from "./giving.ts";
export * from "./recharging.ts";
export * from "./statuses.ts";
export * from "./summons.ts";
export * from "./ticking.ts";

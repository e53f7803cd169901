export * from "./loot.ts";
export * from "./piles.ts";
export * from "./shops.ts";
export * from "./stash.ts";
export * from "./tools.ts";
export * from "./trade.ts";

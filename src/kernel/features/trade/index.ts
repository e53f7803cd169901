export * from "./counts.ts";
export * from "./shops.ts";
export * from "./stacks.ts";
export * from "./stash.ts";
export * from "./tools.ts";
export * from "./trade.ts";

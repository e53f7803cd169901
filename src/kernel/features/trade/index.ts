export * from "./counts.ts";
export * from "./dialogs.ts";
export * from "./goods-fields.ts";
export * from "./place-dialogs.ts";
export * from "./shops.ts";
export * from "./stacks.ts";
export * from "./stash.ts";
export * from "./trade.ts";

export * from "./counts.ts";
export * from "./dialogs.ts";
export * from "./stacks.ts";
export * from "./trade.ts";

export * from "./dice.ts";
export * from "./tables.ts";

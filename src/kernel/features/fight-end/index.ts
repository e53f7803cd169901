export * from "./beaten.ts";
export * from "./card.ts";
export * from "./ending.ts";
export * from "./offers.ts";

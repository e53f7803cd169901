export * from "./preview.ts";
export * from "./targets.ts";

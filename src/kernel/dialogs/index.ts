export * from "./aiming.ts";
export * from "./distances.ts";
export * from "./exceptions.ts";
export * from "./preview.ts";
export * from "./targets.ts";

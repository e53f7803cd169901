export * from "./lasting.ts";
export * from "./regions.ts";

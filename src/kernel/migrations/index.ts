export * from "./migrate.ts";
export * from "./runner.ts";

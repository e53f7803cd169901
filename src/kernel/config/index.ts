export * from "./bar.ts";
export * from "./checks.ts";
export * from "./fight-end.ts";
export * from "./foes.ts";
export * from "./forecast.ts";
export * from "./games.ts";
export * from "./imports.ts";
export * from "./self-checks.ts";

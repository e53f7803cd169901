export * from "./extra-combatants.ts";
export * from "./initiative.ts";
export * from "./missed-turns.ts";
export * from "./movement.ts";
export * from "./tie-breakers.ts";
export * from "./time.ts";
export * from "./turn-events.ts";

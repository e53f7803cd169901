export * from "./actor.ts";
export * from "./combat.ts";
export * from "./combatant.ts";
export * from "./item.ts";
export * from "./message.ts";
export * from "./token-looks.ts";

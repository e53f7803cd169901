import { onFirstUse } from "../utils/index.ts";

export * from "./areas/lasting.ts";
export * from "./areas/regions.ts";
export * from "./effects/companions.ts";
export * from "./effects/dismissing.ts";
export * from "./effects/ending.ts";
export * from "./effects/giving.ts";
export * from "./effects/recharging.ts";
export * from "./effects/statuses.ts";
export * from "./effects/summons.ts";
export * from "./effects/ticking.ts";
export * from "./game-rules.ts";
export * from "./plain-updates.ts";
export * from "./pools.ts";
export * from "./turns/extra-combatants.ts";
export * from "./turns/initiative.ts";
export * from "./turns/missed-turns.ts";
export * from "./turns/movement.ts";
export * from "./turns/tie-breakers.ts";
export * from "./turns/time.ts";
export * from "./turns/turn-events.ts";

export const { askToGiveEffect, receiveEffect } = onFirstUse(() => import("./effects/dialogs.ts"));

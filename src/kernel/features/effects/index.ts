import { onFirstUse } from "../../utils/index.ts";

export * from "./companions.ts";
export * from "./ending.ts";
export * from "./giving.ts";
export * from "./recharging.ts";
export * from "./statuses.ts";
export * from "./summons.ts";
export * from "./ticking.ts";

export const { askToGiveEffect, receiveEffect } = onFirstUse(() => import("./dialogs.ts"));

import { onFirstUse } from "../../utils/index.ts";

export * from "./awards.ts";
export * from "./effect-link.ts";
export * from "./forecast.ts";
export * from "./party.ts";
export * from "./roll-or-request.ts";

export const { openParty } = onFirstUse(() => import("./party-window.ts"));
export * from "./traps.ts";

import { onFirstUse } from "../utils/index.ts";

export { unlockedPack } from "./locks.ts";
export * from "./migrate.ts";
export { heldEffectOf } from "./effects.ts";

export const { migrateWorld } = onFirstUse(() => import("./runner.ts"));

import { onFirstUse } from "../utils/index.ts";

export * from "./migrate.ts";

export const { migrateWorld } = onFirstUse(() => import("./runner.ts"));

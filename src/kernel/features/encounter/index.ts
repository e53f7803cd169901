import { onFirstUse } from "../../utils/index.ts";

export * from "./actions.ts";

export const { newEncounter } = onFirstUse(() => import("./editing.ts"));

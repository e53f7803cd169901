import { onFirstUse } from "../../utils/index.ts";

export * from "./levels.ts";
export * from "./making.ts";

export const { askForFoe } = onFirstUse(() => import("./dialog.ts"));

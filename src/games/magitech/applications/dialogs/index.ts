/** The dialogs that load on first use. */
import { onFirstUse } from "../../../../kernel/utils/index.ts";

export const { askToAwardXp, askToSpendXp } = onFirstUse(() => import("./experience.ts"));
export const { askToRoll, askToSpringTrap } = onFirstUse(() => import("./roll.ts"));

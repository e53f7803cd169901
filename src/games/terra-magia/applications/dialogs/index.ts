/** The dialogs that load on first use. */
import { onFirstUse } from "../../../../kernel/utils/index.ts";

export const { askToUse, askToSpringTrap } = onFirstUse(() => import("./attack.ts"));
export const { askToAfflict, askToFace, askToRevive, askToShakeOff, askToSwap, askToTreat } = onFirstUse(
  () => import("./care.ts"),
);
export const { askForBlueprint, askToBuyMaterials, askToCraft, askToFit, askToSalvage } = onFirstUse(
  () => import("./crafting.ts"),
);
export const { askToAward, askToPassTime, askToRest, askToSpendTokens } = onFirstUse(() => import("./rest.ts"));
export const { askToAid, askToSetLife } = onFirstUse(() => import("./life.ts"));

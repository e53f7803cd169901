/** The dialogs that load on first use. */
import { onFirstUse } from "../../../../kernel/utils/index.ts";

export const { askForMagic, askToBrew, askToCast, askToChannel, askToLearnFormula, askToPrepare } = onFirstUse(
  () => import("./magic.ts"),
);
export const { askForAspect, askForSource, askToEnd } = onFirstUse(() => import("./scene.ts"));
export const { askForSkills } = onFirstUse(() => import("./skills.ts"));
export const { askToCompel, askToDeclare, askToPass, askToTakeHit, askToTreat } = onFirstUse(
  () => import("./story.ts"),
);

/** The dialogs that load on first use. */
import { onFirstUse } from "../../../../kernel/utils/index.ts";

export const { askToLearnSpell, askToLevelUp } = onFirstUse(() => import("./growth.ts"));
export const { askForCoins, askForMonths, askToLearnSkill, askToRestParty } = onFirstUse(() => import("./town.ts"));
export const { askForCondition, askToAttack, askToUse, askToSpringTrap } = onFirstUse(() => import("./use.ts"));

/** The buttons on a character's or a foe's sheet. */
import { keyOf, ownerActions } from "../../../../kernel/applications/index.ts";
import { isOneOf } from "../../../../kernel/rules/index.ts";
import type { SystemActorSheet } from "../../../../kernel/sheets/index.ts";
import { recover, respite } from "../../actions/downtime.ts";
import { condition } from "../../actions/health.ts";
import { markAction } from "../../actions/turns.ts";
import type { TitanActorModel } from "../../data/actor/creature.ts";
import { CONDITIONS } from "../../rules/state.ts";
import { ACTIONS } from "../../rules/turn.ts";
import {
  askForCoins,
  askForCondition,
  askForMonths,
  askToLearnSkill,
  askToLearnSpell,
  askToLevelUp,
} from "../dialogs/index.ts";

export const TITAN_ACTIONS = ownerActions<SystemActorSheet<TitanActorModel>>({
  spend(_event, target) {
    const kind = keyOf(target);
    return isOneOf(ACTIONS, kind) && markAction(this.model, kind, true);
  },
  regain(_event, target) {
    const kind = keyOf(target);
    return isOneOf(ACTIONS, kind) && markAction(this.model, kind, false);
  },

  condition() {
    return askForCondition(this.model);
  },
  endCondition(_event, target) {
    const key = keyOf(target);
    return isOneOf(CONDITIONS, key) && condition(this.model, key, 0);
  },

  respite() {
    return respite([this.model], { clock: false });
  },
  recover() {
    return recover([this.model], { clock: false });
  },

  levelUp() {
    return askToLevelUp(this.model);
  },
  learnSpell() {
    return askToLearnSpell(this.model);
  },
  learnSkill() {
    return askToLearnSkill(this.model);
  },
  months() {
    return askForMonths(this.model);
  },
  coins() {
    return askForCoins(this.model);
  },
});

/** The buttons on a character's or an NPC's sheet. */

import { keyOf, ownerActions, type Tool } from "../../../../kernel/applications/index.ts";
import { knownActors } from "../../../../kernel/canvas/index.ts";
import { isOneOf } from "../../../../kernel/rules/index.ts";
import { itemAt, type SystemActorSheet } from "../../../../kernel/sheets/index.ts";
import { localize } from "../../../../kernel/utils/index.ts";
import { callForDeathCheck } from "../../actions/dying.ts";
import { finishProject } from "../../actions/projects.ts";
import { regainAction, spendAction, stopSustaining } from "../../actions/turns.ts";
import { CreatureModel } from "../../data/actor/creature.ts";
import { CraftableModel } from "../../data/item/base.ts";
import { ProjectModel } from "../../data/item/crafting.ts";
import { ModModel } from "../../data/item/equipment.ts";
import { InjuryModel } from "../../data/item/traits.ts";
import { timeToRevive } from "../../rules/revival.ts";
import { ACTIONS } from "../../rules/turn.ts";
import { dyingTools } from "../dialogs/dying.ts";
import { askToLevel } from "../dialogs/growth.ts";
import {
  askForBlueprint,
  askToAfflict,
  askToAid,
  askToBuyMaterials,
  askToFit,
  askToRest,
  askToRevive,
  askToSalvage,
  askToSetLife,
  askToSpendTokens,
  askToSwap,
  askToTreat,
} from "../dialogs/index.ts";

/** The buttons on the dying track. */
export function lifeTools(creature: CreatureModel): Tool[] {
  const tools = dyingTools(creature, !game.user.isGM);
  if (creature.life.state === "dying" && game.user.isGM)
    tools.push({ label: localize("TM.Dying.call"), icon: "bullhorn", use: () => callForDeathCheck(creature) });
  if (creature.isFallen && timeToRevive(creature.state()) >= 0)
    tools.push({ label: localize("TM.Revive.confirm"), icon: "ankh", use: () => askToRevive(creature) });
  return tools;
}

const treatableInjuries = (): InjuryModel[] =>
  knownActors(CreatureModel)
    .filter(({ parent, isFallen }) => !isFallen && (parent.hasPlayerOwner || parent.isOwner))
    .flatMap((patient) => patient.itemsOf(InjuryModel));

export const CREATURE_ACTIONS = ownerActions<SystemActorSheet<CreatureModel>>({
  useTool(event, target) {
    return lifeTools(this.model)[Number(keyOf(target))]?.use(event.shiftKey);
  },
  spend(_event, target) {
    const kind = keyOf(target);
    return isOneOf(ACTIONS, kind) && spendAction(this.model, kind);
  },
  regain(_event, target) {
    const kind = keyOf(target);
    return isOneOf(ACTIONS, kind) && regainAction(this.model, kind);
  },
  rest(event) {
    return askToRest(this.model, event.shiftKey);
  },
  levelUp() {
    return askToLevel(this.model);
  },
  spendTokens() {
    return askToSpendTokens(this.model);
  },
  aid(event) {
    return askToAid(this.model, event.shiftKey);
  },
  afflict() {
    return askToAfflict(this.model);
  },
  setLife() {
    return askToSetLife(this.model);
  },
  stopSustaining(_event, target) {
    return stopSustaining(this.model, keyOf(target));
  },
  treat(_event, target) {
    return askToTreat(
      this.model,
      keyOf(target) ? itemAt(this.actor, target, InjuryModel) : undefined,
      treatableInjuries(),
    );
  },
  swap(_event, target) {
    return askToSwap(itemAt(this.actor, target, InjuryModel));
  },
  salvage(_event, target) {
    return askToSalvage(itemAt(this.actor, target, CraftableModel));
  },
  fit(_event, target) {
    return askToFit(itemAt(this.actor, target, ModModel));
  },
  blueprint() {
    return askForBlueprint(this.model);
  },
  materials() {
    return askToBuyMaterials(this.model);
  },
  finish(_event, target) {
    return finishProject(itemAt(this.actor, target, ProjectModel));
  },
});

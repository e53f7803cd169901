/** The buttons on a character's or an NPC's sheet. */
import { confirmThen, keyOf, ownerActions } from "../../../../kernel/applications/index.ts";
import { i18nText } from "../../../../kernel/rules/index.ts";
import { itemAt, type SystemActorSheet } from "../../../../kernel/sheets/index.ts";
import { concede } from "../../actions/fate-points.ts";
import { giveUpInvoke } from "../../actions/invokes.ts";
import { lastNight } from "../../actions/magic.ts";
import type { TerrinActorModel } from "../../data/actor/character.ts";
import { FormulaModel } from "../../data/item.ts";
import { concessionPoints } from "../../rules/harm.ts";
import {
  askForMagic,
  askToChannel,
  askToCompel,
  askToDeclare,
  askToLearnFormula,
  askToPass,
  askToTakeHit,
  askToTreat,
} from "../dialogs/index.ts";
import { openScene } from "./scene-sheet.ts";

export const TERRIN_ACTIONS = ownerActions<SystemActorSheet<TerrinActorModel>>({
  scene: openScene,
  hit() {
    return askToTakeHit(this.model);
  },
  treat() {
    return askToTreat(this.model);
  },
  compel() {
    return askToCompel(this.model);
  },
  declare() {
    return askToDeclare(this.model);
  },
  concede(event) {
    const warning = i18nText("TE.Sheet.concedeWarning", { points: concessionPoints(this.model) });
    return confirmThen(i18nText("TE.Sheet.concede"), warning, () => concede(this.model), event.shiftKey);
  },
  pass(_event, target) {
    return askToPass(this.model, keyOf(target));
  },
  discard(_event, target) {
    return giveUpInvoke(this.model, keyOf(target));
  },
  takeMagic() {
    return askForMagic(this.model);
  },
  channel() {
    return askToChannel(this.model);
  },
  learnFormula() {
    return askToLearnFormula(this.model);
  },
  lastNight(_event, target) {
    return lastNight(itemAt(this.actor, target, FormulaModel));
  },
});

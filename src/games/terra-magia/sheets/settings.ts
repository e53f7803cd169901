import { activeGame } from "../../../kernel/games.ts";
import { refreshLiveWindows } from "../../../kernel/sheets/redraw.ts";
import { registerPrompt } from "../../../kernel/sheets/window.ts";
import { attackBase, mpFormula, recovery, tableSkills, vpFormula } from "../models/settings.ts";
import { askForRules, askForSkills } from "./settings-dialogs.ts";

/** Maximums and skills are prepared from the settings. */
function prepareAgain(): void {
  const unlinked = game.scenes.contents
    .flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink))
    .map(({ actor }) => actor);
  for (const actor of [...game.actors, ...unlinked]) actor?.reset();
  refreshLiveWindows();
}

export function registerSettings(): void {
  for (const setting of [vpFormula, mpFormula, tableSkills]) setting.register({ onChange: prepareAgain });
  attackBase.register();
  recovery.register();
  if (activeGame().id !== "terraMagia") return;
  for (const [key, icon, open] of [
    ["rules", "sliders", askForRules],
    ["skills", "list", askForSkills],
  ] as const) {
    registerPrompt(key, { name: `TM.Setting.${key}`, hint: `TM.Setting.${key}About`, icon }, open);
  }
}

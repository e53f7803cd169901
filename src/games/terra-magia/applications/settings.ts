import { refreshLiveWindows, registerSettingsDialog } from "../../../kernel/applications/api/index.ts";
import { activeGame } from "../../../kernel/config/index.ts";
import { attackBase, facing, mpFormula, recovery, tableSkills, vpFormula } from "../data/settings.ts";
import { askForRules, askForSkills } from "./dialogs/settings.ts";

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
  facing.register({
    config: activeGame().id === "terraMagia",
    name: "TM.Setting.facing",
    hint: "TM.Setting.facingHint",
  });
  recovery.register();
  if (activeGame().id !== "terraMagia") return;
  for (const [key, icon, open] of [
    ["rules", "sliders", askForRules],
    ["skills", "list", askForSkills],
  ] as const) {
    registerSettingsDialog(key, { name: `TM.Setting.${key}`, hint: `TM.Setting.${key}About`, icon }, open);
  }
}

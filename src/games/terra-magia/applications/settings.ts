import { refreshLiveWindows, registerSettingsDialog } from "../../../kernel/applications/index.ts";
import { activeGame } from "../../../kernel/config/index.ts";
import { attackBase, exceptions, facing, growth, POOL_FORMULAS, recovery, tableSkills } from "../data/settings.ts";
import { STARTER_FORMULAS } from "../rules/growth.ts";

/** Maximums and skills are prepared from the settings. */
function prepareAgain(): void {
  const unlinked = game.scenes.contents
    .flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink))
    .map(({ actor }) => actor);
  for (const actor of [...game.actors, ...unlinked]) actor?.reset();
  refreshLiveWindows();
}

export function registerSettings(): void {
  for (const setting of [...Object.values(POOL_FORMULAS), tableSkills]) setting.register({ onChange: prepareAgain });
  attackBase.register();
  exceptions.register({ onChange: refreshLiveWindows });
  growth.register({ onChange: refreshLiveWindows });
  facing.register({
    config: activeGame().id === "terraMagia",
    name: "TM.Setting.facing",
    hint: "TM.Setting.facingHint",
  });
  recovery.register();
  if (activeGame().id !== "terraMagia") return;
  for (const [key, icon, open] of [
    ["rules", "sliders", openRules],
    ["skills", "list", async () => (await import("./dialogs/settings.ts")).askForSkills()],
  ] as const) {
    registerSettingsDialog(key, { name: `TM.Setting.${key}`, hint: `TM.Setting.${key}About`, icon }, open);
  }
}

export const openRules = async (): Promise<void> => (await import("./dialogs/settings.ts")).askForRules();

/** A world of an earlier release keeps its numbers, so the starter formulas are stored and are not the settings' defaults. */
export const setUpWorld = (): Promise<unknown> =>
  Promise.all(
    (["vp", "mp"] as const).map((pool) => POOL_FORMULAS[pool].set(POOL_FORMULAS[pool].get() || STARTER_FORMULAS[pool])),
  );

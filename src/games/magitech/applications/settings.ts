/** The table's own rules, in Foundry's settings. */
import { askThen, refreshLiveWindows, registerSettingsDialog } from "../../../kernel/applications/index.ts";
import { activeGame } from "../../../kernel/config/index.ts";
import { askExceptions } from "../../../kernel/dialogs/index.ts";
import { i18nText } from "../../../kernel/rules/index.ts";
import { requireGM } from "../../../kernel/utils/index.ts";
import { RULE_WORDS } from "../data/rule-words.ts";
import { exceptions } from "../data/settings.ts";

function askForRules(): Promise<void> {
  requireGM(game.user);
  return askThen(
    { confirm: i18nText("KERNEL.save"), width: 600, title: i18nText("MC.Setting.rules"), icon: "sliders" },
    (form) => {
      const changed = askExceptions(form, RULE_WORDS, exceptions.get());
      return () => exceptions.set(changed);
    },
  );
}

export function registerSettings(): void {
  exceptions.register({ onChange: refreshLiveWindows });
  if (activeGame().id !== "magitech") return;
  const menu = { name: "MC.Setting.rules", hint: "MC.Setting.rulesAbout", icon: "sliders" };
  registerSettingsDialog("magitechRules", menu, askForRules);
}

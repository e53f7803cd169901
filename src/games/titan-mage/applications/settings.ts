import { askThen, refreshLiveWindows, registerSettingsDialog } from "../../../kernel/applications/index.ts";
import { activeGame } from "../../../kernel/config/index.ts";
import { askExceptions } from "../../../kernel/dialogs/index.ts";
import { i18nText } from "../../../kernel/rules/index.ts";
import { requireGM } from "../../../kernel/utils/index.ts";
import { RULE_WORDS } from "../data/item/rule-words.ts";
import { tableExceptions } from "../data/settings.ts";

function askForRules(): Promise<void> {
  requireGM(game.user);
  return askThen(
    { title: i18nText("TI.Setting.rules"), icon: "sliders", confirm: i18nText("KERNEL.save"), width: 600 },
    (form) => {
      const changed = askExceptions(form, RULE_WORDS, tableExceptions.get());
      return () => tableExceptions.set(changed);
    },
  );
}

export function registerSettings(): void {
  tableExceptions.register({ onChange: refreshLiveWindows });
  if (activeGame().id === "titanMage")
    registerSettingsDialog(
      "titanRules",
      { name: "TI.Setting.rules", hint: "TI.Setting.rulesAbout", icon: "sliders" },
      askForRules,
    );
}

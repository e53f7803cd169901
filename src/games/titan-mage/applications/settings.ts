import { askThen, refreshLiveWindows, registerSettingsDialog } from "../../../kernel/applications/index.ts";
import { activeGame } from "../../../kernel/config/index.ts";
import type { RuleWords } from "../../../kernel/data/index.ts";
import { askExceptions } from "../../../kernel/dialogs/index.ts";
import { i18nText } from "../../../kernel/rules/index.ts";
import { requireGM } from "../../../kernel/utils/index.ts";
import { RULE_WORDS } from "../data/item/rule-words.ts";
import { tableExceptions } from "../data/settings.ts";
import { BOOK, EXCEPTIONS } from "../rules/book.ts";

/** The numbers come before the switches, so that they share lines. */
const IN_ORDER = Object.entries(EXCEPTIONS).toSorted(([, a], [, b]) => Number(a.isSwitch) - Number(b.isSwitch));
const WORDS: RuleWords = { ...RULE_WORDS, book: { ...BOOK, exceptions: Object.fromEntries(IN_ORDER) } };

function askForRules(): Promise<void> {
  requireGM(game.user);
  return askThen(
    { title: i18nText("TI.Setting.rules"), icon: "sliders", confirm: i18nText("KERNEL.save"), width: 600 },
    (form) => {
      const changed = askExceptions(form, WORDS, tableExceptions.get());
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

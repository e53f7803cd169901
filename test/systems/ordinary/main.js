import { Boast, Hero } from "./models.js";
import { HeroSheet } from "./sheet.js";

class CheeringLog extends foundry.applications.sidebar.tabs.ChatLog {
  static DEFAULT_OPTIONS = { actions: { cheer: () => ui.notifications.info("Hurrah") } };
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.ChatMessage.dataModels.boast = Boast;
  CONFIG.ui.chat = CheeringLog;
  foundry.documents.collections.Actors.registerSheet("ordinary", HeroSheet, { makeDefault: true });
});

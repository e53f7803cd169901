/** The settings and hooks of the action bar, of rows that settle, and of cards that are drawn as one turn. */
import { redrawLiveCards, redrawTurnHead } from "../chat/index.ts";
import { registerBar, startBar } from "../features/action-bar/index.ts";
import { settleWhatIsDue } from "../table/index.ts";
import { hooks, notifyOnError, settlesRows } from "../utils/index.ts";

export function registerPlay(): void {
  settlesRows.register({ config: true, name: "KERNEL.Setting.settle", hint: "KERNEL.Setting.settleHint" });
  registerBar();
  hooks().on("ready", () => notifyOnError(startBar));
  const mayEndAWait = ["updateChatMessage", "deleteChatMessage", "updateActor", "deleteToken", "updateWorldTime"];
  for (const name of mayEndAWait) hooks().on(name, settleWhatIsDue);
  for (const name of ["createChatMessage", "updateChatMessage"]) hooks().on(name, redrawTurnHead);
  hooks().on("deleteChatMessage", redrawLiveCards);
}

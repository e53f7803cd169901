import { runClick } from "../applications/index.ts";
import { cardOf, ChatCard, checkedPress, press } from "../chat/index.ts";
import { cardModelOf, requireCard } from "../data/index.ts";
import { focusBar, toggleBar } from "../features/action-bar/index.ts";
import { passes, refuse } from "../rules/index.ts";
import { SYSTEM_ID } from "../utils/index.ts";

const newestCard = (isWanted: (message: ChatMessage) => unknown): ChatMessage =>
  game.messages.contents.findLast(
    (message) => message.visible && cardModelOf(message)?.undone === false && isWanted(message),
  ) ?? refuse("KERNEL.Refused.noCard");

const mayPress = (message: ChatMessage, button: string): boolean =>
  passes(() => checkedPress(cardOf(ChatCard, message), button, "all", game.user));

const applyNewest = (): Promise<unknown> =>
  press(
    newestCard((message) => mayPress(message, "apply")),
    "apply",
    "all",
  );

/** It takes back what was applied first, and pressed again, the action itself. */
function undoNewest(): Promise<unknown> {
  const card = newestCard((message) =>
    requireCard(message).records.some(({ changes, isCleanUp }) => changes.length && !isCleanUp),
  );
  return press(card, "undo", mayPress(card, "undo") ? "all" : "", false);
}

export function registerKeybindings(): void {
  const bindings = [
    { name: "apply", key: "KeyY", modifiers: [], use: applyNewest },
    { name: "undo", key: "KeyY", modifiers: ["Shift"], use: undoNewest },
    { name: "bar", key: "KeyB", modifiers: [], use: focusBar },
    { name: "hideBar", key: "KeyB", modifiers: ["Shift"], use: toggleBar },
  ];
  for (const { name, key, modifiers, use } of bindings) {
    const config: object = {
      name: `KERNEL.Key.${name}`,
      editable: [{ key, modifiers }],
      onDown: () => (void runClick(`key.${name}`, use), true),
    };
    game.keybindings.register(SYSTEM_ID, name, config as never);
  }
}

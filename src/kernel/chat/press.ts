import { actOn } from "../applications/index.ts";
import { normalize, passes, refuse } from "../rules/index.ts";
import { action, defineAction, isOver } from "../transactions/index.ts";
import { audienceOf, isReadBy, requireWriter } from "../utils/index.ts";
import type { Button, Press } from "./button.ts";
import { cardOf, ChatCard, isAimedAt } from "./card.ts";
import { undoButton } from "./undo-button.ts";

const sharedButtons: Record<string, Button<unknown>> = { undo: undoButton };

/** Adds buttons that any card can have. */
export const addSharedButtons = (buttons: Record<string, Button<unknown>>): void =>
  void Object.assign(sharedButtons, buttons);

/** The button and its press, or a refusal that says why this user cannot press it now. */
export function checkedPress(card: ChatCard, name: string, key: string, user: User): [Button<unknown>, Press<unknown>] {
  const { message } = card;
  const buttons = new Map(Object.entries<Button<unknown>>({ ...card.kind.buttons, ...sharedButtons }));
  const button =
    buttons.get(name) ??
    refuse("KERNEL.Refused.option", { text: normalize(name), names: [...buttons.keys()].join(", ") });
  const isOpenToThem =
    user.isGM || isReadBy(user, audienceOf(message)) || (button.isForTargets && isAimedAt(user, message));
  if (!isOpenToThem) refuse("KERNEL.Refused.hiddenCard");
  if (card.undone) refuse("KERNEL.Refused.undone");
  if (!button.lasts && isOver(message)) refuse("KERNEL.Refused.over");
  const press = card.pressedBy(user, key);
  button.check(press);
  return [button, press];
}

const runButton = defineAction(
  "button",
  async (transaction, message: ChatMessage, name: string, key: string, answer: unknown) => {
    const card = cardOf(ChatCard, message);
    const [button, press] = checkedPress(card, name, key, transaction.user);
    const amendment = transaction.amend(message);
    amendment.data = (await button.run?.(transaction, press, answer)) ?? amendment.data;
    if (card.afterPress && !amendment.undone) amendment.data = await card.afterPress(transaction, amendment.data);
    return button.posts?.(press);
  },
);

async function pressButton(
  card: ChatMessage,
  name: string,
  key = "",
  skipDialog = true,
): Promise<ChatMessage | undefined> {
  const [button, pressed] = checkedPress(cardOf(ChatCard, card), name, key, game.user);
  if (button.run) requireWriter(card.isAuthor);
  const answer = await button.ask?.(pressed, skipDialog);
  if (answer === null || !button.run) return undefined;
  const posted = await actOn(
    answer,
    (given) => runButton(card, name, key, given),
    () => game.messages.has(card.id ?? "") && passes(() => checkedPress(cardOf(ChatCard, card), name, key, game.user)),
  );
  if (posted === null) return undefined;
  await button.after?.(pressed);
  return posted;
}

export const press = action("press", pressButton);
export const undo = action("undo", (card: ChatMessage) => pressButton(card, "undo"));

import { update } from "../documents/writes.ts";
import { action } from "../hooks.ts";
import { cardModelOf } from "../models/card-model.ts";
import { refuse } from "../rules/refusal.ts";
import { audienceOf, isReadBy } from "./audience.ts";
import { type Button, cardKindOf, type Press } from "./card-kind.ts";
import { cardOf, type Report, saveCard } from "./cards.ts";
import { request, requireWriter } from "./requests.ts";
import { mayReverse, reversalOf } from "./reversal.ts";
import { write } from "./write.ts";

const undoButton: Button<never> = {
  check(press) {
    if (!press.effects.entries.length) refuse("KERNEL.Refused.nothingToUndo");
    if (!mayReverse(press.user, press.effects.entries)) refuse("KERNEL.Refused.undoNotYours");
    cardKindOf(press.message)?.checkUndo?.(press);
  },
  async run({ message, effects, user }) {
    await write(reversalOf(effects.entries, user), () => update(message, { "system.undone": true }));
    const source = game.messages.get(cardOf<Partial<Report>>(message).data.source ?? "");
    const kind = source && cardKindOf(source);
    if (!kind?.reopen || !source) return;
    const card = cardOf<never>(source);
    await saveCard<object>(card, { data: kind.reopen(card.data, message.id ?? "") });
  },
};

/** The button and its press, or a refusal that says why this user cannot press it now. */
export function checkedPress(
  message: ChatMessage,
  name: string,
  key: string,
  user: User,
): [Button<never>, Press<never>] {
  const button =
    (name === "undo" ? undoButton : cardKindOf(message)?.buttons[name]) ?? refuse("KERNEL.Refused.notACard");
  const press = { ...cardOf<never>(message), user, key };
  if (!user.isGM && !isReadBy(user, audienceOf(message))) refuse("KERNEL.Refused.hiddenCard");
  if (press.undone) refuse("KERNEL.Refused.undone");
  button.check(press);
  return [button, press];
}

const runButton = request(
  "button",
  async (asked: { card: string; name: string; key: string; answer: unknown }, user) => {
    const message = game.messages.get(asked.card) ?? refuse("KERNEL.Refused.notACard");
    const [button, press] = checkedPress(message, asked.name, asked.key, user);
    const result = await button.run?.(press, asked.answer);
    return result instanceof ChatMessage ? result : message;
  },
);

async function pressButton(
  message: unknown,
  name: string,
  key = "",
  skipDialog = true,
): Promise<ChatMessage | undefined> {
  const card = cardModelOf(message)?.parent ?? refuse("KERNEL.Refused.notACard");
  const [button, pressed] = checkedPress(card, name, key, game.user);
  if (button.run) requireWriter(card.isAuthor);
  const answer = await button.ask?.(pressed, skipDialog);
  if (answer === null || !button.run) return undefined;
  return runButton({ card: card.id ?? "", name, key, answer }, card.isAuthor);
}

export const press = action("press", pressButton);

export const undo = action("undo", (card: unknown) => pressButton(card, "undo"));

import { updateAll } from "../documents/writes.ts";
import { action } from "../hooks.ts";
import { cardModelOf, type Effects } from "../models/card-model.ts";
import { tidy } from "../rules/entry.ts";
import { refuse } from "../rules/refusal.ts";
import { isOneOf, sum } from "../rules/values.ts";
import { now } from "../table/clock.ts";
import { audienceOf, isReadBy } from "./audience.ts";
import { type Button, type Card, cardKindOf, type Press } from "./card-kind.ts";
import { cardOf, type Report } from "./cards.ts";
import { request, requireWriter } from "./requests.ts";
import { mayReverse, reversalOf } from "./reversal.ts";
import { actorAt, owns } from "./who.ts";
import { write } from "./write.ts";

const undoButton: Button<never> = {
  check(press) {
    if (!press.effects.entries.length) refuse("KERNEL.Refused.nothingToUndo");
    if (!mayReverse(press.user, press.effects.entries)) refuse("KERNEL.Refused.undoNotYours");
    if (!press.user.isGM && press.message.author?.id !== press.user.id) refuse("KERNEL.Refused.undoNotAuthor");
    if (!press.user.isGM && isFateful(press)) refuse("KERNEL.Refused.undoFateful");
    cardKindOf(press.message)?.checkUndo?.(press);
  },
  run({ message, effects, user }) {
    requireNothingDue(effects);
    const source = game.messages.get(cardOf<Partial<Report>>(message).data.source ?? "");
    const reopened = source && cardKindOf(source)?.reopen?.(cardOf<never>(source).data, message.id ?? "");
    if (reopened) requireWriter(source.isAuthor || game.user.isGM);
    const patches = [
      { _id: message.id, "system.undone": true },
      ...(reopened ? [{ _id: source.id, "system.card.data": reopened }] : []),
    ];
    return write(reversalOf(effects.entries, user), () => updateAll("ChatMessage", patches));
  },
};

/** Undoing a death check or a wound's die would be a free reroll. */
const isFateful = ({ message, effects }: Card<never>): boolean =>
  message.rolls.length > 0 &&
  (isOneOf(["report"], message.type) ||
    effects.entries.some((entry) => entry.kind === "state" && entry.changes.some(({ path }) => path === "life")));

function requireNothingDue({ entries }: Effects): void {
  const seconds = sum(entries.map((entry) => (entry.kind === "clock" ? entry.seconds : 0)));
  const wasSetOff = (card: ChatMessage): boolean =>
    isOneOf(["report"], card.type) &&
    !cardOf(card).undone &&
    (cardOf<Report>(card).data.dueAt ?? -Infinity) > now() - seconds;
  if (seconds && game.messages.some(wasSetOff)) refuse("KERNEL.Refused.setOff");
}

/** A card's author can rewrite its record, so what a player last wrote counts only for what they own. */
function requireHonest({ message, effects }: Card<never>): void {
  const writer = game.users.get(message._stats.lastModifiedBy ?? "");
  const isBeyondThem = (user: User): boolean =>
    !user.isGM &&
    effects.entries.some((entry) => !("actor" in entry) || (actorAt(entry.actor) && !owns(user, actorAt(entry.actor))));
  if (writer && isBeyondThem(writer)) refuse("KERNEL.Refused.rewritten", { name: writer.name });
}

/** The button and its press, or a refusal that says why this user cannot press it now. */
export function checkedPress(
  message: ChatMessage,
  name: string,
  key: string,
  user: User,
): [Button<never>, Press<never>] {
  const buttons = new Map(Object.entries({ ...cardKindOf(message)?.buttons, undo: undoButton }));
  const button =
    buttons.get(name) ?? refuse("KERNEL.Refused.option", { text: tidy(name), names: [...buttons.keys()].join(", ") });
  const press = { ...cardOf<never>(message), user, key };
  if (!user.isGM && !isReadBy(user, audienceOf(message))) refuse("KERNEL.Refused.hiddenCard");
  if (press.undone) refuse("KERNEL.Refused.undone");
  requireHonest(press);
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
  row: unknown = "",
  skipDialog = true,
): Promise<ChatMessage | undefined> {
  const [card, key] = [cardModelOf(message)?.parent ?? refuse("KERNEL.Refused.notACard"), tidy(row)];
  const [button, pressed] = checkedPress(card, name, key, game.user);
  if (button.run) requireWriter(card.isAuthor);
  const answer = await button.ask?.(pressed, skipDialog);
  if (answer === null || !button.run) return undefined;
  return runButton({ card: card.id ?? "", name, key, answer }, card.isAuthor);
}

export const press = action("press", pressButton);

export const undo = action("undo", (card: unknown) => pressButton(card, "undo"));

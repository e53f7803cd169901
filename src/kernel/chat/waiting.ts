/** Cards on which something is still to be done, and telling the GM when play moves on without them. */
import { cardModelOf, requireCard } from "../data/index.ts";
import type { Rows } from "../engine/index.ts";
import { commaList, i18nText, passes, type Text } from "../rules/index.ts";
import { defineAction, isOver, report } from "../transactions/index.ts";
import { audienceFor, audienceOf, isReadBy, isUnseen, notifyOnError, ownsRef, requireGM } from "../utils/index.ts";
import { cardIn, ChatCard, isAimedAt } from "./card.ts";
import { redrawLiveCards } from "./watch.ts";

/** How many cards are named. The rest are counted. */
const MOST_NAMED = 8;

/** Whether a card has a step left that this user could take, or could have taken before it closed. */
export function isWaiting(message: ChatMessage, user: User): boolean {
  const card = cardIn(ChatCard, message);
  if (!card || card.undone) return false;
  const awaited = Object.values(card.kind.buttons).filter((button) => button.isAwaited?.(card));
  return awaited.some((button) => passes(() => button.check(card.pressedBy(user))));
}

const isOpenTo = (user: User, message: ChatMessage): boolean =>
  user.isGM || isReadBy(user, audienceOf(message)) || isAimedAt(user, message);

/** The cards on which something waits for this user, oldest first. */
export const waitingCards = (user: User): ChatMessage[] =>
  game.messages.filter((message) => {
    const card = cardIn(ChatCard, message);
    if (!card || isOver(message)) return false;
    const isAsked = card.asked().some((who) => ownsRef(user, who));
    return isAsked || (isOpenTo(user, message) && isWaiting(message, user));
  });

function describe(message: ChatMessage): Text {
  const { caption: title, data } = requireCard(message);
  const open = ((data as Partial<Rows>).rows ?? []).filter(
    ({ applied, removed, who }) => !applied && !removed && !isUnseen(who),
  );
  const names: Text[] = open.slice(0, MOST_NAMED).map(({ who }) => who);
  if (open.length > MOST_NAMED) names.push(i18nText("KERNEL.Waiting.others", { count: open.length - MOST_NAMED }));
  return open.length ? i18nText("KERNEL.Waiting.on", { title, names: commaList(names) }) : title;
}

export const describeWaiting = (cards: ChatMessage[]): Text[] => [
  ...cards.slice(-MOST_NAMED).map(describe),
  ...(cards.length > MOST_NAMED ? [i18nText("KERNEL.Waiting.more", { count: cards.length - MOST_NAMED })] : []),
];

/** A closed card changes no more, so one that left nothing open is looked at once. */
const finished = new WeakSet<object>();

function leftOpen(user: User): ChatMessage[] {
  return game.messages.filter((message) => {
    const model = cardModelOf(message);
    if (!model || model.wasLeftOpen || finished.has(model) || !isOver(message)) return false;
    if (!isWaiting(message, user)) finished.add(model);
    return !finished.has(model);
  });
}

const reportClosed = defineAction("reportClosed", (transaction) => {
  requireGM(transaction.user);
  const cards = leftOpen(transaction.user);
  for (const message of cards) transaction.amend(message).marks.wasLeftOpen = true;
  const title = i18nText("KERNEL.Waiting.closed");
  const icon = "hourglass-end";
  const data = {
    title,
    icon,
    lines: [i18nText("KERNEL.Waiting.closedText", { names: commaList(describeWaiting(cards)) })],
  };
  return cards.length ? report(title, icon, { data, audience: audienceFor("gm", transaction.user) }) : undefined;
});

/** The clock has moved, or a fight or a scene has ended. */
export function onMomentPassed(): void {
  redrawLiveCards();
  if (game.user.isActiveGM && leftOpen(game.user).length) void notifyOnError(reportClosed);
}

import { cardModelOf, turnOn } from "../data/index.ts";
import { headOf } from "./turn-head.ts";

/** Only the newest cards about an actor stay live, so that a long log costs no more than a short one. */
const LIVE_CARDS = 8;
const RECENT_CARDS = 20;
const PAUSE_MS = 40;

const watchers = new Map<string, ChatMessage[]>();

export function watch(card: ChatMessage, uuids: string[]): void {
  for (const uuid of uuids) {
    const cards = [...new Set([...(watchers.get(uuid) ?? []), card])];
    watchers.set(uuid, cards.sort((a, b) => a.timestamp - b.timestamp).slice(-LIVE_CARDS));
  }
}

const stale = new Set<ChatMessage>();

/** Waits for a pause, so that an action on a hundred actors draws their card once. */
const redrawStale = foundry.utils.debounce(() => {
  const log = ui.chat as unknown as { updateMessage(card: ChatMessage): Promise<void> };
  for (const card of stale) if (game.messages.has(card.id ?? "")) void log.updateMessage(card);
  stale.clear();
}, PAUSE_MS);

export function redrawWatchers({ uuid }: { uuid: string }): void {
  for (const card of watchers.get(uuid) ?? []) stale.add(card);
  if (stale.size) redrawStale();
}

/** A turn or the clock can end a chance on any live card, and a token that is revealed can show a row. */
export function redrawLiveCards(): void {
  for (const card of game.messages.contents.slice(-RECENT_CARDS)) if (cardModelOf(card)) stale.add(card);
  redrawStale();
}

/** A new roll ends the roller's chances on their earlier cards. */
export function redrawEarlierRolls(message: ChatMessage): void {
  for (const uuid of cardModelOf(message)?.records.at(-1)?.rolled?.actors ?? [])
    for (const card of watchers.get(uuid) ?? []) if (card !== message) stale.add(card);
  if (stale.size) redrawStale();
}

/** A turn's head says how far it has moved by its newest card. */
export function redrawTurnHead(message: ChatMessage): void {
  const head = turnOn(message)?.moved && headOf(message);
  if (!head) return;
  stale.add(head);
  redrawStale();
}

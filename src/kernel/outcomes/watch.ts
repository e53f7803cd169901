/** Only the newest cards about an actor stay live, so that a long log costs no more than a short one. */
const LIVE_CARDS = 8;

const watchers = new Map<string, ChatMessage[]>();

export function watch(card: ChatMessage, uuids: string[]): void {
  for (const uuid of uuids) {
    const cards = [...new Set([...(watchers.get(uuid) ?? []), card])];
    watchers.set(uuid, cards.sort((a, b) => a.timestamp - b.timestamp).slice(-LIVE_CARDS));
  }
}

export function redrawWatchers({ uuid }: { uuid: string }): void {
  const log = ui.chat as unknown as { updateMessage(card: ChatMessage): Promise<void> };
  for (const card of watchers.get(uuid) ?? []) if (game.messages.has(card.id ?? "")) void log.updateMessage(card);
}

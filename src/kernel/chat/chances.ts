/** A chance to change a roll lapses when its roller next rolls, the turn ends or the clock moves. */
import { cardModelOf, noteOrder, type RollMark } from "../data/index.ts";
import { type ActorRef, refuse } from "../rules/index.ts";
import { actorAt, now, turnUnderWay } from "../utils/index.ts";
import type { Card } from "./button.ts";

/** How far back the log is read on loading. A roll that is older than that has lapsed. */
const RECENT_CARDS = 300;

const lastRolls = new Map<string, number>();
let oldestKnown = 0;

export function noteCard(message: ChatMessage): void {
  const model = cardModelOf(message);
  noteOrder(model?.loggedAt ?? 0);
  for (const { rolled } of model?.records ?? [])
    for (const uuid of rolled?.actors ?? []) lastRolls.set(uuid, Math.max(lastRolls.get(uuid) ?? 0, rolled?.at ?? 0));
}

export function noteRecentCards(): void {
  const cards = game.messages.contents.sort(
    (a, b) => (cardModelOf(a)?.loggedAt ?? 0) - (cardModelOf(b)?.loggedAt ?? 0),
  );
  oldestKnown = cardModelOf(cards.at(-RECENT_CARDS - 1))?.loggedAt ?? 0;
  cards.slice(-RECENT_CARDS).forEach(noteCard);
}

/** The actor's latest roll on a card. */
export const rollMarkOf = ({ records }: Card<unknown>, { uuid }: ActorRef): RollMark | undefined =>
  records.findLast(({ rolled }) => rolled?.actors.includes(uuid))?.rolled;

export function requireUnlapsed(card: Card<unknown>, roller: ActorRef): void {
  const mark = rollMarkOf(card, roller);
  const isOpen =
    mark?.time === now() &&
    mark.at > oldestKnown &&
    mark.at >= (lastRolls.get(roller.uuid) ?? 0) &&
    mark.turn === turnUnderWay(actorAt(mark.actors[0] ?? ""));
  if (!isOpen) refuse("KERNEL.Refused.lapsed");
}

export const hasRolledSince = ({ uuid }: ActorRef, at: number): boolean => (lastRolls.get(uuid) ?? 0) > at;

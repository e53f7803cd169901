/** A card offers things for a while: until its fight or its scene ends, or half an hour has passed on the game clock. */
import { actorModelOf, cardModelOf, type TurnMark } from "../data/index.ts";
import { type ActorRef, isList, isRecord, MINUTE } from "../rules/index.ts";
import { actingIn, actorAt, combatantOf, hasTheTurn, localize, now, sharedName, turnUnderWay } from "../utils/index.ts";
import { scenesEnded } from "./rule-registry.ts";

export const OPEN_SECONDS = 30 * MINUTE;

function uuidsIn(value: unknown): string[] {
  if (isList(value)) return value.flatMap(uuidsIn);
  if (!isRecord(value)) return [];
  return typeof value.uuid === "string" ? [value.uuid] : Object.values(value).flatMap(uuidsIn);
}

/** What a card that is posted now stores of its moment. `others` are the UUIDs of actors that its data does not name. */
export function momentOf(data: object, others: string[]): { postedAt: number; fight?: string; scene?: number } {
  const actors = [...others, ...uuidsIn(data)].flatMap((uuid) => actorAt(uuid) ?? []);
  const fight = actors.map((actor) => combatantOf(actor)?.parent.id).find(Boolean);
  const scene = scenesEnded();
  return { postedAt: now(), ...(fight && { fight }), ...(scene !== undefined && { scene }) };
}

export function hasFightEnded(message: ChatMessage): boolean {
  const fight = cardModelOf(message)?.fight;
  return Boolean(fight) && !game.combats.has(fight ?? "");
}

/** Nothing is written when a card closes, so undoing what closed it opens it again. */
export function isOver(message: ChatMessage): boolean {
  const { postedAt, scene } = cardModelOf(message) ?? {};
  return (
    now() >= (postedAt ?? Infinity) + OPEN_SECONDS ||
    hasFightEnded(message) ||
    (scene !== undefined && scene !== scenesEnded())
  );
}

/** The turn that a card is part of, if its speaker has it. */
export function turnMarkOf(speaker: ActorRef | undefined): { turn?: TurnMark } {
  const actor = speaker && actorAt(speaker.uuid);
  if (!actor || !hasTheTurn(actor)) return {};
  const known = actingIn(combatantOf(actor)?.parent as Combat).filter(
    (one) => !one.hidden && !one.token?.hidden && !one.isDefeated,
  );
  const names = known.map(({ name }) => name ?? "");
  const group = known.length > 1 && localize("KERNEL.Group.name", { name: sharedName(names), count: known.length });
  const moved = !group && actorModelOf(actor)?.distanceMoved;
  return { turn: { id: turnUnderWay(actor), who: speaker, ...(group && { group }), ...(moved && { moved }) } };
}

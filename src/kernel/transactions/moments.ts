/** A card offers things for a while: until its fight or its scene ends, or half an hour has passed on the game clock. */
import { cardModelOf } from "../data/index.ts";
import { isList, isRecord, MINUTE } from "../rules/index.ts";
import { actorAt, combatantOf, now } from "../utils/index.ts";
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

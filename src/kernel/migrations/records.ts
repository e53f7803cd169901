/** Brings the undo records of an older world's cards up to date, so that they still undo. */
import { cardIn } from "../chat/index.ts";
import { gameOf, type WorldUpgrade } from "../config/index.ts";
import {
  actorOf,
  actorsIn,
  cardModelOf,
  type ChangeRecord,
  completeItem,
  type DocumentData,
  placeOf,
  storedAt,
  type UndoRecord,
} from "../data/index.ts";
import { indexesOf } from "../engine/index.ts";
import { backwards, LIMITS, valueAt, withChanges } from "../rules/index.ts";
import { UseChatCard } from "../table/index.ts";
import { actorAt, type ItemData } from "../utils/index.ts";
import { heldEffectOf } from "./effects.ts";

type Logs = Map<ChatMessage, UndoRecord[]>;

/** Effects were recorded as changes to their items. Newest first, each becomes a change to its bearer's state. */
function recordEffectsAsState(logs: Logs): void {
  const known = new Map<string, DocumentData | null>();
  const asState = (change: ChangeRecord): ChangeRecord => {
    const actor = actorAt(actorOf(change) ?? "");
    if (change.kind === "clock" || change.kind === "state" || !actor) return change;
    const { uuid, kind } = change;
    const later = known.has(uuid) ? known.get(uuid) : storedAt(uuid);
    const after = kind === "deleted" ? null : (later ?? (kind === "created" ? change.data : null));
    const before =
      kind === "edited"
        ? after && withChanges(after, backwards(change.changes))
        : kind === "deleted"
          ? change.data
          : null;
    if (valueAt(before ?? after, "type") !== gameOf(actor)?.effects?.type) return change;
    known.set(uuid, before);
    const changes = [
      { path: `effects.${placeOf(uuid).id}`, from: heldEffectOf(before, actor), to: heldEffectOf(after, actor) },
    ];
    return { kind: "state", uuid: actor.uuid, changes, intent: "difference" };
  };
  for (const record of [...logs.values()].flat().sort((a, b) => b.at - a.at))
    record.changes = record.changes.toReversed().map(asState).reverse();
}

/** In format 1, Apply posted a card of its own. What it did moves to the rows that it applied. */
function moveApplicationsToRows(logs: Logs): void {
  for (const [message, records] of logs) {
    const source = cardIn(UseChatCard, cardModelOf(message)?.answers?.());
    const own = source && logs.get(source.message);
    for (const record of own ? records.filter(({ changes }) => changes.length) : []) {
      const about = [...record.sections.map(({ who }) => who.uuid), ...actorsIn(record.changes)];
      const rows = source?.data.rows ?? [];
      const applied = indexesOf(rows, ({ who }) => about.includes(who.uuid));
      const rowOf = (uuid: string | undefined): number | undefined =>
        applied.find((row) => rows[row]?.who.uuid === uuid) ?? applied[0];
      const moved = applied.map((row, place) => ({
        ...record,
        at: record.at + place / LIMITS.rows,
        row,
        sections: record.sections.filter(({ who }) => rowOf(who.uuid) === row),
        changes: record.changes.filter((change) => rowOf(actorOf(change)) === row),
      }));
      if (!own?.some(({ at }) => at === record.at)) own?.push(...moved);
      if (moved.length) record.changes = [];
    }
  }
}

/** The records of every card, as they are kept now. */
export function upgradedRecords(upgrades: WorldUpgrade[]): Logs {
  const logs: Logs = new Map(
    game.messages.map((message) => [message, structuredClone(cardModelOf(message)?.records ?? [])]),
  );
  const current = (change: ChangeRecord): ChangeRecord =>
    "data" in change && placeOf(change.uuid).documentName === "Item"
      ? { ...change, data: completeItem(change.data as ItemData) }
      : change;
  for (const record of [...logs.values()].flat())
    record.changes = record.changes.map((change) =>
      upgrades.reduce((one, upgrade) => upgrade.change?.(one) ?? one, current(change)),
    );
  recordEffectsAsState(logs);
  moveApplicationsToRows(logs);
  return logs;
}

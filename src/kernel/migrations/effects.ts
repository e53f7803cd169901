/** Format 2 gave an effect one giver, one casting and one start. Format 3 gives it sources, and an area a timing. */
import { EffectModel, itemModelOf, unsavedItem } from "../data/index.ts";
import { type Effect, plainSource } from "../engine/index.ts";
import { type Duration, isRecord, oneLine, ROUND_SECONDS, type StoredData, valueAt } from "../rules/index.ts";
import type { ItemData } from "../utils/index.ts";

export function addSource({ _id, system }: StoredData): void {
  if (!isRecord(system) || "sources" in system || typeof system.startedAt !== "number" || !isRecord(system.duration))
    return;
  const timing = { startedAt: system.startedAt, duration: system.duration as unknown as Duration, place: null };
  const source = {
    ...plainSource(oneLine(_id), Number(system.severity ?? 1), timing),
    giver: oneLine(system.caster),
    casting: oneLine(system.casting),
    summoned: oneLine(system.summoned),
    isKept: system.isKept === true,
  };
  system.sources = [source];
}

/** An area knew only when it would end. */
export function timeArea({ system }: StoredData): void {
  const area = valueAt(system, "area");
  if (!isRecord(system) || area === undefined) return;
  if (area === null) delete system.area;
  if (!isRecord(area) || !("endsAt" in area)) return;
  const { endsAt, ...rest } = area;
  const lasts = typeof endsAt === "number" && {
    startedAt: endsAt - ROUND_SECONDS,
    duration: { value: 1, unit: "rounds" },
    place: null,
    giver: "",
    casting: "",
  };
  system.area = { ...rest, rounds: Number(Boolean(lasts)), ...(lasts && { lasts }) };
}

/** An effect item's data, as its bearer's state holds it. */
export function heldEffectOf(data: object | null, actor: Actor | undefined): Effect | null {
  const model = data && itemModelOf(unsavedItem(data as ItemData, actor));
  return model instanceof EffectModel ? model.held : null;
}

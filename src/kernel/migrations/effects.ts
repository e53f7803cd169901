/** Format 2 gave an effect one giver, one casting and one start. Format 3 gives it sources, and an area a timing. */
import { EffectModel, itemModelOf, unsavedItem } from "../data/index.ts";
import { BLANK_EFFECT, type Effect, plainSource } from "../engine/index.ts";
import { type Duration, isRecord, oneLine, ROUND_SECONDS, type StoredData, valueAt } from "../rules/index.ts";
import type { ItemData } from "../utils/index.ts";

export function addSource({ _id, system }: StoredData): void {
  if (!isRecord(system) || "sources" in system) return;
  // One that lasts for a spell may have no start.
  const { startedAt, casting, duration = BLANK_EFFECT.duration } = system;
  if (typeof startedAt !== "number" && !oneLine(casting)) return;
  const timing = { startedAt: Number(startedAt ?? 0), duration: duration as Duration, place: null };
  const source = {
    ...plainSource(oneLine(_id), Number(system.severity ?? 1), timing),
    giver: oneLine(system.caster),
    casting: oneLine(casting),
    summoned: oneLine(system.summoned),
    isKept: system.isKept === true,
  };
  Object.assign(system, { startedAt: timing.startedAt, sources: [source] });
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

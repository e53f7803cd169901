/** Formats 1 and 2 kept whatever Titan Mage's own rules made last as a "boon". Now each is an effect like any other. */
import {
  type Duration,
  isRecord,
  LIMITS,
  MINUTE,
  oneLine,
  present,
  recordsIn,
  type StoredData,
  valueAt,
  withValueAt,
} from "../../../kernel/rules/index.ts";
import { SYSTEM_ID } from "../../../kernel/utils/index.ts";
import { NO_USAGE } from "../data/item/usage.ts";
import { type Boon, lengthOfBoon, rulesOfBoon } from "../rules/boon.ts";
import { BLANK_TITAN_EFFECT } from "../rules/effects.ts";
import type { Block } from "../rules/equipment.ts";
import type { Condition, TitanEffect } from "../rules/state.ts";
import { type OldRules, rulesOfOldFields } from "./item-rules.ts";

export interface OldBoon extends OldRules, Partial<Pick<TitanEffect, "upkeep" | "weapon" | "engaged">> {
  id: string;
  name: string;
  img?: string;
  lasts: Boon["lasts"];
  turns: number;
  until: number | null;
  rune?: number;
  block?: Block;
  holds?: { condition?: Condition; caster: string };
}

function lengthOf({ lasts, turns, until, holds }: OldBoon, startedAt: number): Partial<TitanEffect> {
  if (holds?.caster) return { duration: { value: 1, unit: "rounds" }, endsOn: "fight" };
  const length = {
    ...lengthOfBoon({ lasts, turns: Math.max(1, turns), hours: Number(until !== null) }),
    outlastsTurn: Boolean(holds),
  };
  if (until === null || length.duration.unit === "turns") return length;
  const minutes = Math.max(1, Math.ceil((until - startedAt) / MINUTE));
  const duration: Duration =
    minutes > LIMITS.pool ? { value: Math.ceil(minutes / 60), unit: "hours" } : { value: minutes, unit: "minutes" };
  return { ...length, duration };
}

export function rulesOfOldBoon(boon: OldBoon, startedAt: number): TitanEffect {
  const { id, name, rune = null, block = null, upkeep = 0, weapon = "", engaged = "" } = boon;
  const given = { ...NO_USAGE.boon, ...rulesOfOldFields(boon), lasts: boon.lasts };
  const rules = rulesOfBoon(given, name, {});
  return {
    ...BLANK_TITAN_EFFECT,
    ...rules,
    ...(rune !== null && { modifiers: [], perUse: rules.modifiers }),
    ...lengthOf(boon, startedAt),
    ...{ origin: id, rune, block, upkeep, weapon, engaged },
    condition: boon.holds?.condition ?? "",
  };
}

/** The kernel's own step then makes a source of its start and its caster. */
export function boonToEffect({ name, type, system }: StoredData): void {
  if (type !== "titanEffect" || !isRecord(system) || !isRecord(system.boon)) return;
  const boon = system.boon as unknown as OldBoon;
  const startedAt = Number(system.startedAt ?? 0);
  Object.assign(system, rulesOfOldBoon({ ...boon, name: oneLine(name) || boon.name }, startedAt), {
    startedAt,
    caster: boon.holds?.caster ?? "",
  });
  delete system.boon;
}

/** A card kept its boon, and how long its condition was held, apart from its effects. */
export function boonsToInflicted({ type, system }: StoredData): void {
  if (type !== "titanDeed" || !isRecord(system) || !("boon" in system)) return;
  const { title, img, condition } = system;
  const turns = Number(valueAt(condition, "turns") ?? 0);
  const hold = (turns > 0 || valueAt(condition, "round") !== undefined) && {
    ...{ id: "", name: title, lasts: "turns", turns, until: null },
    holds: { condition: valueAt(condition, "key"), caster: turns ? "" : valueAt(system, "who.uuid") },
  };
  const given = (present([system.boon, hold]) as OldBoon[]).map((boon) => ({
    data: { name: boon.name, img, type: "titanEffect", system: rulesOfOldBoon(boon, Number(system.postedAt ?? 0)) },
  }));
  const named = recordsIn(system.inflicts).map((one) =>
    withValueAt(one, "data.system", { ...BLANK_TITAN_EFFECT, ...(valueAt(one, "data.system") as object) }),
  );
  system.inflicts = [...named, ...given];
  delete system.boon;
}

/** The flag that holds the boons that format 1 stored on an actor, until the writer has made items of them. */
export const OLD_BOONS = "oldBoons";

export function setBoonsAside(actor: StoredData): void {
  const boons = recordsIn(valueAt(actor, "system.boons"));
  if (boons.length && oneLine(actor.type).startsWith("titan"))
    actor.flags = withValueAt(actor.flags ?? {}, `${SYSTEM_ID}.${OLD_BOONS}`, boons);
}

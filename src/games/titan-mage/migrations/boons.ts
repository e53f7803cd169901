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
import { BLANK_TITAN_EFFECT, type Boon, lengthOfBoon } from "../rules/effects.ts";
import type { Block } from "../rules/equipment.ts";
import type { Condition, TitanEffect } from "../rules/state.ts";

export interface OldBoon extends Partial<
  Pick<TitanEffect, "upkeep" | "weapon" | "thorns" | "poison" | "trick" | "engaged">
> {
  id: string;
  name: string;
  img?: string;
  lasts: Boon["lasts"];
  turns: number;
  until: number | null;
  rune?: number;
  defense?: number;
  resistance?: number;
  speed?: number;
  damage?: string;
  check?: string;
  mana?: string;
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
  const {
    id,
    rune = null,
    block = null,
    upkeep = 0,
    weapon = "",
    thorns = "",
    poison = 0,
    trick = "",
    engaged = "",
    mana,
  } = boon;
  const rows = [
    ...(["defense", "resistance", "speed"] as const).map((kind) => ({
      kind,
      value: boon[kind] ?? 0,
      formula: "",
      from: 1,
    })),
    ...(["check", "damage"] as const).map((kind) => ({ kind, value: 0, formula: boon[kind] ?? "", from: 1 })),
  ];
  return {
    ...BLANK_TITAN_EFFECT,
    ...lengthOf(boon, startedAt),
    ...{ origin: id, rune, block, upkeep, weapon, thorns, poison, trick, engaged },
    condition: boon.holds?.condition ?? "",
    modifiers: rows.filter(({ value, formula }) => value || formula),
    ticks: mana ? [{ when: "start", kind: "mp", formula: mana, from: 1 }] : [],
  };
}

/** The kernel's own step then makes a source of its start and its caster. */
export function boonToEffect({ type, system }: StoredData): void {
  if (type !== "titanEffect" || !isRecord(system) || !isRecord(system.boon)) return;
  const boon = system.boon as unknown as OldBoon;
  const startedAt = Number(system.startedAt ?? 0);
  Object.assign(system, rulesOfOldBoon(boon, startedAt), { startedAt, caster: boon.holds?.caster ?? "" });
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

/** An encounter's stored list of foes, and the name that follows from it until the GM types another. */
import type { EncounterModel } from "../../data/index.ts";
import { LIMITS, refuse, sum } from "../../rules/index.ts";
import { asImported, localize, originOf, type Patch } from "../../utils/index.ts";

export type Foes = EncounterModel["foes"];

const MOST_NAMES = 2;

export const rowFor = (foes: Foes, actor: Actor): Foes[number] | undefined =>
  foes.find(({ uuid }) => [asImported(actor).uuid, originOf(actor)].includes(uuid));

export function withFoe(foes: Foes, actor: Actor, count: number): Foes {
  const listed = rowFor(foes, actor);
  return listed
    ? foes.map((row) => (row === listed ? { ...row, count: row.count + count } : row))
    : [...foes, { uuid: actor.uuid, name: asImported(actor).name, count, levels: 0 }];
}

/** The fewest come first, as a leader does. */
export function nameFor(type: string, foes: Foes): string {
  const named = foes.filter(({ count }) => count).sort((a, b) => a.count - b.count);
  const names = named.slice(0, MOST_NAMES).map(({ name }) => name);
  return new Intl.ListFormat(game.i18n.lang).format(names) || localize(`TYPES.Actor.${type}`);
}

/** Other foes, or other counts, are no longer what was balanced. */
export function foesPatch({ parent: { name, type }, foes: before }: EncounterModel, foes: Foes): Patch {
  if (Math.max(foes.length, sum(foes.map(({ count }) => count))) > LIMITS.fighters)
    refuse("KERNEL.Forecast.tooMany", { max: LIMITS.fighters });
  // Foundry numbers a new document whose usual name is taken.
  const isUnnamed = [name, name.replace(/ \(\d+\)$/, "")].includes(nameFor(type, before));
  return { "system.foes": foes, "system.challenge": "", ...(isUnnamed && { name: nameFor(type, foes) }) };
}

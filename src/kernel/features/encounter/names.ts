/** An encounter goes by its foes until the GM names it. */
import type { EncounterModel } from "../../data/index.ts";
import { localize, type Patch } from "../../utils/index.ts";

type Foes = EncounterModel["foes"];

const MOST_NAMES = 3;

export const nameFor = (type: string, foes: Foes): string =>
  new Intl.ListFormat(game.i18n.lang).format(foes.slice(0, MOST_NAMES).map(({ name }) => name)) ||
  localize(`TYPES.Actor.${type}`);

/** Other foes, or other counts, are no longer what was balanced. */
export function foesPatch({ parent: { name, type }, foes: before }: EncounterModel, foes: Foes): Patch {
  // Foundry numbers a new document whose usual name is taken.
  const isUnnamed = [name, name.replace(/ \(\d+\)$/, "")].includes(nameFor(type, before));
  return { "system.foes": foes, "system.challenge": "", ...(isUnnamed && { name: nameFor(type, foes) }) };
}

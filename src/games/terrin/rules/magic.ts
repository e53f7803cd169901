import { changed, i18nText, inOrder, publicLine, refuse } from "../../../kernel/rules/index.ts";
import type { Source } from "./essence.ts";
import {
  changeFate,
  type FreeInvokes,
  gainInvokes,
  holding,
  type Magic,
  PRIMARIES,
  type Result,
  type State,
} from "./state.ts";

const STUNT_SLOTS = 3;
const MAX_INFUSIONS = 2;

export interface Budget {
  refresh: number;
  /** Stunt slots after the magics' costs, and how many stunts and artifacts fill them. */
  slots: number;
  used: number;
}

/** A primary magic costs a Refresh and a slot. An Enchanter's first artifact is free, and a stunt past the slots costs Refresh. */
export function budgetOf(base: number, magics: Record<Magic, boolean>, stunts: number, artifacts: number): Budget {
  const primaries = PRIMARIES.filter((magic) => magics[magic]).length;
  const slots = STUNT_SLOTS - primaries;
  const used = stunts + Math.max(0, artifacts - Number(magics.enchanting));
  return { slots, used, refresh: base - primaries - Math.max(0, used - slots) };
}

export function requireRefresh({ refresh }: Budget): void {
  if (refresh < 1) refuse("TE.Refused.refresh");
}

export function requireMagic({ magics }: Pick<State, "magics">, magic: Magic): void {
  if (!magics[magic]) refuse("TE.Refused.needsMagic", { magic: i18nText(`TE.Magic.${magic}`) });
}

/** One attempt for each time of power, whether or not it works. */
export function beginBrewing(state: State, sources: readonly Source[]): Result {
  requireMagic(state, "alchemy");
  const times = sources.filter(({ isTime }) => isTime).map(({ id }) => id);
  const free =
    times.find((id) => !state.brewed.includes(id)) ??
    refuse(times.length ? "TE.Refused.brewedAlready" : "TE.Refused.noTimeOfPower");
  return changed(state, { brewed: [...state.brewed.filter((id) => times.includes(id)), free] });
}

/** A tie counts as a success. */
export const infusionInvokes = (shifts: number): number => (shifts < 0 ? 0 : shifts < 3 ? 1 : 2);

export const infusionsOf = ({ invokes }: State): FreeInvokes[] => invokes.filter(({ kind }) => kind === "infusion");

export const mustDiscard = (state: State): boolean => infusionsOf(state).length >= MAX_INFUSIONS;

/** With a third, one of the three is discarded. */
export function addInfusion(state: State, infusion: FreeInvokes, discard: string): Result {
  if (!mustDiscard(state)) return gainInvokes(state, infusion);
  const lost = [...infusionsOf(state), infusion].find(({ key }) => key === discard) ?? refuse("TE.Refused.infusions");
  return inOrder<State>(
    state,
    (next) => gainInvokes(next, infusion),
    (next) => ({
      state: holding(next, { ...lost, count: 0 }),
      facts: [publicLine("TE.Fact.discards", { name: lost.name })],
    }),
  );
}

export function madeLastNight(state: State, boost: FreeInvokes): Result {
  requireMagic(state, "alchemy");
  if (state.lastNightUsed) refuse("TE.Refused.lastNight");
  return inOrder<State>(
    { ...state, lastNightUsed: true },
    (next) => changeFate(next, -1),
    (next) => gainInvokes(next, boost),
  );
}

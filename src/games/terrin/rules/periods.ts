/** What the end of a conflict, a scene, a game session or a scenario does to a character. Each includes those before it. */
import { changed, i18nText, inOrder, publicLine, recordOf } from "../../../kernel/rules/index.ts";
import { EMPTY_SLOT } from "./harm.ts";
import {
  BOXES,
  changeFate,
  type Consequence,
  invokesOn,
  RESONANCE,
  resonate,
  type Result,
  type Slot,
  SLOT_VALUES,
  SLOTS,
  type State,
  TRACKS,
} from "./state.ts";

export const PERIODS = ["scene", "session", "scenario"] as const;
export type Period = (typeof PERIODS)[number];

/** A character's first scene starts with no more fate points than Refresh. Resonance that is held is not refilled. */
export function enterScene(state: State, essence: number): Result {
  return inOrder<State>(
    { ...state, inPlay: true },
    (next) => changeFate(next, state.inPlay ? 0 : Math.min(0, next.refresh.total - next.fate)),
    (next) => resonate(next, invokesOn(next, RESONANCE) ? essence : 0, essence),
  );
}

export function endConflict(state: State): Result {
  const wasStressed = TRACKS.some((track) => BOXES.some((box) => state.stress[track][box]));
  return changed(
    state,
    { stress: recordOf(TRACKS, () => recordOf(BOXES, () => false)), taken: 0 },
    ...(wasStressed ? [i18nText("TE.Fact.stressClears")] : []),
  );
}

function recoverSlots(state: State, value: number): Result {
  const mending = SLOTS.filter((slot) => SLOT_VALUES[slot] === value && state.consequences[slot].recovery);
  const cleared = mending.filter((slot) => state.consequences[slot].recovery === 1);
  const after = (slot: Slot): Consequence =>
    cleared.includes(slot)
      ? EMPTY_SLOT
      : { ...state.consequences[slot], recovery: state.consequences[slot].recovery - 1 };
  return changed(
    state,
    { consequences: { ...state.consequences, ...recordOf(mending, after) } },
    ...cleared.map((slot) => publicLine("TE.Fact.clears", { text: state.consequences[slot].text })),
  );
}

/** "Drained" becomes `spent`, a wording that the player may change. */
function endScene(state: State, spent: string): Result {
  const drained = SLOTS.filter((slot) => state.consequences[slot].drained);
  const consequences = {
    ...state.consequences,
    ...recordOf(drained, (slot) => ({ ...state.consequences[slot], text: spent, drained: false })),
  };
  const invokes = state.invokes.filter(({ kind }) => kind === "lasting" || kind === "infusion");
  const facts = [
    ...(invokes.length < state.invokes.length ? [i18nText("TE.Fact.invokesEnd")] : []),
    ...(drained.length ? [publicLine("TE.Fact.reworded", { text: spent })] : []),
  ];
  return inOrder(
    state,
    (next) => changed(next, { consequences, invokes, owed: 0, out: false }, ...facts),
    endConflict,
    (next) => changeFate(next, state.owed),
  );
}

/** The periods that end with this one, less any shorter one that has only just been ended by itself. */
export function periodsEnding(period: Period, lastClosed: string): Period[] {
  const [index, closed] = [period, lastClosed].map((one) => PERIODS.findIndex((key) => key === one)) as [
    number,
    number,
  ];
  return PERIODS.slice(closed < index ? closed + 1 : 0, index + 1);
}

/** A game session tops fate points up to Refresh, and a scenario resets them to it. */
export function endPeriod(state: State, ending: readonly Period[], spent: string, hasRefresh: boolean): Result {
  const refresh = (keepsMore: boolean) => (next: State) =>
    changeFate(next, hasRefresh && !(keepsMore && next.fate > next.refresh.total) ? next.refresh.total - next.fate : 0);
  const steps: Record<Period, ((next: State) => Result)[]> = {
    scene: [(next) => recoverSlots(next, 2)],
    session: [
      (next) => recoverSlots({ ...next, lastNightUsed: false }, 4),
      ...(ending.includes("scenario") ? [] : [refresh(true)]),
    ],
    scenario: [(next) => recoverSlots(next, 6), refresh(false)],
  };
  return inOrder(state, (next) => endScene(next, spent), ...ending.flatMap((period) => steps[period]));
}

import { changed, i18nText, inOrder, publicLine, refuse, sum } from "../../../kernel/rules/index.ts";
import {
  type ASPECTS,
  BOXES,
  type Consequence,
  type Result,
  type Slot,
  SLOT_VALUES,
  SLOTS,
  type State,
  type Track,
  TRACKS,
} from "./state.ts";

const EXTREME_VALUE = 8;
export const EMPTY_SLOT: Consequence = { text: "", recovery: 0, drained: false };

export const boxesFor = (toughness: number): number => (toughness >= 3 ? 4 : toughness >= 1 ? 3 : 2);

/** From +5, a track has a mild slot of its own. */
export const slotsOf = ({ toughness }: State, tracks: readonly Track[] = TRACKS): Slot[] => [
  "mild",
  "moderate",
  "severe",
  ...tracks.filter((track) => toughness[track] >= 5),
];

export const emptySlots = (state: State, tracks?: readonly Track[]): Slot[] =>
  slotsOf(state, tracks).filter((slot) => !state.consequences[slot].text);

export const emptyBoxes = ({ stress, toughness }: State, track: Track): number[] =>
  BOXES.slice(0, boxesFor(toughness[track])).flatMap((box, index) => (stress[track][box] ? [] : index + 1));

export interface Absorbing {
  track: Track;
  /** At most one box. 0 is none. */
  box: number;
  consequences: Partial<Record<Slot, string>>;
  /** An extreme consequence replaces any aspect but the high concept. */
  extreme: { replaces: (typeof ASPECTS)[number]; text: string } | null;
}

export function fillSlot(
  state: State,
  slot: Slot,
  consequence: Partial<Consequence>,
  tracks?: readonly Track[],
): Result {
  if (!emptySlots(state, tracks).includes(slot)) refuse("TE.Refused.slotFilled", { slot: i18nText(`TE.Slot.${slot}`) });
  if (!consequence.text) refuse("KERNEL.Refused.empty", { label: i18nText(`TE.Slot.${slot}`) });
  return changed(
    state,
    { consequences: { ...state.consequences, [slot]: { ...EMPTY_SLOT, ...consequence } } },
    publicLine("TE.Fact.consequence", { slot: i18nText(`TE.Slot.${slot}`), text: consequence.text }),
  );
}

function checkBox(state: State, track: Track, box: number): Result {
  const key = BOXES[box - 1];
  if (!key || !emptyBoxes(state, track).includes(box)) refuse("TE.Refused.boxChecked", { box });
  return changed(
    state,
    { stress: { ...state.stress, [track]: { ...state.stress[track], [key]: true } } },
    i18nText("TE.Fact.stress", { box, track: i18nText(`TE.Track.${track}`) }),
  );
}

function takeExtreme(state: State, { replaces, text }: NonNullable<Absorbing["extreme"]>): Result {
  if (state.extremeUsed || replaces === "concept") refuse("TE.Refused.extreme");
  if (!text) refuse("KERNEL.Refused.empty", { label: i18nText("TE.Slot.extreme") });
  return changed(
    state,
    { extremeUsed: true, aspects: { ...state.aspects, [replaces]: text } },
    publicLine("TE.Fact.consequence", { slot: i18nText("TE.Slot.extreme"), text }),
  );
}

export function absorb(state: State, hit: number, { track, box, consequences, extreme }: Absorbing): Result {
  const slots = SLOTS.filter((slot) => slot in consequences);
  const absorbed = box + sum(slots.map((slot) => SLOT_VALUES[slot])) + (extreme ? EXTREME_VALUE : 0);
  if (absorbed < hit) refuse("TE.Refused.notAbsorbed", { absorbed, hit });
  return inOrder(
    { ...state, taken: state.taken + slots.length + Number(Boolean(extreme)) },
    (next) => (box ? checkBox(next, track, box) : changed(next, {})),
    ...slots.map((slot) => (next: State) => fillSlot(next, slot, { text: consequences[slot] }, [track])),
    (next) => (extreme ? takeExtreme(next, extreme) : changed(next, {})),
  );
}

export const takeOut = (state: State): Result => changed(state, { out: true }, publicLine("TE.Fact.takenOut"));

export const concessionPoints = ({ taken }: Pick<State, "taken">): number => 1 + taken;

export function concede(state: State): Result {
  if (state.out) refuse("TE.Refused.alreadyOut");
  return changed(state, { out: true, taken: 0 }, publicLine("TE.Fact.concedes"));
}

export const recoveryDifficulty = (slot: Slot, isSelf: boolean): number => SLOT_VALUES[slot] + (isSelf ? 2 : 0);

/** The slot clears after one whole period, so the one under way does not count. */
export function beginRecovery(state: State, slot: Slot, isMidScene: boolean): Result {
  const { text, recovery, drained } = state.consequences[slot];
  if (!text || recovery) refuse("TE.Refused.nothingToTreat");
  const consequence = { text, drained, recovery: SLOT_VALUES[slot] === 2 && !isMidScene ? 1 : 2 };
  return changed(
    state,
    { consequences: { ...state.consequences, [slot]: consequence } },
    publicLine("TE.Fact.recovering", { text }),
  );
}

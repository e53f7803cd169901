import { changed, i18nText, type Outcome, publicLine, refuse, type Text } from "../../../kernel/rules/index.ts";
import { resonanceAfter, type Source } from "./essence.ts";

export const ASPECTS = ["concept", "trouble", "first", "second", "third"] as const;
export const TRACKS = ["physical", "mental"] as const;
export const BOXES = ["one", "two", "three", "four"] as const;
export const SLOT_VALUES = { mild: 2, moderate: 4, severe: 6, physical: 2, mental: 2 } as const;
export const SLOTS = Object.keys(SLOT_VALUES) as (keyof typeof SLOT_VALUES)[];
export const PRIMARIES = ["sorcery", "seeing", "enchanting"] as const;
export const MAGICS = [...PRIMARIES, "alchemy", "ritual"] as const;
export const RESONANCE = "essence";

export type Track = (typeof TRACKS)[number];
export type Slot = (typeof SLOTS)[number];
export type Magic = (typeof MAGICS)[number];

/** The free invokes that a character holds on one aspect. */
export interface FreeInvokes {
  key: string;
  name: Text;
  count: number;
  /** Boosts, Resonance and invokes on the scene's aspects end with the scene. */
  kind: "scene" | "boost" | "essence" | "lasting" | "infusion";
  /** For a Preparation Aspect, the UUID of its ritual. */
  ritual?: string;
}

export interface Consequence {
  text: string;
  /** How many ends of its period are left until it clears. At 0 recovery has not begun. */
  recovery: number;
  drained: boolean;
}

export interface State {
  fate: number;
  aspects: Record<(typeof ASPECTS)[number], string>;
  stress: Record<Track, Record<(typeof BOXES)[number], boolean>>;
  consequences: Record<Slot, Consequence>;
  /** Consequences taken in this conflict. */
  taken: number;
  extremeUsed: boolean;
  out: boolean;
  invokes: FreeInvokes[];
  /** Points paid to invoke their aspects, which they get when the scene ends. */
  owed: number;
  magics: Record<Magic, boolean>;
  /** The ids of the times of power at which they have tried to brew. */
  brewed: string[];
  lastNightUsed: boolean;
  inPlay: boolean;
  /** Physique and Will. */
  toughness: Record<Track, number>;
  refresh: { total: number };
}

export interface SceneState {
  aspects: { id: string; text: string }[];
  sources: Source[];
  /** The GM's fate points. */
  fate: number;
  running: boolean;
  /** The period that was ended last, until a scene starts. */
  closed: string;
  ended: number;
}

export type Result = Outcome<State>;

export function changeFate<Any extends { fate: number }>(state: Any, by: number): Outcome<Any> {
  if (state.fate + by < 0) refuse("TE.Refused.noFate");
  return {
    state: { ...state, fate: state.fate + by },
    facts: by
      ? [
          i18nText("KERNEL.Fact.moves", {
            label: i18nText("sources" in state ? "TE.Scene.FIELDS.fate.label" : "TE.Actor.FIELDS.fate.label"),
            from: state.fate,
            to: state.fate + by,
          }),
        ]
      : [],
  };
}

export const invokesOn = ({ invokes }: State, key: string): number =>
  invokes.find((held) => held.key === key)?.count ?? 0;

/** With none left it goes, as a boost or an infusion does when it is used up. */
export function holding(state: State, held: FreeInvokes): State {
  const others = state.invokes.filter(({ key }) => key !== held.key);
  return { ...state, invokes: held.count > 0 ? [...others, held] : others };
}

export const gainInvokes = (state: State, held: FreeInvokes): Result => ({
  state: holding(state, {
    ...held,
    kind: state.invokes.find(({ key }) => key === held.key)?.kind ?? held.kind,
    count: invokesOn(state, held.key) + held.count,
  }),
  facts: [
    publicLine(held.kind === "boost" ? "TE.Fact.boost" : "TE.Fact.invokes", { name: held.name, count: held.count }),
  ],
});

export function spendInvoke(state: State, key: string): Result {
  const held = state.invokes.find((one) => one.key === key) ?? refuse("TE.Refused.noInvoke");
  return { state: holding(state, { ...held, count: held.count - 1 }), facts: [] };
}

export function resonate(state: State, from: number, to: number): Result {
  const held = invokesOn(state, RESONANCE);
  return withResonance(state, state.magics.sorcery ? resonanceAfter(held, from, to) : Math.min(held, to));
}

export function withResonance(state: State, count: number): Result {
  return count === invokesOn(state, RESONANCE)
    ? changed(state, {})
    : {
        state: holding(state, { key: RESONANCE, name: i18nText("TE.Scene.essence"), kind: "essence", count }),
        facts: [publicLine("TE.Fact.resonance", { count })],
      };
}

import type { Rule, UndoPolicy } from "../../../kernel/rules/index.ts";
import { type FreeInvokes, gainInvokes, resonate, type Result, SLOTS, type State } from "./state.ts";

/** What an action means to do to someone's free invokes. An undo works these again on those that they would have held. */
export type Intent = { kind: "gain"; held: FreeInvokes } | { kind: "resonate"; from: number; to: number };

const applyIntent = (state: State, intent: Intent): Result =>
  intent.kind === "gain" ? gainInvokes(state, intent.held) : resonate(state, intent.from, intent.to);

/** The rule for an intent, which a transaction records along with what it changes. */
export const ruleFor = (intent: Intent): Rule<State> =>
  Object.assign((state: State) => applyIntent(state, intent), { intent });

export const UNDO_POLICY: UndoPolicy<State, Intent> = {
  whole: SLOTS.map((slot) => `consequences.${slot}`),
  fleeting: [],
  pools: [],
  health: ["invokes"],
  replay: (state, intent) => applyIntent(state, intent).state,
};

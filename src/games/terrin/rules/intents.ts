import type { UndoPolicy } from "../../../kernel/engine/index.ts";
import type { Rule } from "../../../kernel/rules/index.ts";
import { endPeriod, type Period } from "./periods.ts";
import { type FreeInvokes, gainInvokes, resonate, type Result, SLOTS, type State } from "./state.ts";

/** What an action means to do to someone's free invokes or fate points. An undo works these again on what they would have held. */
export type Intent =
  | { kind: "gain"; held: FreeInvokes }
  | { kind: "resonate"; from: number; to: number }
  | { kind: "end"; periods: readonly Period[]; spent: string; hasRefresh: boolean };

function applyIntent(state: State, intent: Intent): Result {
  switch (intent.kind) {
    case "gain":
      return gainInvokes(state, intent.held);
    case "resonate":
      return resonate(state, intent.from, intent.to);
    case "end":
      return endPeriod(state, intent.periods, intent.spent, intent.hasRefresh);
  }
}

/** The rule for an intent, which a transaction records along with what it changes. */
export const ruleFor = (intent: Intent): Rule<State> =>
  Object.assign((state: State) => applyIntent(state, intent), { intent });

export const UNDO_POLICY: UndoPolicy<State, Intent> = {
  whole: SLOTS.map((slot) => `consequences.${slot}`),
  fleeting: [],
  pools: [],
  health: ["invokes", "fate", "owed"],
  replay: applyIntent,
};

/** What an action means to do to someone's health. An undo works these again on the health that would have been. */
import type { Rule, UndoPolicy } from "../../../kernel/rules/index.ts";
import { changeAilment } from "./ailments.ts";
import { heal, setPools, takeDamage } from "./damage.ts";
import { setLife } from "./dying.ts";
import { injuryIsDue } from "./injury.ts";
import { canRest, type Recovery, type Rest, takeRests } from "./rest.ts";
import {
  type Ailment,
  AILMENTS,
  type LifeState,
  type PoolKey,
  POOLS,
  type Result,
  type State,
  type Turn,
  unchanged,
  verify,
} from "./state.ts";
import { type Action, spendAction } from "./turn.ts";

export type Intent =
  | { kind: "hit"; amount: number; direct: boolean }
  | { kind: "heal" | "set"; amounts: Partial<Record<PoolKey, number>> }
  | { kind: "ailment"; ailment: Ailment; by: number }
  | { kind: "rest"; rest: Rest; recovery: Recovery; count: number }
  | { kind: "action"; action: Action; count: number; turn: Turn }
  | { kind: "life"; life: LifeState; stage?: number };

function applyIntent(state: State, intent: Intent): Result {
  switch (intent.kind) {
    case "hit":
      return takeDamage(state, intent.amount, intent);
    case "heal":
      return heal(state, intent.amounts);
    case "set":
      return setPools(state, intent.amounts);
    case "ailment":
      return changeAilment(state, intent.ailment, intent.by);
    case "rest":
      return canRest(state) ? takeRests(state, intent.rest, intent.recovery, intent.count) : unchanged(state);
    case "action":
      return spendAction({ ...state, turn: intent.turn }, intent.action, intent.count);
    case "life":
      return setLife(state, intent.life, intent.stage);
  }
}

/** The rule for an intent, which a transaction records along with what it changes. */
export const ruleFor = (intent: Intent): Rule<State> =>
  Object.assign((state: State) => applyIntent(state, intent), { intent });

export const UNDO_POLICY: UndoPolicy<State, Intent> = {
  whole: ["life", "stats", "level"],
  fleeting: ["turn", "sleptAt", "sleeplessDays"],
  pools: POOLS,
  health: ["life", "sustained", ...AILMENTS.map((ailment) => `ailments.${ailment}`)],
  replay: (state, intent, now) => applyIntent({ ...state, now }, intent).state,
  move: (state, amounts) => heal(state, amounts).state,
  consequence: (before, after) => (injuryIsDue(before.life, after.life) ? "injury" : ""),
  verify,
};

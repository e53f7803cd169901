/** What an action means to do to someone's health. An undo works these again on the health that would have been. */
import { applyEffectIntent, type EffectIntent, ruleMaker, type UndoPolicy } from "../../../kernel/engine/index.ts";
import type { Rule } from "../../../kernel/rules/index.ts";
import { changeAilment } from "./ailments.ts";
import { ruled } from "./book.ts";
import type { TerraCreature } from "./creature.ts";
import { heal, setPools } from "./damage.ts";
import { setLife } from "./dying.ts";
import { type Hit, susceptibleTo, takeHit } from "./hit.ts";
import { injuryIsDue } from "./injury.ts";
import { guardsOf } from "./matchup.ts";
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
  | EffectIntent
  | ({ kind: "hit" } & Hit)
  | { kind: "heal" | "set"; amounts: Partial<Record<PoolKey, number>> }
  | { kind: "ailment"; ailment: Ailment; by: number }
  | { kind: "rest"; rest: Rest; recovery: Recovery; count: number }
  | { kind: "action"; action: Action; count: number; turn: Turn; spares?: boolean }
  | { kind: "life"; life: LifeState; stage?: number };

function applyIntent(state: State, intent: Intent): Result {
  switch (intent.kind) {
    case "hit":
      return takeHit(state, intent);
    case "heal":
      return heal(state, intent.amounts);
    case "set":
      return setPools(state, intent.amounts);
    case "ailment":
      return changeAilment(state, intent.ailment, intent.by);
    case "rest":
      return canRest(state) ? takeRests(state, intent.rest, intent.recovery, intent.count) : unchanged(state);
    case "action":
      return spendAction({ ...state, turn: intent.turn }, intent.action, intent.count, intent.spares);
    case "life":
      return setLife(state, intent.life, intent.stage);
    default:
      return applyEffectIntent(state, intent);
  }
}

export const ruleFor = ruleMaker(applyIntent);

/** Damage of one type, or of none, that comes from no attack. */
export const plainHit = (target: TerraCreature, amount: number, type: string, direct: boolean): Rule<State> =>
  ruleFor({
    kind: "hit",
    amount,
    direct,
    ...(type && { parts: [susceptibleTo({ type, amount }, guardsOf(target))] }),
  });

export const UNDO_POLICY: UndoPolicy<State, Intent> = {
  whole: ["effects.*", "life", "stats", "level"],
  fleeting: ["turn", "sleptAt", "sleeplessDays"],
  pools: POOLS,
  health: ["life", "effects", "sustained", ...AILMENTS.map((ailment) => `ailments.${ailment}`)],
  replay: (state, intent, now) => applyIntent({ ...state, now }, intent),
  move: (state, amounts) => heal(state, amounts).state,
  consequence: (before, after) =>
    [
      injuryIsDue(before.life, after.life, ruled(before, "injuryStage")),
      before.sustained.length > after.sustained.length,
    ].join(),
  verify,
};

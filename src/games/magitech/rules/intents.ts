import {
  addedTo,
  applyEffectIntent,
  type EffectIntent,
  ruleMaker,
  type UndoPolicy,
} from "../../../kernel/engine/index.ts";
import { clamp, inOrder, LIMITS, within } from "../../../kernel/rules/index.ts";
import { BOOK } from "./book.ts";
import { changePool, GROWTH_PATHS, poolName, POOLS, type Result, type State } from "./character.ts";
import { damageOf } from "./pool.ts";

export type Amounts = Partial<Record<(typeof POOLS)[number], number>>;

/** What an action means to do to someone. An undo works these again on the pools that would have been. */
export type Intent =
  | EffectIntent
  | { kind: "move" | "set"; amounts: Amounts }
  /** `armor` is their own, to which their effects add. It is null where the GM has waived it. */
  | { kind: "hit"; damage: number; armor: number | null };

export const armorOf = (state: State, own: number): number =>
  clamp(own + addedTo(BOOK, { state }, "armor"), 0, LIMITS.stat);

function takeHit(state: State, { damage, armor }: Intent & { kind: "hit" }): Result {
  const amount = damageOf(damage, 0, armor === null ? 0 : armorOf(state, armor));
  const taken = changePool(state, "hp", -amount);
  return { ...taken, facts: [{ key: "MC.Fact.takes", data: { damage: amount }, amount }, ...taken.facts] };
}

function applyIntent(state: State, intent: Intent): Result {
  if (intent.kind === "hit") return takeHit(state, intent);
  if (!("amounts" in intent)) return applyEffectIntent(state, intent);
  const { kind, amounts } = intent;
  return inOrder(
    state,
    ...POOLS.filter((pool) => pool in amounts).map(
      (pool) => (next: State) => changePool(next, pool, (amounts[pool] ?? 0) - (kind === "set" ? next[pool].value : 0)),
    ),
  );
}

export const ruleFor = ruleMaker(applyIntent);

export const UNDO_POLICY: UndoPolicy<State, Intent> = {
  // A rating's price depends on the one before it.
  whole: ["effects.*", ...GROWTH_PATHS],
  fleeting: ["turn"],
  pools: POOLS,
  health: ["effects"],
  replay: applyIntent,
  move: (state, amounts) => applyIntent(state, { kind: "move", amounts }).state,
  verify(state) {
    for (const key of POOLS) within(state[key].value, poolName(key), { min: 0, max: state[key].max });
  },
};

import {
  applyEffectIntent,
  type EffectIntent,
  effectsOf,
  modifiersOf,
  ruleMaker,
  totalOfRows,
  type UndoPolicy,
} from "../../../kernel/engine/index.ts";
import { clamp, inOrder, LIMITS, type Rule, within } from "../../../kernel/rules/index.ts";
import { changePool, poolName, POOLS, type Result, type State } from "./character.ts";
import { GROWTH_PATHS } from "./experience.ts";
import { damageOf } from "./pool.ts";

export type Amounts = Partial<Record<(typeof POOLS)[number], number>>;

/** What an action means to do to someone. An undo works these again on the pools that would have been. */
export type Intent =
  | EffectIntent
  | { kind: "move" | "set"; amounts: Amounts }
  /** `armor` leaves out what `armorFromEffects` adds, and is null where none counts. `spares` leaves them 1 HP. */
  | { kind: "hit"; damage: number; armor: number | null; least?: number; spares?: boolean };

/** What effects add with no condition. It is counted as a hit lands, so that an undo can work the hit again without one. */
export const armorFromEffects = (state: State): number =>
  totalOfRows(
    effectsOf(state)
      .flatMap(modifiersOf)
      .filter((row) => row.kind === "armor" && !row.if?.length),
  );

function takeHit(state: State, { damage, armor, least, spares }: Intent & { kind: "hit" }): Result {
  const met = armor === null ? 0 : clamp(armor + armorFromEffects(state), 0, LIMITS.stat);
  const amount = Math.min(damageOf(damage, 0, met, least), spares ? Math.max(0, state.hp.value - 1) : Infinity);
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

/** Damage that no attack deals, such as a tick's or a trigger's. */
export const hitPastArmor = (damage: number): Rule<State> => ruleFor({ kind: "hit", damage, armor: null });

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

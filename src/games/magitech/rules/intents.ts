import { inOrder, type Rule, type UndoPolicy, within } from "../../../kernel/rules/index.ts";
import { changePool, GROWTH_PATHS, poolName, POOLS, type Result, type State } from "./character.ts";

/** What an action means to do to a pool. An undo works these again on the pools that would have been. */
export interface Intent {
  kind: "move" | "set";
  amounts: Partial<Record<(typeof POOLS)[number], number>>;
}

const applyIntent = (state: State, { kind, amounts }: Intent): Result =>
  inOrder(
    state,
    ...POOLS.filter((pool) => pool in amounts).map(
      (pool) => (next: State) => changePool(next, pool, (amounts[pool] ?? 0) - (kind === "set" ? next[pool].value : 0)),
    ),
  );

/** The rule for an intent, which a transaction records along with what it changes. */
export const ruleFor = (intent: Intent): Rule<State> =>
  Object.assign((state: State) => applyIntent(state, intent), { intent });

export const UNDO_POLICY: UndoPolicy<State, Intent> = {
  // A rating's price depends on the one before it.
  whole: GROWTH_PATHS,
  fleeting: ["turn"],
  pools: POOLS,
  health: [],
  replay: (state, intent) => applyIntent(state, intent).state,
  move: (state, amounts) => applyIntent(state, { kind: "move", amounts }).state,
  verify(state) {
    for (const key of POOLS) within(state[key].value, poolName(key), { min: 0, max: state[key].max });
  },
};

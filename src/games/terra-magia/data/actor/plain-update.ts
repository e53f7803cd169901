import { changeTo, type PathInto, typedNumber } from "../../../../kernel/data/index.ts";
import { catchRefusal, isOneOf, recordOf, Refusal } from "../../../../kernel/rules/index.ts";
import { setPools } from "../../rules/damage.ts";
import { setLife } from "../../rules/dying.ts";
import { AILMENTS, LIFE_STATES, POOLS, type Result, type State } from "../../rules/state.ts";

/** What the rules make of a plain update to `system`, and the state that the update asked for. */
export function reconcile(before: State, changes: unknown): Result & { asked: object } {
  const given = (path: PathInto<State>, current: number): number => typedNumber(changes, path, current);
  const values = recordOf(POOLS, (pool) => given(`${pool}.value`, before[pool].value));
  const named = changeTo<{ fieldValues: State }>(changes, "life.state");
  const life = {
    ...before.life,
    state: isOneOf(LIFE_STATES, named) ? named : before.life.state,
    stage: given("life.stage", before.life.stage),
  };
  // The same update may raise a maximum, so nothing is clamped to the old one.
  const roomy = {
    ...before,
    ailments: recordOf(AILMENTS, (ailment) => given(`ailments.${ailment}`, before.ailments[ailment])),
    ...recordOf(POOLS, (pool) => ({ ...before[pool], max: Math.max(before[pool].max, values[pool]) })),
  };
  const pooled = { ...roomy, ...recordOf(POOLS, (pool) => ({ ...roomy[pool], value: values[pool] })) };
  const setsLife = life.state !== before.life.state || life.stage !== before.life.stage;
  const result = catchRefusal(() => (setsLife ? setLife(pooled, life.state, life.stage) : setPools(roomy, values)));
  return { ...(result instanceof Refusal ? { state: roomy, facts: [] } : result), asked: { ...pooled, life } };
}

/** Fields that several games' actors have. */
import { LIMITS } from "../rules/limits.ts";
import { group, optionalWhole, type Spec, type Specs, type Values, whole } from "../rules/spec.ts";

/** What active effects add to. */
export const bonusField = (max: number): Spec<number> => whole(-max, max, 0);

/** A count that only the rules move. */
export const tally = (): Spec<number> => whole(0, Number.MAX_SAFE_INTEGER);

/** `total` is derived. */
export const statField = (max: number, initial = 0) =>
  group({ value: whole(0, max, initial), bonus: bonusField(LIMITS.stat) }) as Spec<{
    value: number;
    bonus: number;
    total: number;
  }>;

/** `max` is derived, and `value` is a number once prepared. */
export function poolField<More extends Specs>(
  more: More,
): Spec<Values<More> & { value: number; bonus: number; max: number }> {
  return group({ value: optionalWhole(0, LIMITS.pool), bonus: bonusField(LIMITS.pool), ...more }) as Spec<never>;
}

/** Fields that several games' actors have. */
import { type Manner, MANNERS } from "../engine/index.ts";
import {
  choice,
  group,
  integer,
  labelsOf,
  LIMITS,
  optionalInteger,
  type Role,
  ROLES,
  type Spec,
  type Specs,
  sum,
  type Values,
} from "../rules/index.ts";
import { mayHave } from "./schema.ts";

/** What active effects add to. */
export const bonusField = (max: number): Spec<number> => integer(-max, max, 0);

/** A count that only the rules move. */
export const tally = (): Spec<number> => integer(0, Number.MAX_SAFE_INTEGER);

/** `total` is derived. */
export const statField = (max: number, initial = 0) =>
  group({ value: integer(0, max, initial), bonus: bonusField(LIMITS.stat) }) as Spec<{
    value: number;
    bonus: number;
    total: number;
  }>;

/** `max` is derived, and `value` is a number once prepared. */
export function poolField<More extends Specs>(
  more: More,
): Spec<Values<More> & { value: number; bonus: number; max: number }> {
  return group({ value: optionalInteger(0, LIMITS.pool), bonus: bonusField(LIMITS.pool), ...more }) as Spec<never>;
}

/** How many spaces wide a token of each size is. The numbers are our ruling. */
export const TOKEN_SIZES: Record<string, number> = { small: 1, medium: 1, large: 2, huge: 3 };

/** How a foe fights. Left empty, that follows from its attacks. */
export const mannerField = () =>
  ({
    ...choice(["", ...MANNERS], "KERNEL.Manner"),
    options: () => ({ "": "KERNEL.Manner.byAttacks", ...labelsOf(MANNERS, "KERNEL.Manner") }),
  }) as Spec<Manner | "">;

/** What a foe is for. An encounter's search leaves the count of a boss alone. */
export const roleField = () => choice(["", ...ROLES], "KERNEL.Foe.Role");

export const roleOf = (model: object): Role | "" => mayHave<{ role: Role }>(model).role ?? "";

export const levelOf = (model: object): number => mayHave<{ level: number }>(model).level ?? 1;

export const levelOfParty = (party: readonly object[]): number =>
  Math.max(1, Math.round(sum(party.map(levelOf)) / (party.length || 1)));

/** The manner that the GM has chosen for an actor's model. A character has none. */
export const chosenMannerOf = (model: object): Manner | "" => mayHave<{ manner: Manner }>(model).manner ?? "";

export const strikesFallen = (model: object): boolean => chosenMannerOf(model) === "merciless";

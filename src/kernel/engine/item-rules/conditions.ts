/** Whether a rule's conditions hold, and the modifiers whose conditions do. */
import { clamp, isOneOf, LIMITS, slug, sum } from "../../rules/index.ts";
import type { Bearer } from "../effects.ts";
import type { RuleBook } from "./book.ts";
import { type ModifierRow, type RuleCondition, type RuleSource, STATE_TESTS, USE_TESTS } from "./rows.ts";
import { type RowOfState, sourcesIn } from "./sources.ts";

/** Someone else on the same map. Neighbours are never more than 1 apart, whatever a space measures. */
export interface Nearby {
  id: string;
  distance: number;
  /** By disposition. A neutral creature is nobody's foe. */
  side: "ally" | "foe" | "";
  isBehindWall: boolean;
  isHidden: boolean;
  isUp: boolean;
}

/** What a condition reads of a creature. With only a state, nothing about the map holds. */
export interface Party<State extends Bearer = Bearer> {
  readonly state: State;
  readonly id?: string;
  readonly near?: (() => Nearby[]) | undefined;
  /** The viewer of a preview may not know its numbers, so no condition on them holds. */
  readonly isVeiled?: boolean;
}

/** What a rule may ask of the attack or the spell that it answers. */
export interface AboutTheUse {
  degrees?: number | undefined;
  /** The game's words for what is used, such as "weapon" and "melee". */
  using?: readonly string[] | undefined;
  damageTypes?: readonly string[] | undefined;
}

export interface Circumstances<State extends Bearer = Bearer> extends AboutTheUse {
  self: Party<State>;
  other?: Party<State> | null | undefined;
  ally?: Party<State> | undefined;
  /** In place of the present distance to `other`. */
  distance?: number | undefined;
}

/** Whether it reads a number that only the creature's observers may know. */
export const readsSecret = ({ test }: RuleCondition): boolean =>
  ["healthBelow", "healthAtLeast", "higherLevel", "degrees"].includes(test);

/** Whether it holds or fails for each target by itself. */
export const isAboutTheTarget = ({ of, test }: RuleCondition): boolean =>
  isOneOf(USE_TESTS, test) ? test === "degrees" : of !== "self" || ["within", "beyond", "higherLevel"].includes(test);

export function holdsOnState<State extends Bearer>(
  book: RuleBook<State>,
  state: State,
  { test, value }: Omit<RuleCondition, "of">,
): boolean {
  if (test === "has" || test === "lacks") {
    const key = slug(value) || value;
    const has = book.hasCondition(state, key) || sourcesIn(state).some(({ effect }) => effect === key);
    return has === (test === "has");
  }
  const health = book.health(state);
  return 100 * health.value < Number(value) * health.max === (test === "healthBelow");
}

/** With no map, whoever is in a melee is next to the other. */
function distanceTo(occasion: Circumstances, { id }: Party): number | undefined {
  const { self, other, using, distance } = occasion;
  const isOther = id === other?.id;
  const measured = (isOther ? distance : undefined) ?? self.near?.().find((one) => one.id === id)?.distance;
  return measured ?? (isOther && using?.includes("melee") ? 1 : undefined);
}

const besideOf = (party: Party): Nearby[] =>
  party.near?.().filter((one) => one.distance <= 1 && one.isUp && !one.isHidden && !one.isBehindWall) ?? [];

function holdsOne<State extends Bearer>(
  book: RuleBook<State>,
  condition: RuleCondition,
  occasion: Circumstances<State>,
): boolean {
  const { test, value } = condition;
  const { self, degrees, using, damageTypes } = occasion;
  if (test === "degrees") return degrees !== undefined && degrees >= Number(value);
  if (test === "damageType" || test === "using")
    return (test === "using" ? using : damageTypes)?.some((word) => slug(word) === slug(value)) ?? false;
  // Nobody is at a distance from themselves, or above their own level.
  const party = condition.of === "self" && isAboutTheTarget(condition) ? occasion.other : occasion[condition.of];
  if (!party || (party.isVeiled && readsSecret(condition))) return false;
  if (isOneOf(STATE_TESTS, test)) return holdsOnState(book, party.state, condition);
  if (test === "higherLevel") return (book.level?.(party.state) ?? 0) > (book.level?.(self.state) ?? 0);
  if (test === "alone") return party.near !== undefined && !besideOf(party).some(({ side }) => side === "ally");
  if (test === "allyBeside")
    return besideOf(party).some((one) => self.near?.().some(({ id, side }) => id === one.id && side === "ally"));
  const distance = distanceTo(occasion, party);
  return distance !== undefined && distance <= Number(value) === (test === "within");
}

export const holds = <State extends Bearer>(
  book: RuleBook<State>,
  conditions: readonly RuleCondition[] | undefined,
  occasion: Circumstances<State>,
): boolean => !conditions || conditions.every((condition) => holdsOne(book, condition, occasion));

/** A modifier that counts, with whose it is. `key` tells it from any other row of its creature's. */
export type Counted<Row extends ModifierRow = ModifierRow> = Row & { key: string; source: string; name: string };

/** Those of some sources' modifiers that pass a test, whatever their conditions. */
export function rowsIn<Row extends ModifierRow>(
  sources: readonly RuleSource<Row>[],
  isWanted: (row: Row) => boolean,
): Counted<Row>[] {
  const found: Counted<Row>[] = [];
  for (const { key, name, modifiers } of sources)
    for (const [index, row] of modifiers.entries())
      if (isWanted(row)) found.push({ ...row, key: `${key}:${index}`, source: key, name });
  return found;
}

/** The modifiers of some kinds that count for a creature. */
export function modifiersFor<State extends Bearer>(
  book: RuleBook<State>,
  kinds: readonly string[],
  occasion: Circumstances<State>,
  inUse?: readonly RuleSource[],
): Counted<RowOfState<State>>[] {
  return rowsIn(
    sourcesIn(occasion.self.state, inUse),
    (row) => kinds.includes(row.kind) && holds(book, row.if, occasion),
  );
}

export const totalOfRows = (rows: readonly { value: number }[]): number => sum(rows.map(({ value }) => value));

/** What all of a creature's rules add to one number. */
export const addedTo = <State extends Bearer>(
  book: RuleBook<State>,
  self: Party<State>,
  kind: RowOfState<State>["kind"],
): number => totalOfRows(modifiersFor(book, [kind], { self }));

/** A creature's stats with what its rules add to them. It is the same object where they add nothing. */
export function withStatRows<State extends Bearer, Stats extends Record<string, number>>(
  book: RuleBook<State>,
  self: Party<State>,
  stats: Stats,
): Stats {
  const rows = modifiersFor(book, ["stat"], { self });
  const raised = ([key, value]: [string, number]): [string, number] => [
    key,
    clamp(value + totalOfRows(rows.filter(({ stat }) => stat === key)), 0, LIMITS.stat),
  ];
  return rows.length ? (Object.fromEntries(Object.entries(stats).map(raised)) as Stats) : stats;
}

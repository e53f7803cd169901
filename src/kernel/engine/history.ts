/** Works out what an actor's state would be if some of its past changes had not happened. */
import {
  backwards,
  type Change,
  changesBetween,
  CONFLICT,
  type Fact,
  isList,
  listOf,
  movedValue,
  NO_PIECES,
  numberAt,
  type Outcome,
  passes,
  type Pieces,
  recordOf,
  same,
  valueAt,
  withChanges,
  withValueAt,
} from "../rules/index.ts";
import type { Bearer, Effect, EffectSource } from "./effects.ts";
import type { Reading } from "./world.ts";

/** How a game's state is worked again. */
export interface UndoPolicy<State = object, Intent = never> extends Pieces {
  /** The keys of the pools, each of which has a `value` and a `max`. */
  pools: readonly string[];
  /** The other paths that hits and healing decide, such as the life state. */
  health: readonly string[];
  /** The rule for a recorded intent, at the game time when it happened. */
  replay?(state: State, intent: Intent, time: number): Outcome<State>;
  /** Moves pools by plain amounts, and brings the rest of the health into line. */
  move?(state: State, amounts: Record<string, number>): State;
  /** Names what a change of health set off, such as a roll for an injury. Empty for nothing. */
  consequence?(before: State, after: State, intent: Intent): string;
  /** The value of a reading, for an actor that the engine does not run. */
  read?(state: State, reading: Reading): unknown;
  /** Refuses a state that the rules cannot reach. */
  verify?(state: State): void;
}

export const PLAIN_UNDO: UndoPolicy = { ...NO_PIECES, pools: [], health: [] };

/** What one rule did to one actor. */
export interface StateChange {
  changes: Change[];
  /** What was meant. "difference" is a change that no rule of ours made, and with neither it was a choice. */
  intent?: object | "difference";
  /** Each pool's value and maximum beforehand, so that a plain update between two hits keeps its place. */
  pools?: Record<string, [value: number, max: number]>;
  /** The pools that store no number, and so are full whatever their maximum: on a record beforehand, and on a write afterwards. */
  blank?: string[];
  /** The paths at which an unlinked token follows its base actor: on a record beforehand, and on a write afterwards. */
  inherited?: string[];
  /** Dice or other changes followed from how it came out. */
  hadConsequence?: boolean;
  /** What triggers went by once it was made. */
  readAfter?: Reading[];
}

type RuledEvent = StateChange & { time: number; isUndone: boolean };

export type PastEvent =
  | RuledEvent
  | { typed: { path: string; value: unknown } }
  /** A roll or a choice went by some part of the state. */
  | { read: (state: object) => unknown; path: string };

/** The lines that an event was reported with, and those that it has now that it is worked again. */
export interface Revision {
  event: PastEvent;
  was: Fact[];
  is: Fact[];
}

/** The state that would have been, or the event that cannot stand without those that are undone. It has none if no card recorded it. */
export type Replay<State> =
  { state: State; revisions: Revision[] } | { conflict: string; event: PastEvent | undefined };

const poolPaths = ({ pools }: UndoPolicy): string[] => pools.flatMap((pool) => [`${pool}.max`, `${pool}.value`]);
const healthPaths = (policy: UndoPolicy): string[] => [...poolPaths(policy), ...policy.health];

export const isEffectPath = (path: string): boolean => path.startsWith("effects.");

const isHealthPath = (policy: UndoPolicy, path: string): boolean =>
  isEffectPath(path) || healthPaths(policy).includes(path);

/** A state as the rules met it at the time, when nothing had lapsed that is still there. */
const asItWas = (state: object): object => ({ ...state, lapsed: [] });

/** A change by hand to an effect that would have been otherwise. It moves only what it would have found the same. */
function movedEffect(now: Effect | null, from: Effect | null, to: Effect | null): Effect | null {
  if (!from || !to) return to;
  if (!now) return null;
  const sources = movedValue(now.sources, { path: "", from: from.sources, to: to.sources }, NO_PIECES);
  const moved = changesBetween(from, to, NO_PIECES).filter((change) =>
    same(valueAt(now, change.path) ?? null, change.from),
  );
  return { ...withChanges(now, moved), sources: sources === CONFLICT ? now.sources : (sources as EffectSource[]) };
}

export const poolsOf = (state: object, { pools }: UndoPolicy): NonNullable<StateChange["pools"]> =>
  recordOf(pools, (pool) => [numberAt(state, `${pool}.value`), numberAt(state, `${pool}.max`)]);

const copied = (into: object, from: object, paths: readonly string[]): object =>
  paths.reduce((state, path) => withValueAt(state, path, valueAt(from, path)), into);

const underMaximums = (state: object, { pools }: UndoPolicy): object =>
  pools.reduce(
    (soFar, pool) =>
      withValueAt(soFar, `${pool}.value`, Math.min(numberAt(soFar, `${pool}.value`), numberAt(soFar, `${pool}.max`))),
    state,
  );

/** The values that an event found, each as a change to that value. */
function found(event: StateChange): Change[] {
  const pools = Object.entries(event.pools ?? {}).flatMap(([pool, [value, max]]) => [
    { path: `${pool}.value`, from: value, to: value },
    { path: `${pool}.max`, from: max, to: max },
  ]);
  return [...pools, ...backwards(event.changes)];
}

/** Makes changes that carry no intent on a state other than their own: numbers move, and anything else stands. */
export function withDifference<State extends object>(
  state: State,
  changes: readonly Change[],
  policy: UndoPolicy,
): State {
  const isValue = ({ path }: Change): boolean => policy.pools.some((pool) => path === `${pool}.value`);
  const isOnSameFooting = changes.every(
    ({ path, from }) => !healthPaths(policy).includes(path) || same(valueAt(state, path), from),
  );
  let result: object = state;
  for (const change of changes.filter((one) => isOnSameFooting || !isValue(one))) {
    const now = valueAt(result, change.path) ?? null;
    const moved = isEffectPath(change.path)
      ? movedEffect(now as Effect | null, change.from as Effect | null, change.to as Effect | null)
      : movedValue(now, change, policy);
    // Health that was decided from other pools follows the present ones instead.
    const follows =
      policy.health.includes(change.path) &&
      (moved === CONFLICT || !isOnSameFooting) &&
      typeof moved !== "number" &&
      !isList(moved);
    if (!follows) result = withValueAt(result, change.path, moved === CONFLICT ? change.to : moved);
  }
  if (isOnSameFooting) return result as State;
  const amounts = recordOf(policy.pools, (pool) => {
    const [value, max] = ["value", "max"].map((part) => changes.find(({ path }) => path === `${pool}.${part}`));
    // What the change's own maximum cut off was not spent.
    const most = Number(max?.to ?? numberAt(result, `${pool}.max`));
    return value ? Number(value.to) - Math.min(Number(value.from), most) : 0;
  });
  result = underMaximums(result, policy);
  return (policy.move?.(result, amounts) ?? result) as State;
}

/** Follows what happened and what would have happened side by side. */
class Histories {
  actual: object;
  wouldBe: object;
  /** For each number that is now below zero, the event that took it there. */
  readonly overspent = new Map<string, PastEvent | undefined>();
  readonly revisions: Revision[] = [];
  readonly #policy: UndoPolicy;

  constructor(start: object, policy: UndoPolicy) {
    this.actual = start;
    this.wouldBe = start;
    this.#policy = policy;
  }

  get #hasSameHealth(): boolean {
    return healthPaths(this.#policy).every((path) => same(valueAt(this.actual, path), valueAt(this.wouldBe, path)));
  }

  /** Whatever differs from the last known state was changed with no record. */
  catchUp(known: object): void {
    this.#addDifference(changesBetween(this.actual, known, this.#policy), undefined);
    this.actual = known;
  }

  #addDifference(changes: Change[], event: PastEvent | undefined): void {
    if (!changes.length) return;
    // With the pools named, a change to anything else cannot leave the life state out of step with them.
    const unmoved = poolPaths(this.#policy)
      .filter((path) => !changes.some((change) => change.path === path))
      .map((path) => ({ path, from: valueAt(this.actual, path), to: valueAt(this.actual, path) }));
    this.wouldBe = withDifference(this.wouldBe, [...changes, ...unmoved], this.#policy);
    this.#noteSpending(changes, event);
  }

  #noteSpending(changes: Change[], event: PastEvent | undefined): void {
    for (const { path, to } of changes.filter((change) => typeof change.to === "number")) {
      if (numberAt(this.wouldBe, path) >= Math.min(0, Number(to))) this.overspent.delete(path);
      else if (!this.overspent.has(path)) this.overspent.set(path, event);
    }
  }

  /** Returns the path that keeps the event from happening, if any. */
  add(event: PastEvent): string | undefined {
    if ("read" in event)
      return same(event.read(asItWas(this.actual)), event.read(asItWas(this.wouldBe))) ? undefined : event.path;
    if ("typed" in event) {
      const { path, value } = event.typed;
      this.actual = withValueAt(this.actual, path, value);
      this.wouldBe = withValueAt(this.wouldBe, path, value);
      this.overspent.delete(path);
      return undefined;
    }
    this.catchUp(withChanges(this.actual, found(event)));
    const conflict = event.isUndone ? undefined : this.#repeat(event);
    this.actual = withChanges(this.actual, event.changes);
    return conflict;
  }

  #repeat(event: RuledEvent): string | undefined {
    const { changes, intent } = event;
    const policy = this.#policy;
    if (this.#hasSameHealth) return this.#move(changes, event);
    const movesPool = changes.some(({ path }) => poolPaths(policy).includes(path));
    if (!intent || (intent === "difference" && !movesPool)) return this.#move(changes, event) ?? this.#fault(changes);

    const before = this.wouldBe;
    let conflict: string | undefined;
    if (intent === "difference") this.#addDifference(changes, event);
    else {
      const [was, is] = [this.actual, before].map((state) =>
        policy.replay?.(asItWas(state), intent as never, event.time),
      );
      if (was && is) this.revisions.push({ event, was: was.facts, is: is.facts });
      this.wouldBe = copied(before, is?.state ?? before, healthPaths(policy));
      conflict = this.#move(
        changes.filter(({ path }) => !isHealthPath(policy, path)),
        event,
      );
    }
    const followed = (from: object, to: object): unknown => policy.consequence?.(from, to, intent as never);
    const isOtherwise = followed(before, this.wouldBe) !== followed(this.actual, withChanges(this.actual, changes));
    return event.hadConsequence && isOtherwise ? policy.health[0] : conflict;
  }

  #move(changes: Change[], event: RuledEvent): string | undefined {
    for (const change of changes) {
      const moved = movedValue(valueAt(this.wouldBe, change.path) ?? null, change, this.#policy, !event.intent);
      if (moved === CONFLICT) return change.path;
      this.wouldBe = withValueAt(this.wouldBe, change.path, moved);
    }
    this.wouldBe = underMaximums(this.wouldBe, this.#policy);
    this.#noteSpending(changes, event);
    return undefined;
  }

  /** Health cannot go into debt and be paid back later, as money can. */
  #fault(changes: Change[]): string | undefined {
    const health = changes.map(({ path }) => path).filter((path) => healthPaths(this.#policy).includes(path));
    return health.find((path) => this.overspent.has(path) || !passes(() => this.#policy.verify?.(this.wouldBe)));
  }
}

/** `events` are in order, from the first one that is undone. */
export function replay<State extends object>(
  present: State,
  events: readonly PastEvent[],
  policy: UndoPolicy,
): Replay<State> {
  const recorded = events.filter((event) => "changes" in event);
  const start = recorded.reduceRight<object>((state, event) => withChanges(state, found(event)), present);
  const paths = new Set(recorded.flatMap(({ changes }) => changes.map(({ path }) => path)));
  const histories = new Histories(start, policy);
  for (const event of events.filter((one) => !("typed" in one) || paths.has(one.typed.path))) {
    const conflict = histories.add(event);
    if (conflict) return { conflict, event };
  }
  histories.catchUp(present);
  const [overspent] = histories.overspent;
  return overspent
    ? { conflict: overspent[0], event: overspent[1] }
    : { state: underMaximums(histories.wouldBe, policy) as State, revisions: histories.revisions };
}

/** Some lines, with what an event says now in place of what it said. */
export function revisedFacts(facts: readonly Fact[], { was, is }: Revision): Fact[] {
  const isAmong = (list: readonly Fact[], { key, data }: Fact): boolean =>
    list.some((other) => other.key === key && same(other.data, data));
  const gone = was.filter((fact) => !isAmong(is, fact));
  const at = facts.findIndex((fact) => isAmong(gone, fact));
  const added = is.filter((fact) => !isAmong(was, fact));
  return facts.filter((fact) => !isAmong(gone, fact)).toSpliced(at < 0 ? facts.length : at, 0, ...added);
}

/** An effect whose ending by time is undone stays until someone ends it. */
export function withEndingsKept<State extends Partial<Bearer>>(state: State, undone: readonly StateChange[]): State {
  const ids = undone.flatMap(({ intent }) => (valueAt(intent, "isTimeUp") ? listOf(valueAt(intent, "ids")) : []));
  const kept = (effect: Effect): Effect => ({
    ...effect,
    sources: effect.sources.map((source) => (ids.includes(source.id) ? { ...source, isKept: true } : source)),
  });
  const effects = Object.entries(state.effects ?? {}).map(([id, effect]) => [id, effect && kept(effect)] as const);
  return ids.length ? { ...state, effects: Object.fromEntries(effects) } : state;
}

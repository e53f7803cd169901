/** One undo: the log that follows what is taken back, and each actor's state replayed without it. */
import {
  type ActorModel,
  actorsIn,
  cardModelOf,
  ItemModel,
  plain,
  plainItemsOf,
  requireCard,
  type Section,
  sectionsOf,
  type UndoRecord,
} from "../data/index.ts";
import {
  type Bearer,
  carrying,
  type PastEvent,
  type Reading,
  readOf,
  replay,
  revisedFacts,
  type Revision,
  snapshotOf,
  type StateChange,
  withEndingsKept,
} from "../engine/index.ts";
import {
  type Change,
  changesBetween,
  i18nText,
  isList,
  isRecord,
  numberAt,
  Refusal,
  refuse,
  same,
  type Text,
  valueAt,
} from "../rules/index.ts";
import { actorRef, audienceOf, flagOf, isReadBy, isUnknownToPlayers, now, ownsRef } from "../utils/index.ts";
import { rulesOf } from "./rule-registry.ts";
import type { Transaction } from "./transaction.ts";

/** A record, and the card that it is on. */
export interface Logged {
  message: ChatMessage;
  record: UndoRecord;
}

/** A later record hangs on what is being undone. */
export class Dependency extends Refusal {
  readonly later: Logged;

  constructor(later: Logged, about: Text, user: User) {
    super(i18nText("KERNEL.Refused.dependent", { about, card: describeRecord(later, user) }));
    this.later = later;
  }
}

/** Names a record by its card and its first line, as far as this user may read them. */
export function describeRecord({ message, record }: Logged, user: User): Text {
  if (!user.isGM && !isReadBy(user, audienceOf(message))) return i18nText("KERNEL.Card.aPrivateCard");
  const title = requireCard(message).caption;
  const [line] = sectionsOf(record).flatMap(({ who, facts }) =>
    facts.filter(({ open }) => Boolean(open) || ownsRef(user, who)).map((fact) => ({ who, fact })),
  );
  return line
    ? i18nText("KERNEL.Card.named", { title, name: line.who, line: line.fact })
    : i18nText("KERNEL.Card.quoted", { title });
}

export const isLive = (record: UndoRecord): boolean => !record.isUndone && !record.undoes;

/** The records from some place on, in order. One that a player has edited counts as no record. */
function recordsSince(at: number): Logged[] {
  const log = game.messages.contents
    .flatMap((message) => {
      const model = cardModelOf(message);
      return model && model.loggedAt >= at && !model.pending
        ? model.records.map((record) => ({ message, record }))
        : [];
    })
    .filter(({ record }) => record.at >= at && !record.editedBy)
    .sort((a, b) => a.record.at - b.record.at);
  // An earlier undo is worked again together with what it took back.
  const earliest = Math.min(at, ...log.flatMap(({ record }) => record.undoes ?? []));
  return earliest < at ? recordsSince(earliest) : log;
}

/** The flag that holds the last value that was typed into each of a document's fields. */
export const TYPED = "typed";

export interface TypedValue {
  path: string;
  value: unknown;
  at: number;
}

export function typedValuesOf(document: unknown): TypedValue[] {
  const typed = isRecord(document) && flagOf(document, TYPED);
  return isList(typed) ? (typed as TypedValue[]) : [];
}

/** Two players with no GM online can write in the same millisecond, so a record's place alone does not name it. */
const keyOf = ({ message, record }: Logged): string => `${message.id} ${record.at}`;

const readingsOf = ({ reads = [] }: UndoRecord, uuid: string): Reading[] =>
  reads.flatMap((read) => (isList(read) && read[0] === uuid && isRecord(read[1]) ? read[1] : []));

/** One undo of some records, with the log that follows them. */
export class Undoing {
  readonly transaction: Transaction;
  readonly log: Logged[];
  readonly #taken: Set<string>;
  /** The records that would not have happened: those taken back now, and earlier undos with what they took back. */
  readonly #skipped: Set<number>;
  /** The game time once this undo is done. */
  #clock = now();

  constructor(transaction: Transaction, taken: readonly Logged[]) {
    this.transaction = transaction;
    const places = taken.map(({ record }) => record.at);
    this.#taken = new Set(taken.map(keyOf));
    this.log = recordsSince(Math.min(...places));
    const known = new Set(this.log.map(({ record }) => record.at));
    // Where a card of an earlier undo has been deleted, that undo counts as its difference.
    const whole = this.log.filter(({ record }) => record.undoes?.every((at) => known.has(at)));
    this.#skipped = new Set([...places, ...whole.flatMap(({ record }) => [record.at, ...(record.undoes ?? [])])]);
  }

  /** The newest first. */
  get taken(): Logged[] {
    return this.log.filter((logged) => this.#taken.has(keyOf(logged))).toReversed();
  }

  /** The records after this one that stand. */
  after({ at }: UndoRecord): Logged[] {
    return this.log.filter((one) => one.record.at > at && isLive(one.record) && !this.#taken.has(keyOf(one)));
  }

  refuseFor(later: Logged | undefined, about: Text): never {
    if (later && isLive(later.record)) throw new Dependency(later, about, this.transaction.user);
    return refuse("KERNEL.Refused.changedSince", { label: about });
  }

  /** What each record did to an actor, after what it read of them. */
  #eventsOf(model: ActorModel): { at: number; logged: Logged; event: PastEvent }[] {
    const { uuid } = model.parent;
    const creature = plain(model);
    const { engine } = rulesOf(model);
    const read = (state: object, reading: Reading): unknown =>
      engine
        ? readOf(engine, { ...snapshotOf(creature), state: state as Bearer }, reading)
        : model.kind.undoPolicy.read?.(state, reading);
    return this.log.flatMap((logged) => {
      const { at, time, undoes, changes } = logged.record;
      const isUndone = this.#skipped.has(at);
      const stands = !isUndone && isLive(logged.record);
      const eventsFor = (readings: readonly Reading[] = []): PastEvent[] =>
        (stands ? readings : []).map((reading) => ({ path: reading.of, read: (state) => read(state, reading) }));
      const own = changes.filter((change) => change.kind === "state" && change.uuid === uuid) as StateChange[];
      const ruled = own.flatMap((change): PastEvent[] => [
        { ...change, ...(undoes && { intent: "difference" }), time, isUndone },
        ...eventsFor(change.readAfter),
      ]);
      return [...eventsFor(readingsOf(logged.record, uuid)), ...ruled].map((event) => ({ at, logged, event }));
    });
  }

  /** A later roll hangs on an item that is taken back or given back, if it would have read otherwise. */
  requireSameReadings(model: ActorModel): void {
    const { engine } = rulesOf(model);
    const [first] = this.taken
      .filter(({ record }) => actorsIn(record.changes).includes(model.parent.uuid))
      .toReversed();
    if (!engine || !first) return;
    const is = snapshotOf(plain(model));
    const items = plainItemsOf(model, this.transaction.itemsOf(model, ItemModel));
    const wouldBe = { ...is, items, state: carrying(engine, is.state, items) };
    const later = this.after(first.record).findLast(({ record }) =>
      readingsOf(record, is.id).some((reading) => !same(readOf(engine, is, reading), readOf(engine, wouldBe, reading))),
    );
    if (later) this.refuseFor(later, is.who);
  }

  /** Later cards say what their hits and healing come to now. */
  #revise(model: ActorModel, recorded: { logged: Logged; event: PastEvent }[], revisions: Revision[]): void {
    const isOwn = ({ who }: Section): boolean => who.uuid === model.parent.uuid;
    const isSecret = isUnknownToPlayers(model.parent);
    for (const [{ message, record }, events] of Map.groupBy(recorded, ({ logged }) => logged)) {
      const { who = actorRef(model.parent), facts = [] } = record.sections.find(isOwn) ?? {};
      const own = revisions.filter(({ event }) => events.some((one) => one.event === event));
      const now = own.reduce(revisedFacts, facts).map((fact) => (isSecret ? { ...fact, open: false } : fact));
      const revised = [
        ...(record.revised ?? []).filter((one) => !isOwn(one)),
        ...(same(now, facts) ? [] : [{ who, facts: now }]),
      ];
      const mayWrite = message.isAuthor || game.user.isGM;
      if (!mayWrite || this.#skipped.has(record.at) || same(revised, record.revised ?? [])) continue;
      const card = this.transaction.amend(message);
      card.records = card.records.map((one) => (one.at === record.at ? { ...one, revised } : one));
    }
  }

  undoState(model: ActorModel): void {
    const policy = model.kind.undoPolicy;
    const recorded = this.#eventsOf(model);
    const typed = typedValuesOf(model.parent)
      .filter(({ at }) => at > (recorded[0]?.at ?? Infinity))
      .map((value) => ({ at: value.at, event: { typed: value } }));
    const events = [...recorded, ...typed].sort((a, b) => a.at - b.at).map(({ event }) => event);

    const present = this.transaction.state(model);
    const result = replay(present, events, policy);
    if ("conflict" in result) {
      const name = actorRef(model.parent);
      const isField = model.specAt(result.conflict) !== undefined;
      const about = isField ? i18nText("KERNEL.Card.ofActor", { name, label: model.labelAt(result.conflict) }) : name;
      this.refuseFor(recorded.find(({ event }) => event === result.event)?.logged, about);
    }
    policy.verify?.(result.state);
    const moves = changesBetween(present, result.state, policy).flatMap(({ path, from, to }) =>
      typeof from === "number" && typeof to === "number" && model.isShown(path)
        ? i18nText("KERNEL.Fact.moves", { label: model.labelAt(path), from, to })
        : [],
    );
    const undone = recorded.flatMap(({ event }) => ("changes" in event && event.isUndone ? event : []));
    // Where the clock goes back too, an effect has its time again.
    const overdue = undone.filter((event) =>
      recorded.some((one) => one.event === event && (one.logged.record.dueAt ?? -Infinity) <= this.#clock),
    );
    this.transaction.apply(model, () => ({ state: withEndingsKept(result.state, overdue), facts: moves }));
    this.#revise(model, recorded, result.revisions);
    const changesOf = (events: PastEvent[]): Change[] =>
      events.flatMap((event) => ("changes" in event ? event.changes : []));
    for (const path of new Set(undone.flatMap(({ inherited = [] }) => inherited))) {
      const [first, ...later] = changesOf(recorded.map(({ event }) => event)).filter((change) => change.path === path);
      const isUntouched = later.every((change) => changesOf(undone).includes(change));
      if (isUntouched && same(first?.from, valueAt(result.state, path))) this.transaction.inherit(model, path);
    }
    const wasBlank = undone.flatMap(({ blank = [] }) => blank);
    for (const pool of new Set(wasBlank))
      if (numberAt(result.state, `${pool}.value`) === numberAt(result.state, `${pool}.max`))
        this.transaction.blankPool(model, pool);
  }

  undoClock(record: UndoRecord, seconds: number): void {
    const due = this.after(record).find((later) => (later.record.dueAt ?? -Infinity) > now() - seconds);
    if (due) this.refuseFor(due, i18nText("KERNEL.Time.clock"));
    this.transaction.advanceClock(-seconds);
    this.#clock -= seconds;
  }
}

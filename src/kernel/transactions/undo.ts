/** Takes records back, and works what came after them again, so that the world is as it would have been. */
import {
  type ActorModel,
  actorModelOf,
  actorOf,
  actorsIn,
  cardModelOf,
  requireCard,
  type UndoRecord,
} from "../data/index.ts";
import {
  changesBetween,
  i18nText,
  isList,
  isRecord,
  numberAt,
  type PastEvent,
  Refusal,
  refuse,
  replay,
  type StateChange,
  type Text,
} from "../rules/index.ts";
import { actorAt, actorRef, audienceOf, flagOf, isReadBy, now, ownsRef } from "../utils/index.ts";
import { rulesOf } from "./rule-registry.ts";
import type { Transaction } from "./transaction.ts";
import { inOrderOfUndo, undoDocument } from "./undo-documents.ts";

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
  const [line] = record.sections.flatMap(({ who, facts }) =>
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

/** One undo of some records, with the log that follows them. */
export class Undoing {
  readonly transaction: Transaction;
  readonly log: Logged[];
  readonly #taken: Set<string>;
  /** The records that would not have happened: those taken back now, and earlier undos with what they took back. */
  readonly #skipped: Set<number>;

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

  undoState(model: ActorModel): void {
    const { uuid } = model.parent;
    const policy = model.kind.undoPolicy;
    const recorded = this.log.flatMap((logged) => {
      const { at, time, undoes, changes } = logged.record;
      const own = changes.filter((change) => change.kind === "state" && change.uuid === uuid) as StateChange[];
      const event = (change: StateChange): PastEvent => ({
        ...change,
        ...(undoes && { intent: "difference" }),
        time,
        isUndone: this.#skipped.has(at),
      });
      return own.map((change) => ({ at, logged, event: event(change) }));
    });
    const typed = typedValuesOf(model.parent)
      .filter(({ at }) => at > (recorded[0]?.at ?? Infinity))
      .map((value) => ({ at: value.at, event: { typed: value } }));
    const events = [...recorded, ...typed].sort((a, b) => a.at - b.at).map(({ event }) => event);

    const present = this.transaction.state(model);
    const result = replay(present, events, policy);
    if ("conflict" in result) {
      const about = i18nText("KERNEL.Card.ofActor", {
        name: actorRef(model.parent),
        label: model.labelAt(result.conflict),
      });
      this.refuseFor(recorded.find(({ event }) => event === result.event)?.logged, about);
    }
    policy.verify?.(result.state);
    const moves = changesBetween(present, result.state, policy).flatMap(({ path, from, to }) =>
      typeof from === "number" && typeof to === "number" && model.isShown(path)
        ? i18nText("KERNEL.Fact.moves", { label: model.labelAt(path), from, to })
        : [],
    );
    this.transaction.apply(model, () => ({ state: result.state, facts: moves }));
    const wasBlank = recorded.flatMap(({ event }) => ("blank" in event && event.isUndone ? (event.blank ?? []) : []));
    for (const pool of new Set(wasBlank))
      if (numberAt(result.state, `${pool}.value`) === numberAt(result.state, `${pool}.max`))
        this.transaction.blankPool(model, pool);
  }

  undoClock(record: UndoRecord, seconds: number): void {
    const due = this.after(record).find((later) => (later.record.dueAt ?? -Infinity) > now() - seconds);
    if (due) this.refuseFor(due, i18nText("KERNEL.Time.clock"));
    this.transaction.advanceClock(-seconds);
  }
}

/** Rules the undo of some records, or refuses with what hangs on them. An actor that has been deleted is skipped. */
export function takeBack(transaction: Transaction, taken: readonly Logged[]): void {
  const edited = taken.find(({ record }) => record.editedBy)?.record.editedBy;
  if (edited) refuse("KERNEL.Refused.rewritten", { name: edited });
  if (!taken.length) return;
  const undoing = new Undoing(transaction, taken);
  for (const { message, record } of undoing.taken) {
    for (const change of inOrderOfUndo(record.changes)) {
      // Whoever may undo a record may put back all that it changed.
      if (change.kind !== "clock") transaction.allowDocument(actorOf(change) ?? change.uuid);
      if (change.kind === "clock") undoing.undoClock(record, change.to - change.from);
      else if (change.kind !== "state") undoDocument(undoing, record, change);
    }
    const card = transaction.amend(message);
    card.records = card.records.map((one) => (one.at === record.at ? { ...one, isUndone: true } : one));
  }
  const states = taken.flatMap(({ record }) => record.changes.filter(({ kind }) => kind === "state"));
  const models = actorsIn(states).flatMap((uuid) => actorModelOf(actorAt(uuid)) ?? []);
  for (const model of models) undoing.undoState(model);
  for (const rules of new Set(models.map(rulesOf))) rules.afterUndo?.(transaction);
  transaction.closeRecord({ undoes: taken.map(({ record }) => record.at) });
}

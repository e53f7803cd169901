import {
  type ActorModel,
  actorOf,
  type CardModel,
  type ChangeRecord,
  completeItem,
  current,
  type FieldPath,
  inheritsValue,
  isWithinReach,
  type ItemModel,
  type ModelOf,
  nextInOrder,
  type Report,
  requireCard,
  type RuledDie,
  type Section,
  type UndoRecord,
} from "../data/index.ts";
import {
  exceptionReading,
  isEffectPath,
  poolsOf,
  type Reading,
  type RuleQuestion,
  type StateChange,
} from "../engine/index.ts";
import {
  type ActorRef,
  type Audience,
  changesBetween,
  type Face,
  type Fact,
  refuse,
  type Rule,
  same,
  type Text,
  valueAt,
  within,
} from "../rules/index.ts";
import {
  actorAt,
  actorRef,
  audienceFor,
  isUnknownToPlayers,
  type ItemData,
  now,
  requireGM,
  requireOwner,
  requireSoleWriter,
  requireWriter,
  turnUnderWay,
} from "../utils/index.ts";
import { DocumentChanges } from "./document-changes.ts";
import { storeEffect } from "./effect-items.ts";

/** A card to post. */
export interface Draft<Data = object> {
  type: string;
  data: Data;
  speaker?: ActorRef | undefined;
  /** The dice that were rolled for it beforehand. */
  rolls?: Roll[];
  audience?: Audience | undefined;
  /** Its rows are applied by themselves. */
  settles?: boolean;
  /** The writer posts it even if it changes nothing. */
  needsWriter?: boolean;
}

export const report = (title: Text, icon: string, rest: Partial<Draft<Report>> = {}): Draft<Report> => ({
  type: "report",
  data: { title, icon },
  ...rest,
});

/** Who asks for an action, and who may read their dice. */
export interface Requester {
  user: User;
  audience: Audience;
}

/** A card that is already posted, as the action leaves it. */
export interface Amendment {
  message: ChatMessage;
  data: object;
  records: UndoRecord[];
  undone: boolean;
  /** Other fields that every card has. */
  marks: Partial<Pick<CardModel, "wasLeftOpen" | "settles">>;
}

export type StateOf<Model extends ActorModel> = ReturnType<Model["state"]>;

interface ActorEntry {
  before: object;
  after: object;
  blank: string[];
  inherited: string[];
}

type StateRecord = ChangeRecord & { kind: "state" };
type Marks = Omit<UndoRecord, "at" | "time" | "user" | "sections" | "changes">;

/**
 * Everything that one action means to change. Nothing is written until all of it has passed the rules.
 * One that is made with no requester is a preview: it rolls no dice, and is thrown away.
 */
export class Transaction {
  #user: User;
  readonly isPreview: boolean;
  /** Who may read the requester's dice, by their own roll mode. */
  readonly audience: Audience;
  readonly documents = new DocumentChanges();
  /** The dice that the rules asked for along the way. */
  readonly rolls: Roll[] = [];
  /** The dice of rows that have settled, with whom each was about. They are shown, and their faces are on the card. */
  readonly rowRolls: { rolls: Roll[]; who: ActorRef }[] = [];
  /** Those whom `markRolled` has named. */
  readonly rollers: ActorRef[] = [];
  /** The records that have been closed so far. */
  readonly records: UndoRecord[] = [];
  /** The first of these takes the records, unless a card is posted. */
  readonly amendments = new Map<ChatMessage, Amendment>();
  /** The id that a card will have if one is posted. */
  readonly cardId: string = foundry.utils.randomID();

  readonly #actors = new Map<string, { model: ActorModel } & ActorEntry>();
  readonly #allowed = new Set<string>();
  #seconds = 0;
  #earlierDice: RuledDie[] = [];
  /** By the number of each row that is being worked again. */
  #earlierThrows: { row: number; formula: string; faces: Face[] }[] = [];
  /** The row that is settling, and the turn. */
  #settling: { row: number; turn: string } | undefined;

  #sections = new Map<string, Section>();
  #changes: ChangeRecord[] = [];
  #marks: Marks = {};

  constructor(requester?: Requester) {
    this.#user = requester?.user ?? game.user;
    this.audience = requester?.audience ?? audienceFor();
    this.isPreview = !requester;
  }

  get user(): User {
    return this.#user;
  }

  /** Does some work on a row as if the writer's GM had asked for it, so it may change anyone and only a GM can undo it. */
  async asGM<Result>(row: number, who: ActorRef, work: () => Promise<Result>): Promise<Result> {
    this.closeRecord();
    const requester = this.#user;
    const before = { records: this.records.length, rolls: this.rolls.length };
    this.#user = game.user;
    this.#settling = { row, turn: turnUnderWay(actorAt(who.uuid)) };
    try {
      const result = await work();
      this.closeRecord();
      for (const change of this.records.slice(before.records).flatMap(({ changes }) => changes))
        if (change.kind !== "clock") this.allowDocument(actorOf(change) ?? change.uuid);
      this.rowRolls.push({ rolls: this.rolls.splice(before.rolls), who });
      return result;
    } finally {
      this.#user = requester;
      this.#settling = undefined;
    }
  }

  #actor(model: ActorModel): ActorEntry {
    const { uuid } = model.parent;
    const known = this.#actors.get(uuid);
    if (known) return known;
    const before = current(model).state();
    const entry = { model, before, after: before, blank: [], inherited: [] };
    this.#actors.set(uuid, entry);
    return entry;
  }

  /** The actors whose state it has read. */
  get actors(): ActorModel[] {
    return [...this.#actors.values()].map(({ model }) => model);
  }

  /** The actor's state with this action's changes so far. */
  state<Model extends ActorModel>(model: Model): StateOf<Model> {
    return this.#actor(model).after as StateOf<Model>;
  }

  apply<Model extends ActorModel>(model: Model, rule: Rule<StateOf<Model>>): void {
    const before = this.state(model);
    const { state, facts } = rule(before);
    this.#actor(model).after = state;
    this.#record(model, before, state, rule.intent);
    this.addFacts(model, ...facts);
  }

  #record(model: ActorModel, before: object, after: object, intent: StateChange["intent"]): void {
    const policy = model.kind.undoPolicy;
    // A plain update may take its actor out of an aura, which is no change to anything stored.
    const changes = changesBetween(before, after, policy).filter(({ path }) => path !== "carried");
    const meant = intent && { intent, pools: poolsOf(before, policy) };
    const isMoved = (pool: string): boolean =>
      changes.some(({ path }) => [`${pool}.value`, `${pool}.max`].includes(path));
    // An undo earlier in this action may have left a value unstored, and this change stores it again.
    const entry = this.#actor(model);
    const isBlank = (pool: string): boolean =>
      entry.blank.includes(pool) || valueAt(model.stored, `${pool}.value`) === null;
    const blank = policy.pools.filter((pool) => isBlank(pool) && isMoved(pool));
    const paths = changes.map(({ path }) => path);
    const inherited = paths.filter((path) => entry.inherited.includes(path) || inheritsValue(model, path));
    entry.blank = entry.blank.filter((pool) => !blank.includes(pool));
    entry.inherited = entry.inherited.filter((path) => !paths.includes(path));
    if (changes.length || meant)
      this.#changes.push({
        kind: "state",
        uuid: model.parent.uuid,
        changes,
        ...meant,
        ...(blank.length > 0 && { blank }),
        ...(inherited.length > 0 && { inherited }),
      });
  }

  /** Counts a plain update that is already written as part of this action, so that its card can undo it. */
  addPlainUpdate(model: ActorModel, before: object, after: object): void {
    this.#record(model, before, after, "difference");
  }

  #lastChangeTo({ parent }: ActorModel): StateRecord | undefined {
    return this.#changes.findLast(
      (change): change is StateRecord => change.kind === "state" && change.uuid === parent.uuid,
    );
  }

  /** Notes that dice or other changes follow from how the actor's last change came out. */
  markConsequence(model: ActorModel): void {
    const last = this.#lastChangeTo(model);
    if (last) last.hadConsequence = true;
  }

  /** As `relyOn`, for the actor as this record has left it so far. */
  relyOnNow(model: ActorModel, reading: Reading): void {
    const last = this.#lastChangeTo(model);
    if (!last) this.relyOn(model, reading);
    else if (!last.readAfter?.some((known) => same(known, reading)))
      last.readAfter = [...(last.readAfter ?? []), reading];
  }

  /** Puts a trigger's question to its owner. */
  ask(question: RuleQuestion): void {
    const turn = turnUnderWay(actorAt(question.who.uuid));
    this.#marks.questions = [...(this.#marks.questions ?? []), { ...question, turn }];
  }

  /** The single dice of the open record. */
  get ruledDice(): RuledDie[] {
    return this.#marks.dice ?? [];
  }

  /** Notes that a roll or a choice went by something about the actor. */
  relyOn({ parent }: ActorModel, reading: Reading): void {
    const { reads = [] } = this.#marks;
    if (!reads.some((known) => same(known, [parent.uuid, reading])))
      this.#marks.reads = [...reads, [parent.uuid, reading]];
  }

  /** Notes that a price, a roll or a rest went by some of the book's numbers, as they were for the actor. */
  relyOnExceptions(model: ActorModel, ...rules: string[]): void {
    for (const key of rules) this.relyOn(model, exceptionReading(key));
  }

  /** Notes that this action needs a document that it may not change, such as a weapon or a blueprint. */
  relyOnDocument(uuid: string): void {
    this.#marks.needs = [...(this.#marks.needs ?? []), uuid];
  }

  relyOnItem(item: ItemModel): void {
    if (item.id) this.relyOnDocument(item.parent.uuid);
  }

  /** Notes that these actors rolled just now. The speaker of a card with dice is noted without this. */
  markRolled(...actors: ActorRef[]): void {
    this.rollers.push(...actors);
    const uuids = [...(this.#marks.rolled?.actors ?? []), ...actors.map(({ uuid }) => uuid)];
    if (actors.length)
      this.mark({
        rolled: {
          actors: [...new Set(uuids)],
          at: nextInOrder(),
          time: now(),
          turn: turnUnderWay(actorAt(uuids[0] ?? "")),
        },
      });
  }

  mark(marks: Marks): void {
    Object.assign(this.#marks, marks);
  }

  addFacts(model: ActorModel, ...facts: Fact[]): void {
    if (!facts.length) return;
    // Nobody sees what happens to an NPC that is hidden, or not there.
    const told = isUnknownToPlayers(model.parent) ? facts.map((fact) => ({ ...fact, open: false })) : facts;
    const section = this.#sections.get(model.parent.uuid) ?? { who: actorRef(model.parent), facts: [] };
    this.#sections.set(model.parent.uuid, { ...section, facts: [...section.facts, ...told] });
  }

  /** All that has been told so far. */
  get sections(): Section[] {
    return [...this.records.flatMap(({ sections }) => sections), ...this.#sections.values()];
  }

  /** One die that the rules turn out to need. One that the card has already shown for this actor stands. */
  die({ parent: { uuid: actor } }: ActorModel, sides: number, roll: () => number): number {
    const earlier = this.#earlierDice.find((die) => die.actor === actor && die.sides === sides);
    this.#earlierDice = this.#earlierDice.filter((die) => die !== earlier);
    const face = earlier?.face ?? roll();
    this.#marks.dice = [...(this.#marks.dice ?? []), { actor, sides, face }];
    return face;
  }

  /** Keeps what some settled rows threw, for when they settle again. */
  reuseThrows(records: readonly UndoRecord[]): void {
    this.#earlierThrows = records.flatMap(({ row = -1, throws = [] }) =>
      throws.map(([formula, faces]) => ({ row, formula, faces })),
    );
  }

  /** Some dice that the rules turn out to need. Those that a reworked row had thrown stand. */
  throw(formula: string, roll: () => Face[]): Face[] {
    const earlier = this.#earlierThrows.find((one) => one.row === this.#settling?.row && one.formula === formula);
    this.#earlierThrows = this.#earlierThrows.filter((one) => one !== earlier);
    const faces = earlier?.faces ?? roll();
    if (this.#settling && faces.length) this.#marks.throws = [...(this.#marks.throws ?? []), [formula, faces]];
    return faces;
  }

  addRoll(roll: Roll): void {
    this.rolls.push(roll);
    this.#marks.dice ??= [];
  }

  /** Returns a function that takes back all that is done to this transaction from now on. */
  checkpoint(): () => void {
    const actors = [...this.#actors.values()].map((entry) => [entry, { ...entry }] as const);
    const lists = [this.rolls, this.rollers, this.records].map((list) => [list, list.length] as const);
    const kept = {
      changes: this.#changes.map((one) => ({ ...one })),
      sections: new Map(this.#sections),
      marks: { ...this.#marks },
    };
    const earlier = { dice: this.#earlierDice, throws: this.#earlierThrows };
    const restoreDocuments = this.documents.checkpoint();
    return () => {
      for (const entry of this.#actors.values()) entry.after = entry.before;
      for (const [entry, was] of actors) Object.assign(entry, was);
      for (const [list, length] of lists) list.length = length;
      this.#changes = kept.changes.map((one) => ({ ...one }));
      this.#sections = new Map(kept.sections);
      this.#marks = { ...kept.marks };
      this.#earlierDice = earlier.dice;
      this.#earlierThrows = earlier.throws;
      restoreDocuments();
    };
  }

  /** Lets the dice of records that were taken back stand when the same thing is ruled again. */
  reuseDice(records: readonly UndoRecord[]): void {
    this.#earlierDice = records.findLast(({ dice }) => dice?.length)?.dice ?? [];
  }

  /** The actor's items of one class, with this action's changes so far. */
  itemsOf<Instance extends ItemModel>(owner: ActorModel, kind: ModelOf<Instance>): Instance[] {
    return this.documents
      .itemsOf(owner.parent)
      .map((item): unknown => item.system)
      .filter((model): model is Instance => model instanceof kind);
  }

  /** Returns the id that the item will have. */
  createItem(owner: ActorModel, item: ItemData, id: string = foundry.utils.randomID()): string {
    this.documents.put(`${owner.parent.uuid}.Item.${id}`, completeItem({ ...item, _id: id }));
    return id;
  }

  deleteItem(owner: ActorModel, id: string): void {
    this.documents.put(`${owner.parent.uuid}.Item.${id}`, null);
  }

  /** The item's stored values with this action's changes so far. */
  itemState<Instance extends ItemModel>(owner: ActorModel, item: Instance): Instance["stored"] {
    const data = this.documents.get(`${owner.parent.uuid}.Item.${item.id}`) as ItemData | null;
    return (data?.system ?? refuse("KERNEL.Refused.gone", { name: item.name })) as Instance["stored"];
  }

  /** `values` are by their paths under `system`. */
  editItem<Instance extends ItemModel>(
    owner: ActorModel,
    item: Instance,
    values: Partial<Record<FieldPath<Instance>, unknown>>,
  ): void {
    for (const [path, value] of Object.entries(values)) requireInRange(item, path, value);
    const rooted = Object.entries(values).map(([path, value]) => [`system.${path}`, value] as const);
    this.documents.edit(`${owner.parent.uuid}.Item.${item.id}`, Object.fromEntries(rooted), item.name);
  }

  advanceClock(seconds: number): void {
    const from = now() + this.#seconds;
    if (seconds) this.#changes.push({ kind: "clock", from, to: from + seconds });
    this.#seconds += seconds;
  }

  /** Lets the action change actors that the requester does not own, once it has checked why they may. */
  allow(...models: ActorModel[]): void {
    for (const { parent } of models) this.allowDocument(parent.uuid);
  }

  /** As `allow`, for any one document by its UUID. */
  allowDocument(uuid: string): void {
    this.#allowed.add(uuid);
  }

  /** Has a pool store no number, so that it is full whatever its maximum. */
  blankPool(model: ActorModel, pool: string): void {
    this.#actor(model).blank.push(pool);
  }

  /** Has an unlinked token store no value of its own at a path, so that it follows its base actor again. */
  inherit(model: ActorModel, path: string): void {
    this.#actor(model).inherited.push(path);
  }

  /** A card that is already posted, to be changed along with the actors. */
  amend(message: ChatMessage): Amendment {
    const { data, records, undone, settles, isSettling } = requireCard(message);
    // A GM's write would otherwise vouch for what a player has put on the card.
    const marks = settles && !isSettling ? { settles: false } : {};
    const amendment = this.amendments.get(message) ?? { message, data, records, undone, marks };
    this.amendments.set(message, amendment);
    return amendment;
  }

  /** Makes all since the last record one record, such as the action's price or one row. */
  closeRecord(marks: Marks = {}): void {
    const changes = [...this.#changes, ...this.documents.takeChanges()];
    const sections = [...this.#sections.values()];
    const { needs, throws, ...rest } = { ...this.#marks, ...marks };
    const settled = this.#settling && rest.row !== undefined && { settledIn: this.#settling.turn, throws };
    const isWorthKeeping =
      changes.length || sections.length || needs || Object.keys(rest).some((key) => key !== "isCost");
    if (isWorthKeeping)
      this.records.push({
        at: nextInOrder(),
        time: now(),
        user: this.user.id ?? "",
        sections,
        changes,
        ...rest,
        ...(needs && { needs }),
        ...settled,
      });
    this.#changes = [];
    this.#sections = new Map();
    this.#marks = {};
  }

  /** The writes to make, checked against each field's range and the requester's permissions. */
  close(): ChangeRecord[] {
    this.closeRecord();
    const states = [...this.#actors].flatMap(([uuid, { model, before, after, blank, inherited }]): ChangeRecord[] => {
      if (this.documents.isInsideDeleted(uuid)) return [];
      const all = changesBetween(before, after, model.kind.undoPolicy);
      const changes = all.filter(({ path }) => !isEffectPath(path));
      for (const { path, to } of changes) requireInRange(model, path, to);
      for (const change of all) if (isEffectPath(change.path)) storeEffect(this.documents, model, change);
      const marks = { ...(blank.length > 0 && { blank }), ...(inherited.length > 0 && { inherited }) };
      return changes.length || blank.length ? [{ kind: "state", uuid, changes, ...marks }] : [];
    });
    const clock: ChangeRecord[] = this.#seconds ? [{ kind: "clock", from: now(), to: now() + this.#seconds }] : [];
    const writes = [...states, ...this.documents.netChanges(), ...clock];
    for (const write of writes) this.#authorize(write);
    return writes;
  }

  #authorize(write: ChangeRecord): void {
    const actor = actorAt(actorOf(write) ?? "");
    const isAllowed = write.kind !== "clock" && this.#allowed.has(actor?.uuid ?? write.uuid);
    if (actorOf(write)?.startsWith("Compendium.")) refuse("KERNEL.Refused.inCompendium", { name: actor?.name ?? "" });
    if (actor && !isAllowed) requireOwner(actor, this.user);
    else if (!isAllowed) requireGM(this.user);
    requireWriter(isWithinReach(game.user, write));
    if (actor) requireSoleWriter(actor);
  }
}

/** Foundry would clamp a number past its range in silence, and lose the rest. */
export function requireInRange(model: ActorModel | ItemModel, path: string, value: unknown): void {
  const spec = model.specAt(path);
  if (spec?.kind === "integer" && typeof value === "number") within(value, model.labelAt(path), spec);
}

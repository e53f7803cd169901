/** Runs the engine's uses at the table: the dice on the user's client, and the rest on the writer's. */
import type { Aim } from "../canvas/index.ts";
import {
  type Button,
  type Card,
  cardIn,
  cardOf,
  ChatCard,
  isHeldUp,
  isOverspending,
  isSettling,
  markAnswered,
  namesRow,
  openRows,
  type Press,
  questionFor,
} from "../chat/index.ts";
import { ActorModel, actorModelOf, aurasLoaded, ItemModel, type ModelOf, type Target } from "../data/index.ts";
import {
  applyRows,
  catchInArea,
  type Creature,
  creatureIn,
  indexesOf,
  isOwn,
  isToApply,
  makeUse,
  prepareUse,
  type Responses,
  responsesTo,
  type RowOf,
  type RowVerdict,
  strikesTheFallen,
  takesTargets,
  type Thrown,
  throwUse,
  type Use,
  type UseRequest,
  type UseSteps,
  type UseTypes,
} from "../engine/index.ts";
import { type Audience, present, refuse, same } from "../rules/index.ts";
import { defineRoll, type Draft, type GameRules, type GrantedAttack, Transaction } from "../transactions/index.ts";
import { audienceFor, audienceOf, audienceOfUse, ownsRef, requireGM, requireOwner } from "../utils/index.ts";
import { addTargetsButton } from "./add-targets.ts";
import { throwDice } from "./dice.ts";
import { rangeOfSource, withObstacles } from "./obstacles.ts";
import { maySettleFor, Settling, withWait } from "./settling.ts";
import { UseChatCard } from "./use-card.ts";
import { TableWorld } from "./world.ts";

export interface UseDefinition<Game extends UseTypes, Model extends ActorModel> {
  /** What the writer knows the action by. */
  name: string;
  kind: ModelOf<Model>;
  rules: GameRules;
  steps: UseSteps<Game>;
  /** What is used: an item, or what an actor does with none. */
  meansOf(source: ItemModel | Model): Game["means"];
  cardType(card: Game["card"]): string;
  /** Whether nobody made it. Anyone may step into such a card. */
  isTrap(card: Game["card"]): boolean;
  /** How far something reaches, where that is not simply its item's range. Null is any distance. */
  rangeOf?(source: ItemModel | Model, choices: Game["choices"]): number | null;
  /** Does the part of a use that needs documents, and so is no rule. */
  finish?(world: TableWorld<Game["creature"]>, request: UseRequest<Game>): void;
}

/** How a use is posted, whichever game it is of. */
export interface Posting<Model extends ActorModel> {
  /** The targets of each source, where several uses share a card. One user may then have several. */
  aims?: Target<Model>[][] | undefined;
  /** False leaves each row for Apply, as a macro does. */
  settle?: boolean | undefined;
  /** It is a step of a suggested turn, which is refused if its actions have been spent meanwhile. */
  isPlanned?: boolean | undefined;
}

/** A use as it is asked for. A link's has no item, and describes its means itself. */
export interface UseOrder<Game extends UseTypes, Model extends ActorModel>
  extends Aim<Model>, Posting<Model>, TrapOptions {
  sources: (ItemModel | Model | Game["means"])[];
  choices: Game["choices"];
  /** The question that it answers, if a trigger granted it. */
  granted?: GrantedAttack;
}

/** How a plain chat roll is applied. */
export interface TrapOptions {
  /** Who may read it, where that is not up to the roll mode. */
  audience?: Audience;
  /** Applies the rows that this user owns as the card is posted. */
  atOnce?: boolean;
}

/** Closes the question that grants an attack between these two, and returns its chain. */
function takeGrantedAttack(
  transaction: Transaction,
  { card, key }: GrantedAttack,
  parties: (Creature | null)[],
): string[] {
  const open = questionFor(cardOf(ChatCard, card).pressedBy(transaction.user, key));
  const { isAttack, who, other, chain } = open.question;
  if (
    !isAttack ||
    !same(
      parties.map((one) => one?.id),
      [who.uuid, other?.uuid],
    )
  )
    refuse("KERNEL.Refused.noLongerOffered");
  markAnswered(transaction, card, open, true);
  transaction.mark({ follows: open.record.at });
  return chain;
}

/** A granted attack is as private as the card that grants it, and waits for Apply if that card's rows do. */
const followingFrom = (card: ChatMessage): { audience: Audience; settle: boolean } => ({
  audience: audienceOf(card),
  settle: cardIn(UseChatCard, card)?.isSettling ?? true,
});

export class TableUses<Game extends UseTypes, Model extends ActorModel> {
  readonly #game: UseDefinition<Game, Model>;
  readonly #post: (order: UseOrder<Game, Model>, rolled: Thrown<Game>[], rolls: Roll[]) => Promise<ChatMessage>;

  constructor(game: UseDefinition<Game, Model>) {
    this.#game = game;
    this.#post = defineRoll(game.name, this.#make.bind(this));
  }

  world(transaction: Transaction, audience?: Audience): TableWorld<Game["creature"]> {
    return new TableWorld(transaction, this.#game.rules, audience);
  }

  /** Reads an order into the engine's terms. Only a GM uses an item that nobody holds. */
  #request(
    world: TableWorld<Game["creature"]>,
    { sources, targets, aims, area, choices, granted }: UseOrder<Game, Model>,
  ): UseRequest<Game> {
    const { user: requester } = world.transaction;
    const users = sources.map((source, index) => {
      if (!(source instanceof ItemModel || source instanceof ActorModel)) return { user: null, means: source };
      const owner = source instanceof ItemModel ? actorModelOf(source.parent.actor) : source;
      if (owner) requireOwner(owner.parent, requester);
      else requireGM(requester);
      const own = aims?.[index]?.map((target) => world.creature(target));
      return { user: owner ? world.creature(owner) : null, means: this.#game.meansOf(source), targets: own };
    });
    if (!aims && new Set(users.map(({ user }) => user?.id)).size < users.length) refuse("KERNEL.Refused.oneEach");
    const aimed = targets.map((target) => world.creature(target));
    const chain =
      granted && takeGrantedAttack(world.transaction, granted, [...users.map(({ user }) => user), ...aimed]);
    return { users, area, choices, chain, targets: aimed };
  }

  /** Aims a use and pays for it, or refuses. On a transaction that is thrown away, this is a dialog's preview. */
  prepare(transaction: Transaction, order: UseOrder<Game, Model>): Use<Game>[] {
    const world = this.world(transaction);
    return world.chain.muted(() => prepareUse(world, this.#game.steps, this.#request(world, order)));
  }

  /** What cannot be aimed or paid for is refused before any die is rolled. */
  async use(given: UseOrder<Game, Model>): Promise<{ card: ChatMessage; rolls: Roll[] }> {
    const order = given.granted ? { ...given, ...followingFrom(given.granted.card) } : given;
    await aurasLoaded();
    const trial = new Transaction();
    const uses = this.prepare(trial, order);
    const [rolled, thrown] = await throwDice(this.#game.rules, order.audience ?? audienceFor(), (dice) =>
      uses.map((use) => throwUse(this.world(trial).rules, this.#game.steps, dice, use)),
    );
    const rolls = uses.some(({ user }) => user) ? thrown : thrown.filter(({ dice }) => dice.length);
    return { card: await this.#post(order, rolled, rolls), rolls };
  }

  async #make(
    transaction: Transaction,
    order: UseOrder<Game, Model>,
    rolled: Thrown<Game>[],
    rolls: Roll[],
  ): Promise<Draft> {
    const world = this.world(transaction);
    const request = this.#request(world, order);
    const users = present(request.users.map(({ user }) => user?.who));
    const made = await world.run(() => {
      if (rolls.length) transaction.markRolled(...users);
      const card = makeUse(
        world,
        this.#game.steps,
        request,
        (_use, index) => rolled[index] ?? refuse("KERNEL.Refused.unknownRequest"),
      );
      this.#game.finish?.(world, request);
      return card;
    });
    if (order.isPlanned && transaction.sections.some(({ facts }) => facts.some(isOverspending)))
      refuse("KERNEL.Refused.turnPlayed");
    const audience =
      order.audience ?? (users.length ? audienceOfUse(transaction, rolls.length > 0) : transaction.audience);
    const own = indexesOf(
      made.rows,
      ({ who, applied }) => Boolean(order.atOnce) && !applied && ownsRef(transaction.user, who),
    );
    const card = await this.applyRows(transaction, made, own);
    const draft = { type: this.#game.cardType(card), data: card, speaker: users[0], rolls, audience };
    if (order.settle === false || !maySettleFor(audience)) return draft;
    const ranges = order.sources.map((source) => rangeOfSource(this.#game, source, order));
    const judged = {
      ...withObstacles(this.#game.steps, transaction.user, card, ranges),
      range: ranges[0] ?? undefined,
    };
    const needsWriter = card.rows.some(({ applied }) => !applied) || takesTargets(this.#game.steps, card);
    return { ...draft, settles: true, needsWriter, data: await this.settling(transaction).run(judged) };
  }

  settling(transaction: Transaction, message?: ChatMessage): Settling<Game> {
    return new Settling(this.world(transaction), this.#game.steps, message);
  }

  verdictOn(card: Game["card"], index: number): RowVerdict | undefined {
    const row = card.rows[index];
    return row && this.#game.steps.verdict(card, row);
  }

  responsesTo(card: Game["card"], index: number): Responses | undefined {
    const row = card.rows[index];
    const target = row && this.world(new Transaction()).find(row.who.uuid);
    return target && responsesTo(this.#game.steps, card, row, target);
  }

  /** Whether a use could go on one card with others of its item. */
  canShareCard(source: ItemModel | Model, choices: Game["choices"]): boolean {
    const [{ user, means } = refuse("KERNEL.Refused.nothingChosen")] = this.#request(this.world(new Transaction()), {
      sources: [source],
      targets: [],
      choices,
    }).users;
    const use = { user, means, choices, targets: [], hasArea: false, casting: "" };
    return isOwn(use) && Boolean(this.#game.steps.canShareCard?.(use));
  }

  /** Each row is a run of its own, so that one row's dice do not start the others again. */
  async applyRows(transaction: Transaction, start: Game["card"], indexes: number[]): Promise<Game["card"]> {
    const world = this.world(transaction);
    let card = start;
    for (const index of indexes) card = await world.run(() => applyRows(world, this.#game.steps, card, [index]));
    return card;
  }

  /** The rows that a press of Apply is about. It refuses where there is none. One press for all of them spares the fallen. */
  rowsToApply(press: Press<Game["card"]>): [number, RowOf<Game>][] {
    const { data } = press;
    const isForAll = namesRow(press.key, -1);
    const isWaiting = (row: RowOf<Game>): boolean =>
      isHeldUp(press, data.rows.indexOf(row)) ||
      (isForAll && (row.waits === "fallen" || (row.waits === "queue" && isSettling(press))));
    return openRows<RowOf<Game>>(press, (row) => isToApply(this.#game.steps, data, row) && !isWaiting(row));
  }

  /** Whether anyone is waiting for Apply. A row that has been withheld or undone is settled as it stands. */
  awaitsApply(card: Card<Game["card"]>): boolean {
    const isLeft = ({ applied, removed, waits }: RowOf<Game>): boolean =>
      !applied && !removed && waits !== "fallen" && waits !== "undone";
    const { data } = card;
    return !isSettling(card) || data.rows.some((row) => isLeft(row) && isToApply(this.#game.steps, data, row));
  }

  /** Applies the rows of a press. On a card that settles they count as settled, and one press for all stops at a fall. */
  async applyPressed(transaction: Transaction, press: Press<Game["card"]>, indexes: number[]): Promise<Game["card"]> {
    if (!isSettling(press) || !game.user.isGM) return this.applyRows(transaction, press.data, indexes);
    const world = this.world(transaction);
    let card = press.data;
    for (const [index, row] of [...card.rows.entries()].filter(([place]) => indexes.includes(place))) {
      const target = creatureIn(world, row.who);
      const isWithheld = namesRow(press.key, -1) && strikesTheFallen(world.rules, this.#game.steps, card, row, target);
      const open = card;
      card = isWithheld
        ? withWait(open, index, "fallen")
        : await transaction.asGM(index, row.who, () => this.applyRows(transaction, open, [index]));
    }
    return card;
  }

  /** Apply, for a card whose rows leave nothing to ask. */
  get applyButton(): Button<Game["card"]> {
    return {
      isForTargets: true,
      isAwaited: (card) => this.awaitsApply(card),
      check: (press) => void this.rowsToApply(press),
      run: (transaction, press) =>
        this.applyPressed(
          transaction,
          press,
          this.rowsToApply(press).map(([index]) => index),
        ),
    };
  }

  /** The data of a lasting area's card for someone who is caught in it. */
  async catchIn(transaction: Transaction, card: Game["card"], target: Target): Promise<Game["card"] | undefined> {
    const world = this.world(transaction);
    if (!(target.model instanceof this.#game.kind)) return undefined;
    return world.run(() => catchInArea(world, this.#game.steps, card, world.creature(target)));
  }

  get addTargetsButton(): Button<Game["card"]> {
    return addTargetsButton(this.#game, (transaction) => this.world(transaction));
  }
}

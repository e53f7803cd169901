/** Rows that are defended and applied by themselves. The writer does it in the GM's name, whoever asked. */
import { cardIn, isHeldUp, withRows } from "../chat/index.ts";
import { actorModelOf, strikesFallen } from "../data/index.ts";
import {
  applyRows,
  isInLine,
  isToApply,
  maySettle,
  type RowOf,
  type Rows,
  type UseSteps,
  type UseTypes,
  type Wait,
} from "../engine/index.ts";
import { nextFor, STANDING_ORDERS, type StandingOrder } from "../engine/index.ts";
import { type Audience, isOneOf, Refusal } from "../rules/index.ts";
import { defineAction, isOver, isWriter, Transaction } from "../transactions/index.ts";
import { actorAt, flagOf, flagPath, ignoreRefusal, requireGM, settlesRows, update, writingGM } from "../utils/index.ts";
import { UseChatCard } from "./use-card.ts";
import type { TableWorld } from "./world.ts";

const ORDER = "standingOrder";

export function standingOrderOf(actor: Actor | undefined): StandingOrder | undefined {
  const order = flagOf(actor, ORDER);
  if (isOneOf(STANDING_ORDERS, order)) return order;
  return actor?.hasPlayerOwner ? "ask" : undefined;
}

export const setStandingOrder = (actor: Actor, order: StandingOrder | ""): Promise<unknown> =>
  update(actor, { [flagPath(ORDER)]: order });

/** A blind roll is for the GM to rule on, and so is one that no GM could read. */
export const maySettleFor = ({ whisper, blind }: Audience): boolean =>
  settlesRows.get() &&
  writingGM() !== null &&
  !blind &&
  (!whisper.length || whisper.some((id) => game.users.get(id)?.isGM));

/** The cards with a row that will settle once someone has answered, oldest first. */
const cardsInLine = (): UseChatCard[] =>
  game.messages.contents.flatMap((message) => {
    const card = cardIn(UseChatCard, message);
    return card?.isSettling && card.data.rows.some(isInLine) && !card.undone && !isOver(message) ? card : [];
  });

/** The targets who have a row in line on an earlier card. With no card, every card is earlier. */
function awaitedBefore(message: ChatMessage | undefined): Set<string> {
  const isEarlier = (card: UseChatCard): boolean =>
    !message || (card.message !== message && card.message.timestamp <= message.timestamp);
  const cards = cardsInLine();
  const place = cards.findIndex((card) => card.message === message);
  const earlier = place < 0 ? cards.filter(isEarlier) : cards.slice(0, place);
  return new Set(earlier.flatMap(({ data }) => data.rows.filter(isInLine).map(({ who }) => who.uuid)));
}

export const withWait = <Data extends Rows>(card: Data, index: number, waits: Wait | undefined): Data =>
  withRows<Rows>(card, [[index, { waits }]]) as Data;

/** One pass down a card's rows. `message` is the card, where it has been posted already. */
export class Settling<Game extends UseTypes> {
  readonly #world: TableWorld<Game["creature"]>;
  readonly #steps: UseSteps<Game>;
  readonly #message: ChatMessage | undefined;
  readonly #awaited: Set<string>;

  constructor(world: TableWorld<Game["creature"]>, steps: UseSteps<Game>, message?: ChatMessage) {
    this.#world = world;
    this.#steps = steps;
    this.#message = message;
    this.#awaited = awaitedBefore(message);
  }

  #isHeldUp(data: Game["card"], index: number): boolean {
    const message = this.#message;
    const { transaction } = this.#world;
    if (!message) return false;
    const records = [...transaction.amend(message).records, ...transaction.records];
    return isHeldUp({ message, data, records, undone: false, isPending: false }, index);
  }

  #next(card: Game["card"], row: RowOf<Game>, index: number): ReturnType<typeof nextFor> {
    const { uuid } = row.who;
    const target = this.#world.find(uuid);
    const attacker = actorModelOf(actorAt(this.#steps.verdict(card, row).by?.uuid ?? ""));
    const next = this.#isHeldUp(card, index)
      ? { waits: "queue" as const }
      : target &&
        nextFor(this.#world.rules, this.#steps, card, row, {
          target,
          order: standingOrderOf(actorAt(uuid)),
          isBehind: this.#awaited.has(uuid),
          strikesFallen: attacker !== undefined && strikesFallen(attacker),
        });
    if (next && "waits" in next && isInLine({ ...row, ...next })) this.#awaited.add(uuid);
    return next;
  }

  /** Whether a pass would change anything. */
  isDue(card: Game["card"]): boolean {
    return card.rows.some((row, index) => {
      const next = isInLine(row) ? this.#next(card, row, index) : row;
      return !next || "defence" in next || next.waits !== row.waits;
    });
  }

  async #apply(start: Game["card"], index: number, defence: string | undefined): Promise<Game["card"]> {
    const world = this.#world;
    const steps = this.#steps;
    const open = start.rows[index] as RowOf<Game>;
    const row = await world.run(() => steps.defend?.(world, start, open, defence) ?? open);
    const card = { ...start, rows: start.rows.with(index, { ...row, waits: undefined }) };
    if (!isToApply(steps, card, row)) return card;
    const applied = await world.run(() => applyRows(world, steps, card, [index]));
    if (applied.rows[index]?.applied) return applied;
    this.#awaited.add(row.who.uuid);
    return withWait(applied, index, "queue");
  }

  /** A row whose rules refuse it is left for the GM, whose Apply then says why. */
  async #settle(card: Game["card"], row: RowOf<Game>, index: number): Promise<Game["card"]> {
    const next = this.#next(card, row, index);
    if (!next || "waits" in next) return withWait(card, index, next?.waits);
    const { transaction } = this.#world;
    const takeBack = transaction.checkpoint();
    try {
      return await transaction.asGM(index, row.who, () => this.#apply(card, index, next.defence));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      takeBack();
      return withWait(card, index, "gm");
    }
  }

  async run(start: Game["card"]): Promise<Game["card"]> {
    let card = start;
    if (this.#world.transaction.isPreview || !game.user.isGM) return card;
    for (const [index, row] of start.rows.entries()) if (maySettle(row)) card = await this.#settle(card, row, index);
    return card;
  }
}

const isDue = (card: UseChatCard): boolean =>
  !card.isPending && card.uses.settling(new Transaction(), card.message).isDue(card.data);

const settleCard = defineAction("settle", async (transaction, message: ChatMessage) => {
  requireGM(transaction.user);
  const card = cardsInLine().find((one) => one.message === message);
  if (card && isDue(card))
    transaction.amend(message).data = await card.uses.settling(transaction, message).run(card.data);
});

/** Settles the first card whose wait is over. Writing it brings on the next. */
export const settleWhatIsDue = foundry.utils.debounce(() => {
  const card = isWriter() ? cardsInLine().find(isDue) : undefined;
  if (card) void settleCard(card.message).catch(ignoreRefusal);
}, 0);

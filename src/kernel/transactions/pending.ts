/** An action is stored before its changes are made, on its card or else on the user who writes it, until all are made. */
import {
  actorsIn,
  cardModelOf,
  isChangeList,
  requireCard,
  storedLog,
  type UndoRecord,
  unpack,
  unpackRecords,
} from "../data/index.ts";
import { isList, isRecord, oneLine, refuse, valueAt } from "../rules/index.ts";
import { causeOf, flagOf, flagPath, isRuled, localize, notify, RULED, update, writeAll } from "../utils/index.ts";
import { makeChanges, reverseChanges, type Writes } from "./write.ts";

export interface PendingAction extends Writes {
  request: string;
  /** The tab that is writing it, and that tab's user. */
  tab: string;
  user: string;
  /** The stored data of each card once it is done. The first holds this record. */
  cards: { _id: string; system: object }[];
  /** Whether that card was posted for it, and so goes if it is reversed. */
  isNew: boolean;
}

export type Holder = ChatMessage | User;

const PENDING = "pending";

/** The update options that tell every client that a request has been carried out. */
export const DONE = "terraMagiaDone";

export interface Done {
  request: string;
  card: string | null;
}

export const doneOptions = (request: string, card: string | null = null): object => ({
  [DONE]: { request, card } satisfies Done,
});

const packedOn = (holder: Holder): string =>
  oneLine(holder instanceof ChatMessage ? cardModelOf(holder)?.pending : flagOf(holder, PENDING));

/** A player can write to their own card and user, so what has not an action's shape is none. */
export function pendingOn(holder: Holder): PendingAction | undefined {
  const found = packedOn(holder) && unpack(packedOn(holder));
  if (!isRecord(found)) return undefined;
  const { changes, cards, receipts } = found;
  const isAction =
    isChangeList(changes) &&
    isList(cards) &&
    cards.every((card) => isRecord(card) && typeof card._id === "string" && isRecord(card.system)) &&
    isList(receipts) &&
    receipts.every((receipt) => isList(receipt) && typeof receipt[0] === "string" && isList(receipt[1]));
  return isAction ? (found as unknown as PendingAction) : undefined;
}

export const holdersOfPending = (): Holder[] => [...game.users, ...game.messages].filter(pendingOn);

/** An action that only a GM can finish keeps its actors and its cards from changing until then. */
export function requireNothingUnfinished(actors: string[], messages: ChatMessage[] = []): void {
  const isInTheWay = ({ changes, cards }: PendingAction): boolean =>
    actorsIn(changes).some((uuid) => actors.includes(uuid)) ||
    messages.some(({ id }) => cards.some(({ _id }) => _id === id));
  if (
    holdersOfPending()
      .flatMap((holder) => pendingOn(holder) ?? [])
      .some(isInTheWay)
  )
    refuse("KERNEL.Refused.unfinished");
}

/** A card is always written whole, since the server may still hold it in an older format. */
export const saveCards = (cards: PendingAction["cards"], options: object = {}): Promise<unknown> =>
  writeAll("update", "ChatMessage", cards, { ...RULED, diff: false, ...options });

export function setPending(holder: Holder, packed: string, options: object = {}): Promise<unknown> {
  if (!(holder instanceof ChatMessage)) return update(holder, { [flagPath(PENDING)]: packed }, options);
  const { stored, records } = requireCard(holder);
  return saveCards([{ _id: holder.id ?? "", system: { ...stored, ...storedLog(records), pending: packed } }], options);
}

async function markAsDone(holder: Holder, action: PendingAction): Promise<void> {
  const done = doneOptions(action.request, action.cards[0]?._id);
  const cards = action.cards.filter(({ _id }) => game.messages.has(_id));
  await (holder instanceof ChatMessage ? saveCards(cards, done) : setPending(holder, "", done));
}

/** The action with a mark on its card's newest record. */
export function withMark(action: PendingAction, mark: Partial<UndoRecord>): PendingAction {
  const [card, ...others] = action.cards;
  const records = unpackRecords(oneLine(valueAt(card, "system.log")));
  if (!card || !records.length) return action;
  const marked = records.map((record) => (record === records.at(-1) ? { ...record, ...mark } : record));
  return { ...action, cards: [{ ...card, system: { ...card.system, ...storedLog(marked) } }, ...others] };
}

/** Takes the record away, and the card too if it was posted for it. */
export async function withdraw(holder: Holder, { isNew }: PendingAction): Promise<void> {
  await (isNew ? holder.delete() : setPending(holder, ""));
}

const succeeds = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );

/** What can be neither finished nor reversed goes as far as it can and says so, since waiting would lock its actors. */
async function finishInPart(holder: Holder, action: PendingAction, cause: string): Promise<void> {
  const isWhole = await succeeds(makeChanges(action));
  // Where not even this can be written the connection is lost, and the action stays on record until it is back.
  if (!(await succeeds(markAsDone(holder, isWhole ? action : withMark(action, { isPartial: true })))))
    refuse("KERNEL.Refused.halfWritten", { cause });
  if (!isWhole) notify("warn", localize("KERNEL.Recovery.inPart", { cause }), { permanent: true });
}

/** Finishes the action, or else reverses it and throws the cause. */
export async function finishOrReverse(holder: Holder, action: PendingAction): Promise<void> {
  try {
    await makeChanges(action);
    await markAsDone(holder, action);
  } catch (failure) {
    if (await succeeds(reverseChanges(action).then(() => withdraw(holder, action)))) throw failure;
    await finishInPart(holder, action, causeOf(failure));
  }
}

/** A player's edit would cast doubt on a record that another tab may have to finish. */
export function mayEditCard(message: ChatMessage, options: object): boolean {
  const pending = pendingOn(message);
  const isBusy = pending !== undefined && !game.user.isGM && !isRuled(options) && !holdsOwnAction(pending);
  if (isBusy) notify("warn", localize("KERNEL.Refused.busy"));
  return !isBusy;
}

const holdsOwnAction = ({ user }: PendingAction): boolean => user === game.user.id;

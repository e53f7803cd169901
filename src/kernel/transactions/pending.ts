/** An action is stored before its changes are made, on its card or else on the user who writes it, until all are made. */
import { actorsIn, cardModelOf, requireCard, storedLog, unpack } from "../data/index.ts";
import { oneLine, refuse } from "../rules/index.ts";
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

export const pendingOn = (holder: Holder): PendingAction | undefined =>
  packedOn(holder) ? (unpack(packedOn(holder)) as PendingAction) : undefined;

export const holdersOfPending = (): Holder[] => [...game.users, ...game.messages].filter(packedOn);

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

/** Makes the changes that are still to be made, and marks the action as done. */
export async function finish(holder: Holder, action: PendingAction): Promise<void> {
  await makeChanges(action);
  const done = doneOptions(action.request, action.cards[0]?._id);
  const cards = action.cards.filter(({ _id }) => game.messages.has(_id));
  await (holder instanceof ChatMessage ? saveCards(cards, done) : setPending(holder, "", done));
}

/** Takes the record away, and the card too if it was posted for it. */
export async function withdraw(holder: Holder, { isNew }: PendingAction): Promise<void> {
  await (isNew ? holder.delete() : setPending(holder, ""));
}

/** Finishes the action, or else reverses it and throws the cause. If neither can be done, it stays on record. */
export async function finishOrReverse(holder: Holder, action: PendingAction): Promise<void> {
  try {
    await finish(holder, action);
  } catch (failure) {
    try {
      await reverseChanges(action);
      await withdraw(holder, action);
    } catch {
      refuse("KERNEL.Refused.halfWritten", { cause: causeOf(failure) });
    }
    throw failure;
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

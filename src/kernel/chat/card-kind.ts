import type { Tool } from "../applications/index.ts";
import { type CardModel, cardModelOf, requireCard, type Target, type UndoRecord } from "../data/index.ts";
import type { ActorRef } from "../rules/index.ts";
import type { Draft, Transaction } from "../transactions/index.ts";
import { actorAt, ownsRef } from "../utils/index.ts";
import type { CheckResult } from "./views.ts";

export interface Card<Data> {
  message: ChatMessage;
  data: Data;
  records: UndoRecord[];
  undone: boolean;
  /** Its changes are being written, so its actors may be ahead of it. */
  isPending: boolean;
}

export interface Press<Data> extends Card<Data> {
  user: User;
  /** Which of several like buttons it was, such as a row's number. */
  key: string;
}

export interface Button<Data, Answer = unknown> {
  /** Whether the target of a private card may press it, for their own row. */
  isForTargets?: boolean;
  /** Whether it stays when its card's fight, scene or half hour is over. */
  lasts?: boolean;
  /** Whether the table is waiting for it, as for Apply, so that the GM is told when it is passed over. */
  isAwaited?: boolean;
  /** Refuses unless this user may press it now. It decides whether the button shows, and is asked again by the writer. */
  check(press: Press<Data>): void;
  /** Runs on the presser's client: dialogs and dice. Null gives up. */
  ask?(press: Press<Data>, skipDialog: boolean): Promise<Answer | null>;
  /**
   * Runs on the writer's client, and returns the card's new data. Since `check` has allowed it, it may change any actor.
   * A button without it does everything in `ask`.
   */
  run?(transaction: Transaction, press: Press<Data>, answer: Answer): Data | Promise<Data>;
  /** The new card that the press posts, if it posts one. */
  posts?(press: Press<Data>): Draft;
}

/** The data for a button in a template, or nothing where this viewer may not press it. */
export type Offer = (button: string, key?: string | number) => { button: string; key: string } | undefined;

export interface CardKind<Data> {
  model: typeof CardModel;
  template: string;
  view(card: Card<Data>, offer: Offer): object;
  buttons: Record<string, Button<Data>>;
  /** Whom it is aimed at. Their owners see their own part of a private card, so its view must be a `StrikeView`. */
  targets?(data: Data): ActorRef[];
  /** Whose answer it waits for, where that is not its targets'. */
  awaits?(data: Data): ActorRef[] | "gm";
  /** Its roll in the few words that a roll request's row shows of it. */
  result?(data: Data): CheckResult;
  /** Its data for someone who has come into its lasting area. Their row is applied at once, unless they have a roll to make. */
  again?(transaction: Transaction, data: Data, target: Target): Promise<object> | object | undefined;
  /** Steps that this viewer may take next, which are actions of their own. */
  tools?(card: Card<Data>): Tool[];
  /** The UUIDs of the actors and cards that it shows live, so that it is drawn again when they change. */
  watches?(data: Data): string[];
}

export type AnyCardKind = Omit<CardKind<never>, "buttons"> & { buttons: Record<string, Button<unknown>> };

/** Ties a button's answer to its writer, and then forgets the answer's type so that unlike buttons share a list. */
export const button = <Data, Answer>(definition: Button<Data, Answer>): Button<Data> => definition;

/** Every kind of card, by its message type. */
export const cardKinds = new Map<string, AnyCardKind>();

export function addCardKinds(added: Record<string, AnyCardKind>): void {
  for (const [type, kind] of Object.entries(added)) cardKinds.set(type, kind);
}

export const cardKindOf = (message: ChatMessage): AnyCardKind | undefined => cardKinds.get(message.type);

export function cardOf<Data>(message: ChatMessage): Card<Data> {
  const { data, records, undone, pending } = requireCard(message);
  return { message, data: data as Data, records, undone, isPending: Boolean(pending) };
}

/** Whether a private card is aimed at one of this user's actors. */
export const isAimedAt = (user: User, message: ChatMessage): boolean =>
  Boolean(
    cardKindOf(message)
      ?.targets?.(cardModelOf(message)?.data as never)
      .some((who) => actorAt(who.uuid) && ownsRef(user, who)),
  );

/** The same buttons, for a card that is answered at leisure. */
export const lasting = <Data>(buttons: Record<string, Button<Data>>): Record<string, Button<Data>> =>
  Object.fromEntries(Object.entries(buttons).map(([name, one]) => [name, { ...one, lasts: true }]));

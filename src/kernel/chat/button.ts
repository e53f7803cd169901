import type { UndoRecord } from "../data/index.ts";
import type { Responses } from "../engine/index.ts";
import type { Draft, Transaction } from "../transactions/index.ts";

export interface Card<Data> {
  message: ChatMessage;
  data: Data;
  records: UndoRecord[];
  undone: boolean;
  /** Its changes are being written, so its actors may be ahead of it. */
  isPending: boolean;
  /** What a row's target could do about it. */
  responsesTo?(index: number): Responses | undefined;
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
  isAwaited?(card: Card<Data>): boolean;
  /** Its dialog only offers extras, so the action bar skips it. */
  isQuick?: boolean;
  /** Refuses unless this user may press it now. It decides whether the button shows, and is asked again by the writer. */
  check(press: Press<Data>): void;
  /** Runs on the presser's client: dialogs and dice. Null gives up. */
  ask?(press: Press<Data>, skipDialog: boolean): Promise<Answer | null>;
  /**
   * Runs on the writer's client, and returns the card's new data. Since `check` has allowed it, it may change any actor.
   * A button without it does everything in `ask`.
   */
  run?(transaction: Transaction, press: Press<Data>, answer: Answer): Data | Promise<Data>;
  /** Runs on the presser's client once that is written. */
  after?(press: Press<Data>): Promise<unknown>;
  /** The new card that the press posts, if it posts one. */
  posts?(press: Press<Data>): Draft;
}

/** The data for a button in a template, or nothing where this viewer may not press it. */
export type Offer = (button: string, key?: string | number) => { button: string; key: string } | undefined;

/** Ties a button's answer to its writer, and then forgets the answer's type so that unlike buttons share a list. */
export const button = <Data, Answer>(definition: Button<Data, Answer>): Button<Data> => definition;

/** The same buttons, for a card that is answered at leisure. */
export const lasting = <Data>(buttons: Record<string, Button<Data>>): Record<string, Button<Data>> =>
  Object.fromEntries(Object.entries(buttons).map(([name, one]) => [name, { ...one, lasts: true }]));

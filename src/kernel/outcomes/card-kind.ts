import type { Tool } from "../games.ts";
import type { Effects } from "../models/card-model.ts";
import type { CheckResult } from "../table/roll-request.ts";
import type { Ledger } from "./ledger.ts";

export interface Card<Data> {
  message: ChatMessage;
  data: Data;
  effects: Effects;
  undone: boolean;
}

export interface Press<Data> extends Card<Data> {
  user: User;
  /** Which of several like buttons it was, such as a row's number. */
  key: string;
}

export interface Button<Data, Answer = unknown> {
  /** Refuses unless this user may press it now. It decides whether the button shows, and is asked again by the writer. */
  check(press: Press<Data>): void;
  /** Runs on the presser's client: dialogs and dice. Null gives up. */
  ask?(press: Press<Data>, skipDialog: boolean): Promise<Answer | null>;
  /** Runs on the one writer's client. A button without it does everything in `ask`. */
  run?(press: Press<Data>, answer: Answer): Promise<unknown>;
}

/** The data for a button in a template, or nothing where this viewer may not press it. */
export type Offer = (button: string, key?: string | number) => { button: string; key: string } | undefined;

export interface CardKind<Data> {
  template: string;
  view(card: Card<Data>, offer: Offer): object;
  buttons: Record<string, Button<Data>>;
  /** Refuses an undo that must wait for another. */
  checkUndo?(card: Card<Data>): void;
  /** Its data after a report that came from it was undone. */
  reopen?(data: Data, reportId: string): object;
  /** Its roll in the few words that a roll request's row shows of it. */
  result?(data: Data): CheckResult;
  /** Steps that this viewer may take next, which are actions of their own. */
  tools?(card: Card<Data>): Tool[];
  /** The UUIDs of the actors and cards that it shows live, so that it is drawn again when they change. */
  watches?(data: Data): string[];
}

export type AnyCardKind = CardKind<never>;

/** Ties a button's answer to its writer, and then forgets the answer's type so that unlike buttons share a list. */
export const button = <Data, Answer>(definition: Button<Data, Answer>): Button<Data> => definition;

/** Changes actors as part of a card's action, and returns the card's new data. */
export type Amendment<Data> = (ledger: Ledger) => Data | Promise<Data>;

const kinds = new Map<string, AnyCardKind>();

export function addCardKinds(added: Record<string, AnyCardKind>): void {
  for (const [type, kind] of Object.entries(added)) kinds.set(type, kind);
}

export const cardKindOf = (message: ChatMessage): AnyCardKind | undefined => kinds.get(message.type);

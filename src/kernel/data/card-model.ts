import {
  type ActorRef,
  flag,
  i18nText,
  memoized,
  moment,
  number,
  optional,
  refuse,
  shape,
  type Text,
  text,
} from "../rules/index.ts";
import { actorRefField } from "./engine-fields.ts";
import { Model } from "./model.ts";
import { isVouchedFor, withOwnQuestions } from "./receipts.ts";
import { mayHave, withFields } from "./schema.ts";
import { tally } from "./shared-fields.ts";
import { pack, type UndoRecord, unpackRecords } from "./undo-record.ts";

export interface TurnMark {
  /** The round, and the place in the order. */
  id: string;
  who: ActorRef;
  /** The name of those who share the place, as far as the players know them. */
  group?: string | undefined;
  /** How far its speaker had moved by then. */
  moved?: number | undefined;
}

const FIELDS = {
  /** The card's undo records, packed. */
  log: text(),
  /** The `at` of the newest record, so that a search of the chat log need not unpack the older cards. */
  loggedAt: tally(),
  /** What is being written for this card, packed. It is empty unless an action is under way or was cut short. */
  pending: optional(text()),
  /** A record has a question, so that the other cards need not be unpacked to find none. */
  hasQuestions: optional(flag()),
  undone: flag(),
  /** The game time at which it was posted, the id of the fight that it was part of, and in Terrin which scene. */
  postedAt: optional(moment()),
  fight: optional(text()),
  scene: optional(tally()),
  /** It closed with something still open, and the GM has been told. */
  wasLeftOpen: optional(flag()),
  /** Those who may not read it are not told that dice were rolled. */
  isSecret: optional(flag()),
  /** Its rows are applied by themselves. */
  settles: optional(flag()),
  /** The turn that it is part of, so that the cards of one turn are drawn as one. */
  turn: optional(
    shape<TurnMark>({ id: text(), who: actorRefField(), group: optional(text()), moved: optional(number()) }),
  ),
};

/** A card is read many times for each button that is drawn, and gets a new model whenever it changes. */
const unpacked = new WeakMap<object, UndoRecord[]>();

const ownFieldsOf = memoized(({ stored }: { stored: object }): object =>
  Object.fromEntries(Object.entries(stored).filter(([key]) => !(key in FIELDS))),
);

/** What every card stores besides the fields of its own type. */
export class CardModel extends withFields(Model<ChatMessage>, FIELDS) {
  /** The fields of its own type. */
  get data(): object {
    return ownFieldsOf(this);
  }

  /** What the card is called in a sentence about it. */
  get caption(): Text {
    const { heading, title } = this.stored as { heading?: Text; title?: Text };
    return heading ?? title ?? i18nText(`TYPES.ChatMessage.${this.parent.type}`);
  }

  /** The player who wrote to the card last, if it was not a GM. */
  get editor(): User | undefined {
    const user = game.users.get(this.parent._stats.lastModifiedBy ?? "");
    return user?.isGM ? undefined : user;
  }

  /** The writer applies nothing by itself from a card that a player has written to. */
  get isSettling(): boolean {
    return !this.editor && (mayHave<{ settles: boolean }>(this).settles ?? false);
  }

  /** A card's author can rewrite it, so a record that reaches past what they own needs the receipts of those it changed. */
  get records(): UndoRecord[] {
    const { editor, log } = this;
    if (!unpacked.has(this)) unpacked.set(this, unpackRecords(log));
    const records = unpacked.get(this) ?? [];
    if (!editor) return records;
    return records.map((record) =>
      isVouchedFor(record, editor)
        ? withOwnQuestions(record, editor)
        : { ...record, editedBy: editor.name, questions: [] },
    );
  }

  /** The card that this one answers, which undoing this one opens again. */
  answers?(): ChatMessage | undefined;
}

export const storedLog = (records: UndoRecord[]): { log: string; loggedAt: number; hasQuestions?: boolean } => ({
  ...(records.some(({ questions }) => questions) && { hasQuestions: true }),
  log: records.length ? pack(records) : "",
  loggedAt: Math.ceil(records.at(-1)?.at ?? 0),
});

export function cardModelOf(message: unknown): CardModel | undefined {
  const model: unknown = message instanceof ChatMessage ? message.system : undefined;
  return model instanceof CardModel ? model : undefined;
}

export const requireCard = (message: unknown): CardModel => cardModelOf(message) ?? refuse("KERNEL.Refused.notACard");

export const turnOn = (message: ChatMessage): TurnMark | undefined => cardModelOf(message)?.turn;

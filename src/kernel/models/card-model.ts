import type { Entry } from "../outcomes/entry.ts";
import { data, flag, group } from "../rules/spec.ts";
import type { Fact } from "../rules/text.ts";
import { withFields } from "./fields.ts";
import { Model } from "./model.ts";

/** An actor on a card, under the name that everyone may know. */
export interface Who {
  uuid: string;
  name: string;
}

/** What happened to one actor. */
export interface Section {
  who: Who;
  facts: Fact[];
}

/** What a card's action did: the lines that say so, and the changes that undo reverses. */
export interface Effects {
  sections: Section[];
  entries: Entry[];
  /** How many of the first sections and entries are the action's price. */
  costs?: { sections: number; entries: number };
}

const NO_EFFECTS: Effects = { sections: [], entries: [] };

export class CardModel extends withFields(Model<ChatMessage>, {
  card: group({ data: data<object>(), effects: data<Effects>() }),
  undone: flag(),
}) {
  get effects(): Effects {
    return this.card.effects ?? NO_EFFECTS;
  }
}

export function cardModelOf(message: unknown): CardModel | undefined {
  const model: unknown = message instanceof ChatMessage ? message.system : undefined;
  return model instanceof CardModel ? model : undefined;
}

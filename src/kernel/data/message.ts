/** The data models of the cards that every game posts. */
import { type ActorRef, list, optional, storedText, type Text, text } from "../rules/index.ts";
import { type CardFields, CardModel } from "./card-model.ts";
import { withFields } from "./schema.ts";

/** One target on a card. */
export interface TargetRow {
  who: ActorRef;
  applied: boolean;
  /** A removed row keeps its place, so that the others keep their numbers. */
  removed?: boolean;
  /** It gets something of its own from the card, and is not one of those whom it is aimed at. */
  bystander?: boolean;
  /** In format 1, Apply posted a card of its own. This is that card's id. */
  appliedOn?: string;
}

export interface Rows<Row = TargetRow> {
  rows: Row[];
  /** Whether it reaches one target at most, as a potion does. */
  single?: boolean;
}

/** A card that only says what an action did. */
export interface Report {
  title: Text;
  icon: string;
  text?: string;
  /** A picture in place of the icon, a colour, and lines for each viewer's language, as an item that is shown has. */
  img?: string;
  tint?: string;
  lines?: Text[];
  /** The id of the card that it answers, which undoing it opens again. */
  source?: string;
}

const REPORT_FIELDS: CardFields<Report> = {
  title: storedText(),
  icon: text(),
  text: optional(text()),
  img: optional(text()),
  tint: optional(text()),
  lines: optional(list(storedText())),
  source: optional(text()),
};

export class ReportModel extends withFields(CardModel, REPORT_FIELDS) {
  override reopens(): { message: ChatMessage; reopen: (data: object) => object } | undefined {
    const message = game.messages.get(this.source ?? "");
    const open = (row: TargetRow): TargetRow =>
      row.appliedOn === this.parent.id ? { ...row, applied: false, appliedOn: "" } : row;
    const reopen = (data: Partial<Rows>): object => ({
      ...data,
      ...(data.rows ? { rows: data.rows.map(open) } : { answered: false }),
    });
    return message && { message, reopen };
  }
}

export class WelcomeModel extends CardModel {}

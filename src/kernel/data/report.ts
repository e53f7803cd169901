import { type FieldsOf, list, optional, storedText, type Text, text } from "../rules/index.ts";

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

export const REPORT_FIELDS: FieldsOf<Report> = {
  title: storedText(),
  icon: text(),
  text: optional(text()),
  img: optional(text()),
  tint: optional(text()),
  lines: optional(list(storedText())),
  source: optional(text()),
};

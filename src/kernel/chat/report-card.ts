import { type Report, REPORT_FIELDS, type UndoRecord, withFields } from "../data/index.ts";
import { localizeText, portraitOf } from "../utils/index.ts";
import { ChatCard } from "./card.ts";

/** The picture of the one actor that a card is about, if it is about one. */
function soleSubjectOf(records: UndoRecord[]): string | undefined {
  const [first, ...others] = records.flatMap(({ sections }) => sections.map(({ who }) => who));
  return others.every(({ uuid }) => uuid === first?.uuid) ? portraitOf(first) : undefined;
}

export class ReportCard extends withFields(ChatCard<Report>, REPORT_FIELDS) {
  override view(): object {
    const { data, records } = this;
    return {
      ...data,
      title: localizeText(data.title),
      lines: data.lines?.map(localizeText),
      portrait: soleSubjectOf(records),
    };
  }

  override answers(): ChatMessage | undefined {
    return game.messages.get(this.data.source ?? "");
  }
}

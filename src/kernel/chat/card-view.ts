/** What one viewer sees of a card. */
import { type Report, ReportModel } from "../data/message.ts";
import { activeGame, games, type Tool } from "../games.ts";
import { say, words } from "../language.ts";
import { passes } from "../rules/refusal.ts";
import type { ActorRef } from "../rules/text.ts";
import { pendingOn } from "../transactions/pending.ts";
import { actorAt } from "../utils/actor-ref.ts";
import { canRead } from "./audience.ts";
import { checkedPress } from "./buttons.ts";
import { type Card, type CardKind, cardKindOf, cardOf, isAimedAt, type Offer } from "./card-kind.ts";
import { type SectionView, sectionViews, shownRecords, type StrikeView } from "./views.ts";

export const reportCard: CardKind<Report> = {
  model: ReportModel,
  template: "kernel/report",
  view: ({ data }) => ({ title: say(data.title), icon: data.icon, text: data.text }),
  buttons: {},
};

const offerOn =
  (card: Card<unknown>): Offer =>
  (button, key = "") =>
    passes(() => checkedPress(card, button, String(key), game.user)) ? { button, key: String(key) } : undefined;

const isOwn = (who: ActorRef | null | undefined): boolean => Boolean(who && actorAt(who.uuid)?.isOwner);
const isOwnSection = ({ uuid }: SectionView): boolean => isOwn({ uuid, name: "" });

/** A target's own part of a private card: their rolls, their buttons, and what it did to them. Nothing, if they have none. */
function targetView(view: StrikeView, sections: SectionView[]): object | undefined {
  const blows = view.blows.filter(({ who }) => isOwn(who));
  const rows = view.rows
    .filter(({ who }) => isOwn(who))
    .map((row) => ({
      ...row,
      name: say(row.who ?? ""),
      verdict: "",
      tone: "even",
      lines: row.ownLines ?? [],
      outcome: row.outcome?.filter(isOwnSection),
    }))
    .filter(({ buttons, lines, applied }) => blows.length || buttons.length || lines.length || applied);
  const heading = words("KERNEL.Card.aimedAtYou");
  return rows.length ? { game: view.game, heading, blows, rows, sections: sections.filter(isOwnSection) } : undefined;
}

export interface CardView {
  context: object;
  tools: Tool[];
}

/** Nothing where this viewer may see none of it. */
export function cardView(message: ChatMessage): CardView | undefined {
  const kind = cardKindOf(message);
  const isWhole = canRead(message);
  if (!kind || !(isWhole || isAimedAt(game.user, message))) return undefined;
  const card = cardOf<never>(message);
  const { undone, records } = card;
  if (card.isPending && pendingOn(message)?.isNew)
    return isWhole
      ? {
          tools: [],
          context: {
            game: activeGame().id,
            body: "kernel/report",
            title: words("KERNEL.Card.pending"),
            icon: "hourglass-half",
          },
        }
      : undefined;

  const offer = offerOn(card);
  const view = kind.view(card, offer);
  const shown = shownRecords(card);
  const sections = sectionViews(shown.filter(({ row }) => row === undefined).flatMap((record) => record.sections));
  const frame = { game: activeGame().id, body: kind.template, undone };
  if (!isWhole) {
    const own = targetView(view as StrikeView, sections);
    return own && { tools: [], context: { ...frame, ...own } };
  }
  const tools = undone
    ? []
    : [...(kind.tools?.(card) ?? []), ...games().flatMap((one) => one.followUps?.(shown) ?? [])];
  const last = records.at(-1);
  const restored = undone && last?.undoes ? sectionViews(last.sections) : [];
  const wasRecovered = records.some((record) => record.wasRecovered);
  return { tools, context: { ...frame, sections, restored, wasRecovered, undo: offer("undo"), tools, ...view } };
}

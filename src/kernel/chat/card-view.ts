/** What one viewer sees of a card. */
import type { Tool } from "../applications/index.ts";
import { sectionsOf, type UndoRecord } from "../data/index.ts";
import { type ActorRef, passes } from "../rules/index.ts";
import { isOver, pendingOn } from "../transactions/index.ts";
import { actorAt, canRead, chosenGame, localize, localizeText, portraitOf } from "../utils/index.ts";
import { attackLayout } from "./attack-layout.ts";
import type { Offer } from "./button.ts";
import { cardIn, ChatCard, isAimedAt } from "./card.ts";
import { checkedPress } from "./press.ts";
import { questionViews } from "./questions.ts";
import { type AttackCardView, type CheckCardView, type SectionView, sectionViews, shownRecords } from "./views.ts";
import { isWaiting } from "./waiting.ts";

/** What this viewer may do next about what some records did. */
export type FollowUps = (records: UndoRecord[]) => Tool[];

const followUps: FollowUps[] = [];

export function addFollowUps(offerFor: FollowUps): void {
  followUps.push(offerFor);
}

const offerOn =
  (card: ChatCard): Offer =>
  (button, key = "") =>
    passes(() => checkedPress(card, button, String(key), game.user)) ? { button, key: String(key) } : undefined;

const isOwn = (who: ActorRef | null | undefined): boolean => Boolean(who && actorAt(who.uuid)?.isOwner);
const isOwnSection = ({ uuid }: SectionView): boolean => isOwn({ uuid, name: "" });

/** A target's own part of a private card: their rolls, their buttons, and what it did to them. Nothing, if they have none. */
function targetView(view: AttackCardView, sections: SectionView[]): object | undefined {
  const attacks = view.attacks.filter(({ who }) => isOwn(who));
  const rows = view.rows
    .filter(({ who }) => isOwn(who))
    .map((row) => ({
      ...row,
      name: localizeText(row.who ?? ""),
      verdict: "",
      tone: "even" as const,
      amount: undefined,
      degrees: undefined,
      notes: undefined,
      lines: row.ownLines ?? [],
      outcome: row.outcome?.filter(isOwnSection),
      headlines: row.headlines?.filter(isOwnSection),
    }))
    .filter(({ buttons, lines, applied }) => attacks.length || buttons.length || lines.length || applied);
  const heading = localize("KERNEL.Card.aimedAtYou");
  return rows.length
    ? {
        ...attackLayout({ game: view.game, heading, text: "", attacks, rows, buttons: [] }),
        sections: sections.filter(isOwnSection),
      }
    : undefined;
}

function laidOut(template: string, view: object): object {
  if (template === "kernel/attack-card") return attackLayout(view as AttackCardView);
  return template === "kernel/check-card" ? { ...view, portrait: portraitOf((view as CheckCardView).who) } : view;
}

export interface CardView {
  context: object;
  tools: Tool[];
}

/** Nothing where this viewer may see none of it. */
export function cardView(message: ChatMessage): CardView | undefined {
  const card = cardIn(ChatCard, message);
  const isWhole = canRead(message);
  if (!card || !(isWhole || isAimedAt(game.user, message))) return undefined;
  const { undone, records } = card;
  if (card.isPending && pendingOn(message)?.isNew)
    return isWhole
      ? {
          tools: [],
          context: {
            game: chosenGame.get(),
            body: "kernel/report-card",
            title: localize("KERNEL.Card.pending"),
            icon: "hourglass-half",
          },
        }
      : undefined;

  const offer = offerOn(card);
  const view = card.view?.(offer) ?? {};
  const shown = shownRecords(card);
  const sections = sectionViews(shown.filter(({ row }) => row === undefined).flatMap(sectionsOf));
  const hasClosed = isOver(message) && isWaiting(message, game.user);
  const questions = questionViews(card, offer);
  const frame = { game: chosenGame.get(), body: card.kind.template, undone, hasClosed, questions };
  if (!isWhole) {
    const isRuledOn = card.ruledOn().some(isOwn);
    const asked = (questions.length > 0 || isRuledOn) && {
      body: "kernel/report-card",
      title: localize(questions.length ? "KERNEL.Rule.question" : "KERNEL.Rule.affects"),
      icon: "bolt",
      sections: isRuledOn ? sectionViews(shown.flatMap(sectionsOf)).filter(isOwnSection) : [],
    };
    const own = (card.aimedAt().length > 0 && targetView(view as AttackCardView, sections)) || asked || undefined;
    return own && { tools: [], context: { ...frame, ...own } };
  }
  const tools = undone ? [] : [...card.tools(), ...followUps.flatMap((offerFor) => offerFor(shown))];
  const last = records.at(-1);
  const restored = undone && last?.undoes ? sectionViews(last.sections) : [];
  const wasRecovered = records.some((record) => record.wasRecovered);
  return {
    tools,
    context: {
      ...frame,
      sections,
      restored,
      wasRecovered,
      isPartial: records.some((record) => record.isPartial),
      undo: offer("undo"),
      tools,
      ...laidOut(card.kind.template, view),
    },
  };
}

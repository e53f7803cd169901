/** What one viewer sees of a card. */
import type { Tool } from "../applications/index.ts";
import { type Section, sectionsOf, type UndoRecord } from "../data/index.ts";
import { isRuleLine } from "../engine/index.ts";
import { type ActorRef, type Fact, passes } from "../rules/index.ts";
import { isOver, pendingOn } from "../transactions/index.ts";
import { actorAt, canRead, chosenGame, localize, localizeText, portraitOf } from "../utils/index.ts";
import { attackLayout } from "./attack-layout.ts";
import type { Offer } from "./button.ts";
import { cardIn, ChatCard, isAimedAt } from "./card.ts";
import { checkedPress } from "./press.ts";
import { questionViews } from "./questions.ts";
import { placeOfFact } from "./row-views.ts";
import { turnHead } from "./turn-head.ts";
import { type AttackCardView, type CheckCardView, type SectionView, sectionViews, shownRecords } from "./views.ts";
import { isWaiting } from "./waiting.ts";

/** What this viewer may do next about what some records did. */
export type FollowUps = (records: UndoRecord[]) => Tool[];

const followUps: FollowUps[] = [];

export function addFollowUps(offerFor: FollowUps): void {
  followUps.push(offerFor);
}

export const offerOn =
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
      ruleLines: row.ruleLines?.filter(isOwnSection),
      isMiss: false,
    }))
    .filter(({ buttons, answers = [], lines, applied }) => applied || [attacks, buttons, answers, lines].flat().length);
  const heading = localize("KERNEL.Card.aimedAtYou");
  return rows.length
    ? {
        ...attackLayout({ game: view.game, heading, text: "", attacks, rows, buttons: [] }),
        sections: sections.filter(isOwnSection),
      }
    : undefined;
}

export const isOverspending = ({ key }: Fact): boolean => key === "KERNEL.Turn.overspends";

/** What a use cost is in its details, unless the whole table should see it. */
const isNews = (fact: Fact): boolean =>
  Boolean(fact.open ?? fact.isHeadline) || isRuleLine(fact) || isOverspending(fact);

/** A fall or a wound is the largest thing on a report too, as when a turn's fire kills someone. */
function reportLayout(own: Section[]): object {
  const linesOf = (isLarge: boolean): SectionView[] =>
    sectionViews(
      own.map((one) => ({
        ...one,
        facts: one.facts.filter((fact) => (placeOfFact(fact, one.facts) === "headline") === isLarge),
      })),
    );
  const isHurt = ({ who, facts }: Section): boolean =>
    Boolean(actorAt(who.uuid)?.hasPlayerOwner) && facts.some(({ amount = 0 }) => amount > 0);
  return { sections: linesOf(false), headlines: linesOf(true), isBadNews: own.some(isHurt) };
}

function laidOut(card: ChatCard, view: object, own: Section[]): object {
  const { template } = card.kind;
  const linesOf = (wanted: boolean): SectionView[] =>
    sectionViews(
      own.map((one) => ({ ...one, facts: one.facts.filter((fact) => (!card.foldsCosts || isNews(fact)) === wanted) })),
    );
  if (template === "kernel/attack-card")
    return {
      ...attackLayout(view as AttackCardView, { isInTurn: Boolean(card.turn), isSettling: card.settles }),
      sections: linesOf(true),
      costs: linesOf(false),
    };
  if (template === "kernel/report-card") return { ...view, ...reportLayout(own) };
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
  const ownSections = shown.filter(({ row }) => row === undefined).flatMap(sectionsOf);
  const sections = sectionViews(ownSections);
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
      turn: turnHead(message),
      ...laidOut(card, view, ownSections),
    },
  };
}

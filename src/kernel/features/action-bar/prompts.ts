/** What waits for this user, each as a sentence with its buttons. */
import {
  answersFor,
  type AttackCardView,
  type ButtonView,
  cardOf,
  cardView,
  ChatCard,
  describeWaiting,
  offerOn,
  questionViews,
  type RowView,
  waitingCards,
  wholePercent,
} from "../../chat/index.ts";
import { cardModelOf } from "../../data/index.ts";
import { type ActorRef, commaList, i18nText, isList, isRecord } from "../../rules/index.ts";
import { UseChatCard } from "../../table/index.ts";
import { canRead, isUnseen, localize, portraitOf } from "../../utils/index.ts";

export interface Prompt {
  message: string;
  text: string;
  detail: string;
  img: string | undefined;
  buttons: ButtonView[];
  /** It is this user's own to answer, so it takes over the bar. */
  isOwn: boolean;
  /** The UUID of whoever is hit, who can leave a standing order. */
  target?: string;
}

/** A private card tells its target only that something is aimed at them. */
function hitPrompt(card: UseChatCard, row: RowView, answers: ButtonView[]): Prompt {
  const { message, data } = card;
  const index = Number(answers[0]?.key);
  const who = row.who as ActorRef;
  const isRead = canRead(message);
  const attacker = isRead ? (card.uses.verdictOn(data, index)?.by ?? null) : null;
  const amount = row.amount === undefined ? [] : [localize("KERNEL.Bar.amount", { amount: row.amount })];
  const preview = row.preview?.length
    ? [localize("KERNEL.Bar.ifItLands", { outcome: row.preview.join(" · ") })]
    : amount;
  const slots = { attacker: attacker ?? "", name: who, title: data.title };
  const checks = (card.responsesTo(index)?.checks ?? [])
    .filter(({ button }) => button !== answers[0]?.button)
    .map(({ label, chance }) =>
      localize("KERNEL.Bar.check", { label, odds: isRead && chance !== undefined ? wholePercent(chance) : "" }).trim(),
    );
  return {
    message: message.id ?? "",
    text: localize(`KERNEL.Bar.${!isRead ? "aimed" : attacker ? "hits" : "reaches"}`, slots),
    detail: [...(isRead ? preview : []), ...checks].join(" · "),
    img: portraitOf(attacker),
    buttons: answers,
    isOwn: answersFor(who),
    target: who.uuid,
  };
}

/** The buttons that a card waits for, wherever this user's view of it has them. One that it has quietened can wait. */
function awaitedIn(card: ChatCard, view: unknown): ButtonView[] {
  if (!isRecord(view) && !isList(view)) return [];
  const { button, primary } = view as Partial<ButtonView>;
  if (!button) return Object.values(view).flatMap((part) => awaitedIn(card, part));
  return primary !== false && card.kind.buttons[button]?.isAwaited?.(card) ? [view as unknown as ButtonView] : [];
}

/** Who did what, and to whom. */
function titleOf(card: ChatCard): string {
  const { message } = card;
  const [described = ""] = describeWaiting([message]);
  const names = card instanceof UseChatCard ? [] : card.aimedAt().filter((who) => !isUnseen(who));
  const title = names.length ? i18nText("KERNEL.Waiting.on", { title: described, names: commaList(names) }) : described;
  return localize("KERNEL.Bar.from", { name: message.alias, title });
}

function promptsOn(message: ChatMessage): Prompt[] {
  const card = cardOf(ChatCard, message);
  const offer = offerOn(card);
  const base = { message: message.id ?? "", detail: "", img: undefined };
  const rows = card instanceof UseChatCard ? (card.view?.(offer) as AttackCardView).rows : [];
  const hits = rows.flatMap((row) => (row.answers?.length ? hitPrompt(card as UseChatCard, row, row.answers) : []));
  const questions = questionViews(card, offer).map(({ who, name, text, buttons }) => ({
    ...{ ...base, text: name, detail: text, buttons },
    isOwn: answersFor(who),
  }));
  if (hits.length + questions.length) return [...hits, ...questions];
  const all = awaitedIn(card, cardView(message)?.context);
  const buttons = all.filter(({ key }) => key === "all").concat(all);
  const awaited = card.waitsFor();
  return [
    {
      ...base,
      text: canRead(message) ? titleOf(card) : localize("KERNEL.Card.aimedAtYou"),
      detail: [...new Set(rows.flatMap(({ waits }) => waits ?? []))].join(" · "),
      buttons: buttons
        .slice(0, 1)
        .map((one) => ({ ...one, primary: true, isQuick: card.kind.buttons[one.button]?.isQuick })),
      // A row that is left for Apply is no question, so it is only counted.
      isOwn: !game.user.isGM && !rows.length && awaited !== "gm" && awaited.some(answersFor) && buttons.length > 0,
    },
  ];
}

/** Older cards than these are counted and not listed. */
const MOST_CARDS = 20;

export function waitingPrompts(): { prompts: Prompt[]; count: number } {
  const cards = waitingCards(game.user).filter((message) => !cardModelOf(message)?.pending);
  const prompts = cards.slice(-MOST_CARDS).flatMap(promptsOn);
  return { prompts, count: prompts.length + Math.max(0, cards.length - MOST_CARDS) };
}

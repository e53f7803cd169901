/** The questions that triggers put on a card. Each is for its owner and the GM, and lapses when its moment passes. */
import {
  actorModelOf,
  itemKindOf,
  itemModelOf,
  mayHave,
  sentencesIn,
  type StoredQuestion,
  type UndoRecord,
} from "../data/index.ts";
import type { Rows } from "../engine/index.ts";
import { type ActorRef, i18nText, refuse, sum } from "../rules/index.ts";
import { hasFightEnded, isLive, isOver, OPEN_SECONDS, rulesOf, type Transaction } from "../transactions/index.ts";
import { actorAt, localize, now, ownsRef, turnUnderWay } from "../utils/index.ts";
import type { Card, Offer, Press } from "./button.ts";
import { type ButtonView, offered } from "./views.ts";

export interface OpenQuestion {
  /** Names it among its card's. */
  key: string;
  record: UndoRecord;
  question: StoredQuestion;
}

/** The questions that nobody has answered, whether or not their moment has passed. */
export const unansweredOn = ({ records, undone }: Pick<Card<unknown>, "records" | "undone">): OpenQuestion[] =>
  records.flatMap((record) =>
    (!undone && isLive(record) ? (record.questions ?? []) : []).flatMap((question, index) =>
      question.answer === undefined ? { key: `${record.at}.${index}`, record, question } : [],
    ),
  );

/** A rest moves the clock itself, so its card's half hour begins when it is over. */
export function hasLapsed(
  { records, message }: Pick<Card<unknown>, "records" | "message">,
  { record, question }: OpenQuestion,
): boolean {
  const passed = sum(
    records.flatMap(({ changes }) => changes.map((one) => (one.kind === "clock" ? one.to - one.from : 0))),
  );
  return (
    hasFightEnded(message) ||
    question.turn !== turnUnderWay(actorAt(question.who.uuid)) ||
    now() >= record.time + passed + OPEN_SECONDS
  );
}

/** One that holds up a row lasts as long as that row does, and any other for its turn. Damage that is held up waits for an answer. */
export const openQuestions = (card: Card<unknown>): OpenQuestion[] =>
  unansweredOn(card).filter((open) => {
    const { holds, who } = open.question;
    const row = mayHave<Rows>(card.data).rows?.[open.record.row ?? -1];
    if (!actorAt(who.uuid) || (holds === "row" && (!row || row.applied || row.removed))) return false;
    return holds ? holds !== "row" || !isOver(card.message) : !hasLapsed(card, open);
  });

export const isHeldUp = (card: Card<unknown>, row: number): boolean =>
  openQuestions(card).some(({ record, question }) => question.holds === "row" && record.row === row);

/** The question that a press is about. With no key it is the first that the user may answer. */
export function questionFor(press: Press<unknown>): OpenQuestion {
  const isMeant = ({ key, question }: OpenQuestion): boolean =>
    (!press.key || key === press.key) && ownsRef(press.user, question.who);
  return openQuestions(press).find(isMeant) ?? refuse("KERNEL.Refused.noLongerOffered");
}

export function markAnswered(
  transaction: Transaction,
  message: ChatMessage,
  { record, question }: OpenQuestion,
  answer: boolean,
): void {
  const card = transaction.amend(message);
  const answered = record.questions?.map((one) => (one === question ? { ...one, answer } : one));
  card.records = card.records.map((one) => (one.at === record.at ? { ...one, questions: answered } : one));
}

export interface QuestionView {
  who: ActorRef;
  name: string;
  text: string;
  buttons: ButtonView[];
}

export function questionViews(card: Card<unknown>, offer: Offer): QuestionView[] {
  return openQuestions(card).flatMap(({ key, question }) => {
    const { who, name, trigger, other, isAttack } = question;
    const model = actorModelOf(actorAt(who.uuid));
    const yes = i18nText(isAttack ? "KERNEL.Rule.attack" : "KERNEL.Rule.yes");
    const buttons = offered(
      offer,
      key,
      ["react", yes, "bolt", { primary: true }],
      ["decline", i18nText("KERNEL.Rule.no"), ""],
    );
    const kind = model && itemKindOf(rulesOf(model).engine?.effectType ?? "");
    if (!buttons.length || !kind) return [];
    const rule = itemModelOf(model.parent.items.get(question.item))?.isUnreadable
      ? localize("KERNEL.Treasure.unknown")
      : sentencesIn(kind, { triggers: [trigger] }, "when")[0];
    const text = isAttack ? localize("KERNEL.Rule.mayAttack", { name: other ?? "" }) : (rule ?? "");
    return { who, name: localize("KERNEL.Rule.asks", { who, name }), text, buttons };
  });
}

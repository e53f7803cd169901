import type { Tool } from "../applications/index.ts";
import { CardModel, cardModelOf, type ModelOf, sectionsOf } from "../data/index.ts";
import { isRuleLine } from "../engine/index.ts";
import { type ActorRef, refuse } from "../rules/index.ts";
import type { Transaction } from "../transactions/index.ts";
import { actorAt, ownsRef } from "../utils/index.ts";
import type { Button, Card, Offer, Press } from "./button.ts";
import { openQuestions } from "./questions.ts";
import { type CheckResult, shownRecords } from "./views.ts";

/** A kind of card is one class: its fields, its buttons, and how it is drawn. */
export class ChatCard<Data extends object = object> extends CardModel implements Card<Data> {
  static template = "kernel/report-card";
  static buttons: Record<string, Button<unknown>> = {};

  get kind(): typeof ChatCard {
    return this.constructor as typeof ChatCard;
  }

  get message(): ChatMessage {
    return this.parent;
  }

  override get data(): Data {
    return super.data as Data;
  }

  get isPending(): boolean {
    return Boolean(this.pending);
  }

  /** Whether what it did apart from its rows is a price, which goes in its details. */
  get foldsCosts(): boolean {
    return false;
  }

  /** What this viewer sees of it. */
  view?(offer: Offer): object;

  /** Whom it is aimed at. Their owners see their own part of a private card, so its view must be an `AttackCardView`. */
  aimedAt(): ActorRef[] {
    return [];
  }

  /** Those to whom a trigger has put a question on it. */
  asked(): ActorRef[] {
    return this.hasQuestions ? openQuestions(this).map(({ question }) => question.who) : [];
  }

  /** Those whom a trigger has changed on it. A blind roll's own roller is not told. */
  ruledOn(): ActorRef[] {
    const { blind, isAuthor } = this.message;
    const sections = blind && isAuthor ? [] : shownRecords(this).flatMap(sectionsOf);
    return sections.flatMap(({ who, facts }) => (facts.some(isRuleLine) ? who : []));
  }

  /** Whose answer it waits for. */
  waitsFor(): ActorRef[] | "gm" {
    return this.aimedAt();
  }

  /** The UUIDs of the actors and cards that it shows live, so that it is drawn again when they change. */
  watches(): string[] {
    return [];
  }

  /** Steps that this viewer may take next, which are actions of their own. */
  tools(): Tool[] {
    return [];
  }

  /** Whether a row reaches its target. */
  landsOn?(index: number): boolean;

  /** What follows by itself from any press, on the writer. It returns the card's data. */
  afterPress?(transaction: Transaction, data: Data): Promise<Data>;

  /** Its roll in the few words that a roll request's row shows of it. */
  checkResult?(): CheckResult;

  pressedBy(user: User, key = ""): Press<Data> {
    const { message, data, records, undone, isPending } = this;
    return { message, data, records, undone, isPending, user, key };
  }
}

/** The card on a message, if it is of this kind. */
export function cardIn<Kind extends ChatCard>(kind: ModelOf<Kind>, message: unknown): Kind | undefined {
  const model = cardModelOf(message);
  return model instanceof kind ? model : undefined;
}

export const cardOf = <Kind extends ChatCard>(kind: ModelOf<Kind>, message: unknown): Kind =>
  cardIn(kind, message) ?? refuse("KERNEL.Refused.notACard");

/** Whether a private card is aimed at one of this user's actors, or has a trigger that asks or changes one. */
export function isAimedAt(user: User, message: ChatMessage): boolean {
  const card = cardIn(ChatCard, message);
  const concerned = card ? [...card.aimedAt(), ...card.asked(), ...card.ruledOn()] : [];
  return concerned.some((who) => actorAt(who.uuid) && ownsRef(user, who));
}

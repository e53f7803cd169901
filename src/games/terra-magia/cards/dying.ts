import type { Card, CardKind } from "../../../kernel/chat/card-kind.ts";
import { words } from "../../../kernel/language.ts";
import { isOneOf, valueAt } from "../../../kernel/rules/values.ts";
import { now } from "../../../kernel/table/clock.ts";
import { modelsOf } from "../../../kernel/table/selection.ts";
import { actorAt, observes } from "../../../kernel/utils/actor-ref.ts";
import { DyingCardModel, type DyingData } from "../data/message.ts";
import { Being } from "../models/being.ts";
import { dyingTools } from "../sheets/dying-dialogs.ts";
import { lifeView } from "../sheets/life-view.ts";

function isLatestCall({ message, data }: Card<DyingData>): boolean {
  const isCall = (other: ChatMessage): boolean =>
    isOneOf(["dying"], other.type) && valueAt(other.system, "who.uuid") === data.who.uuid;
  return game.messages.contents.findLast(isCall) === message;
}

/** A dying character's turn. It shows how they were when it began, and the latest one offers whichever step is next. */
export const dyingCard: CardKind<DyingData> = {
  model: DyingCardModel,
  awaits: ({ who }) => [who],
  template: "terra-magia/dying-card",
  buttons: {},
  watches: ({ who }) => [who.uuid],
  tools(card) {
    const [being] = modelsOf(Being, [actorAt(card.data.who.uuid)]);
    return being?.parent.isOwner && isLatestCall(card) ? dyingTools(being, true) : [];
  },
  view: ({ data: { who, life, odds = [] } }) => ({
    game: "terraMagia",
    undo: undefined,
    life: life
      ? lifeView({ life, now: now() }, observes(who) ? odds : [])
      : { state: "dying", text: words("TM.Dying.check") },
  }),
};

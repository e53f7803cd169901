import type { Card, CardKind } from "../../../kernel/chat/index.ts";
import { modelsOf } from "../../../kernel/data/index.ts";
import { isOneOf, valueAt } from "../../../kernel/rules/index.ts";
import { actorAt, localize, now, observes, portraitOf } from "../../../kernel/utils/index.ts";
import { dyingTools } from "../applications/dialogs/dying.ts";
import { lifeView } from "../applications/sheets/life-track.ts";
import { CreatureModel } from "../data/actor/creature.ts";
import { DyingCardModel, type DyingData } from "../data/message.ts";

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
    const [creature] = modelsOf(CreatureModel, [actorAt(card.data.who.uuid)]);
    return creature?.parent.isOwner && isLatestCall(card) ? dyingTools(creature, true) : [];
  },
  view: ({ data: { who, life, odds = [] }, records }) => ({
    game: "terraMagia",
    // The call itself is nothing to undo, but what effects did as the turn began is.
    ...(!records.some(({ sections }) => sections.length) && { undo: undefined }),
    portrait: portraitOf(who),
    life: life
      ? lifeView({ life, now: now() }, observes(who) ? odds : [])
      : { state: "dying", text: localize("TM.Dying.check") },
  }),
};

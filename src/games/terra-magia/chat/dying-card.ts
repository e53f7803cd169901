import type { Tool } from "../../../kernel/applications/index.ts";
import { type Card, cardIn, ChatCard } from "../../../kernel/chat/index.ts";
import { modelsOf, withFields } from "../../../kernel/data/index.ts";
import type { ActorRef } from "../../../kernel/rules/index.ts";
import { actorAt, localize, now, observes, portraitOf } from "../../../kernel/utils/index.ts";
import { dyingTools } from "../applications/dialogs/dying.ts";
import { lifeView } from "../applications/sheets/life-track.ts";
import { CreatureModel } from "../data/actor/creature.ts";
import { DYING_FIELDS, type DyingData } from "../data/message.ts";
import { rulesOfRoller } from "./tokens.ts";

function isLatestCall({ message, data }: Card<DyingData>): boolean {
  const isCall = (other: ChatMessage): boolean => cardIn(DyingCard, other)?.who.uuid === data.who.uuid;
  return game.messages.contents.findLast(isCall) === message;
}

/** A dying character's turn. It shows how they were when it began, and the latest one offers whichever step is next. */
export class DyingCard extends withFields(ChatCard<DyingData>, DYING_FIELDS) {
  override waitsFor(): ActorRef[] {
    const { who } = this.data;
    return [who];
  }

  static override template = "terra-magia/dying-card";

  override watches(): string[] {
    const { who } = this.data;
    return [who.uuid];
  }

  override tools(): Tool[] {
    const [creature] = modelsOf(CreatureModel, [actorAt(this.data.who.uuid)]);
    return creature?.parent.isOwner && isLatestCall(this) ? dyingTools(creature, true) : [];
  }

  override view(): object {
    const {
      data: { who, life, odds = [] },
      records,
    } = this;
    return {
      game: "terraMagia",
      // The call itself is nothing to undo, but what effects did as the turn began is.
      ...(!records.some(({ sections }) => sections.length) && { undo: undefined }),
      portrait: portraitOf(who),
      life: life
        ? lifeView({ ...rulesOfRoller(who), life, now: now() }, observes(who) ? odds : [])
        : { state: "dying", text: localize("TM.Dying.check") },
    };
  }
}

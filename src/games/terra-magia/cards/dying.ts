import { actorModelOf } from "../../../kernel/models/actor-model.ts";
import type { CardKind } from "../../../kernel/outcomes/card-kind.ts";
import { actorAt, observes } from "../../../kernel/outcomes/who.ts";
import { Being } from "../models/being.ts";
import type { DyingData } from "../models/cards.ts";
import { dyingTools } from "../sheets/dying-dialogs.ts";
import { lifeView } from "../sheets/life-view.ts";

function beingOn({ who }: DyingData): Being | undefined {
  const model = actorModelOf(actorAt(who.uuid));
  return model instanceof Being ? model : undefined;
}

/** A dying character's turn. It shows their state as it is now, and offers whichever step is next. */
export const dyingCard: CardKind<DyingData> = {
  template: "terra-magia/dying-card",
  buttons: {},
  watches: ({ who }) => [who.uuid],
  tools({ data }) {
    const being = beingOn(data);
    return being?.parent.isOwner ? dyingTools(being, true) : [];
  },
  view({ data }) {
    const being = beingOn(data);
    return { game: "terraMagia", undo: undefined, life: being && lifeView(being, observes(data.who)) };
  },
};

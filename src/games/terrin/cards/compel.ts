import { words } from "../../../kernel/language.ts";
import type { Button, CardKind } from "../../../kernel/outcomes/card-kind.ts";
import { amend } from "../../../kernel/outcomes/cards.ts";
import { offered } from "../../../kernel/outcomes/views.ts";
import { requireOwner } from "../../../kernel/outcomes/who.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import { moveFate } from "../actions/fate-points.ts";
import type { Compel } from "../models/cards.ts";
import { personaAt } from "../models/persona.ts";
import { currentStage } from "../models/stage.ts";
import { changeFate } from "../rules/state.ts";

/** Accepting earns a fate point, and refusing costs one. */
const answerButton = (accepts: boolean): Button<Compel> => ({
  check({ data, user }) {
    const victim = personaAt(data.who);
    requireOwner(victim.parent, user);
    if (data.answered) refuse("KERNEL.Refused.rowClosed");
    if (!accepts) changeFate(victim.kind.isCharacter ? victim.state() : currentStage().state(), -1);
  },
  run: (press) =>
    amend(press, (transaction) => {
      const victim = personaAt(press.data.who);
      transaction.tell(victim, news(accepts ? "TE.Fact.accepts" : "TE.Fact.refuses"));
      moveFate(transaction, victim, accepts ? 1 : -1);
      return { ...press.data, answered: true };
    }),
});

export const compelCard: CardKind<Compel> = {
  template: "kernel/report",
  buttons: { accept: answerButton(true), refuse: answerButton(false) },
  watches: ({ who, answered }) => (answered ? [] : [who.uuid]),
  view: ({ data }, offer) => ({
    game: "terrin",
    title: words("TE.Card.compel", { name: data.who.name, aspect: data.aspect }),
    icon: "masks-theater",
    text: data.text,
    buttons: offered(
      offer,
      "",
      ["accept", phrase("TE.Card.accept"), "check", { primary: true }],
      ["refuse", phrase("TE.Card.refuse"), "xmark"],
    ),
  }),
};

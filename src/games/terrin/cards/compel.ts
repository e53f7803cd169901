import type { Button, Card, CardKind } from "../../../kernel/chat/card-kind.ts";
import { offered } from "../../../kernel/chat/views.ts";
import { words } from "../../../kernel/language.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import { ownsRef, requireGM, requireOwner } from "../../../kernel/utils/permissions.ts";
import { moveFate } from "../actions/fate-points.ts";
import { type Compel, CompelCardModel } from "../data/message.ts";
import { personaAt } from "../models/persona.ts";
import { currentStage } from "../models/stage.ts";
import { changeFate } from "../rules/state.ts";

/** A player who compels their own character has only asked for a fate point, so the GM answers. */
const awaitsGM = ({ data, message: { author } }: Card<Compel>): boolean =>
  author !== null && !author.isGM && ownsRef(author, data.who);

/** Accepting earns a fate point, and refusing costs one. */
const answerButton = (accepts: boolean): Button<Compel> => ({
  check(press) {
    const victim = personaAt(press.data.who);
    requireOwner(victim.parent, press.user);
    if (press.data.answered) refuse("KERNEL.Refused.rowClosed");
    if (awaitsGM(press)) requireGM(press.user);
    else if (!accepts) changeFate(victim.kind.isCharacter ? victim.state() : currentStage().state(), -1);
  },
  run(transaction, press) {
    const victim = personaAt(press.data.who);
    const isVetoed = !accepts && awaitsGM(press);
    transaction.tell(victim, news(`TE.Fact.${accepts ? "accepts" : isVetoed ? "vetoed" : "refuses"}`));
    if (!isVetoed) moveFate(transaction, victim, accepts ? 1 : -1);
    return { ...press.data, answered: true };
  },
});

export const compelCard: CardKind<Compel> = {
  model: CompelCardModel,
  template: "kernel/report",
  buttons: { accept: answerButton(true), refuse: answerButton(false) },
  awaits: ({ who }) => [who],
  watches: ({ who, answered }) => (answered ? [] : [who.uuid]),
  view(card, offer) {
    const { who, aspect, text, answered } = card.data;
    return {
      game: "terrin",
      title: words("TE.Card.compel", { name: who, aspect }),
      icon: "masks-theater",
      text: [text, awaitsGM(card) && !answered && words("TE.Card.awaitsGM")].filter(Boolean).join("\n"),
      buttons: offered(
        offer,
        "",
        ["accept", phrase("TE.Card.accept"), "check", { primary: true }],
        ["refuse", phrase(awaitsGM(card) ? "TE.Card.veto" : "TE.Card.refuse"), "xmark"],
      ),
    };
  },
};

import { type Button, type Card, ChatCard, type Offer, offered } from "../../../kernel/chat/index.ts";
import { withFields } from "../../../kernel/data/index.ts";
import { type ActorRef, i18nText, publicLine, refuse } from "../../../kernel/rules/index.ts";
import { localize, localizeText, ownsRef, portraitOf, requireGM, requireOwner } from "../../../kernel/utils/index.ts";
import { moveFate } from "../actions/fate-points.ts";
import { characterAt } from "../data/actor/character.ts";
import { currentScene } from "../data/actor/scene.ts";
import { type Compel, COMPEL_FIELDS } from "../data/message.ts";
import { changeFate } from "../rules/state.ts";

/** A player who compels their own character has only asked for a fate point, so the GM answers. */
const awaitsGM = ({ data, message: { author } }: Card<Compel>): boolean =>
  author !== null && !author.isGM && ownsRef(author, data.who);

/** Accepting earns a fate point, and refusing costs one. */
const answerButton = (accepts: boolean): Button<Compel> => ({
  isAwaited: () => true,
  check(press) {
    const victim = characterAt(press.data.who);
    requireOwner(victim.parent, press.user);
    if (press.data.answered) refuse("KERNEL.Refused.rowClosed");
    if (awaitsGM(press)) requireGM(press.user);
    else if (!accepts) changeFate(victim.kind.isCharacter ? victim.state() : currentScene().state(), -1);
  },
  run(transaction, press) {
    const victim = characterAt(press.data.who);
    const isVetoed = !accepts && awaitsGM(press);
    transaction.addFacts(victim, publicLine(`TE.Fact.${accepts ? "accepts" : isVetoed ? "vetoed" : "refuses"}`));
    if (!isVetoed) moveFate(transaction, victim, accepts ? 1 : -1);
    return { ...press.data, answered: true };
  },
});

export class CompelCard extends withFields(ChatCard<Compel>, COMPEL_FIELDS) {
  static override buttons = { accept: answerButton(true), refuse: answerButton(false) };

  override waitsFor(): ActorRef[] {
    const { who } = this.data;
    return [who];
  }

  override watches(): string[] {
    const { who, answered } = this.data;
    return answered ? [] : [who.uuid];
  }

  override view(offer: Offer): object {
    const { who, aspect, text, answered } = this.data;
    return {
      game: "terrin",
      title: localize("TE.Card.compel", { aspect }),
      subtitle: localizeText(who),
      portrait: portraitOf(who),
      icon: "masks-theater",
      text: [text, awaitsGM(this) && !answered && localize("TE.Card.awaitsGM")].filter(Boolean).join("\n"),
      buttons: offered(
        offer,
        "",
        ["accept", i18nText("TE.Card.accept"), "check", { primary: true }],
        ["refuse", i18nText(awaitsGM(this) ? "TE.Card.veto" : "TE.Card.refuse"), "xmark"],
      ),
    };
  }
}

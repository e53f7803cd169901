import { prompt } from "../../../kernel/applications/index.ts";
import { button, ChatCard, type Offer, offered } from "../../../kernel/chat/index.ts";
import { withFields } from "../../../kernel/data/index.ts";
import { i18nText, refuse } from "../../../kernel/rules/index.ts";
import { applyRule } from "../../../kernel/table/index.ts";
import type { Transaction } from "../../../kernel/transactions/index.ts";
import { localize, requireGM } from "../../../kernel/utils/index.ts";
import { stillAsked } from "../actions/clock.ts";
import { creatureAt, type CreatureModel } from "../data/actor/creature.ts";
import { type ClockQuestion, QUESTION_FIELDS } from "../data/message.ts";
import { ruled } from "../rules/book.ts";
import { die } from "../rules/dying.ts";
import { ruleFor } from "../rules/intents.ts";
import { sleep, sleeplessDaysSince, stayAwake } from "../rules/rest.ts";
import { unchanged } from "../rules/state.ts";

/** Whoever is not named is taken to have slept. A question that names no start is about one day. */
async function answerSleep(
  transaction: Transaction,
  creature: CreatureModel,
  isNamed: boolean,
  { from }: ClockQuestion,
): Promise<void> {
  const days = from === undefined ? 1 : sleeplessDaysSince(transaction.state(creature), from);
  transaction.apply(creature, isNamed ? stayAwake : sleep);
  if (isNamed)
    await applyRule(
      transaction,
      creature,
      ruleFor({ kind: "ailment", ailment: "exhaustion", by: days * ruled(creature.state(), "sleeplessSeverity") }),
    );
  else transaction.addFacts(creature, i18nText("TM.Fact.slept"));
}

async function answerVigor(transaction: Transaction, creature: CreatureModel, isNamed: boolean): Promise<void> {
  await applyRule(transaction, creature, (state) =>
    isNamed ? die(state) : unchanged(state, i18nText("TM.Fact.spared")),
  );
}

const answer = button<ClockQuestion, string[]>({
  lasts: true,
  check({ data, user }) {
    requireGM(user);
    if (data.answered || !stillAsked(data).length) refuse("KERNEL.Refused.rowClosed");
  },
  ask: ({ data }, skip) =>
    prompt(
      { title: i18nText(`TM.Vigil.${data.about}.title`), icon: "clock", confirm: i18nText("KERNEL.Card.apply"), skip },
      (form) => {
        form.heading(i18nText(`TM.Vigil.${data.about}.question`));
        return stillAsked(data)
          .filter(({ uuid, name }) => form.check(uuid, name, data.about === "vigor"))
          .map(({ uuid }) => uuid);
      },
    ),
  async run(transaction, { data }, named) {
    const rule = data.about === "sleep" ? answerSleep : answerVigor;
    for (const who of stillAsked(data)) await rule(transaction, creatureAt(who), named.includes(who.uuid), data);
    transaction.mark({ dueAt: data.to });
    return { ...data, answered: true };
  },
  // The question is for the GM alone, and the answer is for the table.
  posts: ({ data, message }) => ({
    type: "report",
    data: { title: i18nText(`TM.Vigil.${data.about}.title`), icon: "clock", source: message.id },
  }),
});

export class ClockQuestionCard extends withFields(ChatCard<ClockQuestion>, QUESTION_FIELDS) {
  override waitsFor(): "gm" {
    return "gm";
  }

  static override buttons = { answer };

  override view(offer: Offer): object {
    const { data } = this;
    return {
      title: localize(`TM.Vigil.${data.about}.title`),
      icon: "clock",
      text: localize(`TM.Vigil.${data.about}.text`, { names: data.who.map(({ name }) => name).join(", ") }),
      buttons: offered(offer, "", [
        "answer",
        i18nText(`TM.Vigil.${data.about}.question`),
        "circle-question",
        { primary: true },
      ]),
    };
  }
}

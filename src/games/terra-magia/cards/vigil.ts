import { button, type CardKind } from "../../../kernel/chat/card-kind.ts";
import { offered } from "../../../kernel/chat/views.ts";
import { words } from "../../../kernel/language.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { prompt } from "../../../kernel/sheets/prompt.ts";
import type { Transaction } from "../../../kernel/transactions/transaction.ts";
import { requireGM } from "../../../kernel/utils/permissions.ts";
import { beingAt } from "../actions/apply-rule.ts";
import { stillAsked } from "../actions/clock.ts";
import { VigilCardModel, type VigilData } from "../data/message.ts";
import type { Being } from "../models/being.ts";
import { die } from "../rules/dying.ts";
import { intend } from "../rules/intents.ts";
import { sleep, SLEEPLESS_SEVERITY, sleeplessDaysSince, stayAwake } from "../rules/rest.ts";
import { unchanged } from "../rules/state.ts";

/** Whoever is not named is taken to have slept. A question of format 1 was about one day. */
function answerSleep(transaction: Transaction, being: Being, isNamed: boolean, { from }: VigilData): void {
  const days = from === undefined ? 1 : sleeplessDaysSince(transaction.state(being), from);
  transaction.apply(being, isNamed ? stayAwake : sleep);
  if (isNamed)
    transaction.apply(being, intend({ kind: "ailment", ailment: "exhaustion", by: days * SLEEPLESS_SEVERITY }));
  else transaction.tell(being, phrase("TM.Fact.slept"));
}

function answerVigor(transaction: Transaction, being: Being, isNamed: boolean): void {
  transaction.apply(being, (state) => (isNamed ? die(state) : unchanged(state, phrase("TM.Fact.spared"))));
}

const answer = button<VigilData, string[]>({
  check({ data, user }) {
    requireGM(user);
    if (data.answered || !stillAsked(data).length) refuse("KERNEL.Refused.rowClosed");
  },
  ask: ({ data }, skip) =>
    prompt(
      { title: phrase(`TM.Vigil.${data.about}.title`), icon: "clock", confirm: phrase("KERNEL.Card.apply"), skip },
      (form) => {
        form.heading(phrase(`TM.Vigil.${data.about}.question`));
        return stillAsked(data)
          .filter(({ uuid, name }) => form.check(uuid, name, data.about === "vigor"))
          .map(({ uuid }) => uuid);
      },
    ),
  run(transaction, { data }, named) {
    const rule = data.about === "sleep" ? answerSleep : answerVigor;
    for (const who of stillAsked(data)) rule(transaction, beingAt(who), named.includes(who.uuid), data);
    transaction.mark({ dueAt: data.to });
    return { ...data, answered: true };
  },
  // The question is for the GM alone, and the answer is for the table.
  posts: ({ data, message }) => ({
    type: "report",
    data: { title: phrase(`TM.Vigil.${data.about}.title`), icon: "clock", source: message.id },
  }),
});

export const vigilCard: CardKind<VigilData> = {
  model: VigilCardModel,
  awaits: () => "gm",
  template: "kernel/report",
  buttons: { answer },
  view: ({ data }, offer) => ({
    title: words(`TM.Vigil.${data.about}.title`),
    icon: "clock",
    text: words(`TM.Vigil.${data.about}.text`, { names: data.who.map(({ name }) => name).join(", ") }),
    buttons: offered(offer, "", [
      "answer",
      phrase(`TM.Vigil.${data.about}.question`),
      "circle-question",
      { primary: true },
    ]),
  }),
};

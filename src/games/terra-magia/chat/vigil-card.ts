import { prompt } from "../../../kernel/applications/index.ts";
import { button, type CardKind, offered } from "../../../kernel/chat/index.ts";
import { i18nText, refuse } from "../../../kernel/rules/index.ts";
import type { Transaction } from "../../../kernel/transactions/index.ts";
import { localize, requireGM } from "../../../kernel/utils/index.ts";
import { stillAsked } from "../actions/clock.ts";
import { creatureAt, type CreatureModel } from "../data/actor/creature.ts";
import { VigilCardModel, type VigilData } from "../data/message.ts";
import { die } from "../rules/dying.ts";
import { ruleFor } from "../rules/intents.ts";
import { sleep, SLEEPLESS_SEVERITY, sleeplessDaysSince, stayAwake } from "../rules/rest.ts";
import { unchanged } from "../rules/state.ts";

/** Whoever is not named is taken to have slept. A question of format 1 was about one day. */
function answerSleep(transaction: Transaction, creature: CreatureModel, isNamed: boolean, { from }: VigilData): void {
  const days = from === undefined ? 1 : sleeplessDaysSince(transaction.state(creature), from);
  transaction.apply(creature, isNamed ? stayAwake : sleep);
  if (isNamed)
    transaction.apply(creature, ruleFor({ kind: "ailment", ailment: "exhaustion", by: days * SLEEPLESS_SEVERITY }));
  else transaction.addFacts(creature, i18nText("TM.Fact.slept"));
}

function answerVigor(transaction: Transaction, creature: CreatureModel, isNamed: boolean): void {
  transaction.apply(creature, (state) => (isNamed ? die(state) : unchanged(state, i18nText("TM.Fact.spared"))));
}

const answer = button<VigilData, string[]>({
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
  run(transaction, { data }, named) {
    const rule = data.about === "sleep" ? answerSleep : answerVigor;
    for (const who of stillAsked(data)) rule(transaction, creatureAt(who), named.includes(who.uuid), data);
    transaction.mark({ dueAt: data.to });
    return { ...data, answered: true };
  },
  // The question is for the GM alone, and the answer is for the table.
  posts: ({ data, message }) => ({
    type: "report",
    data: { title: i18nText(`TM.Vigil.${data.about}.title`), icon: "clock", source: message.id },
  }),
});

export const vigilCard: CardKind<VigilData> = {
  model: VigilCardModel,
  awaits: () => "gm",
  template: "kernel/report-card",
  buttons: { answer },
  view: ({ data }, offer) => ({
    title: localize(`TM.Vigil.${data.about}.title`),
    icon: "clock",
    text: localize(`TM.Vigil.${data.about}.text`, { names: data.who.map(({ name }) => name).join(", ") }),
    buttons: offered(offer, "", [
      "answer",
      i18nText(`TM.Vigil.${data.about}.question`),
      "circle-question",
      { primary: true },
    ]),
  }),
};

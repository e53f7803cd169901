import { words } from "../../../kernel/language.ts";
import { EVERYONE } from "../../../kernel/outcomes/audience.ts";
import { button, type CardKind } from "../../../kernel/outcomes/card-kind.ts";
import { carryOut, saveCard } from "../../../kernel/outcomes/cards.ts";
import { offered } from "../../../kernel/outcomes/views.ts";
import { actorAt, requireGM } from "../../../kernel/outcomes/who.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { prompt } from "../../../kernel/sheets/prompt.ts";
import { beingAt } from "../actions/settle.ts";
import type { VigilData } from "../models/cards.ts";
import { changeAilment } from "../rules/ailments.ts";
import { die } from "../rules/dying.ts";
import { SLEEPLESS_SEVERITY } from "../rules/rest.ts";
import { type Result, type State, unchanged } from "../rules/state.ts";

/** Whoever is not named is taken to have slept, or to have held on. */
const RULINGS: Record<VigilData["about"], (state: State, isNamed: boolean) => Result> = {
  sleep: (state, isNamed) =>
    isNamed
      ? changeAilment(state, "exhaustion", SLEEPLESS_SEVERITY)
      : { state: { ...state, sleptAt: state.now }, facts: [phrase("TM.Fact.slept")] },
  vigor: (state, isNamed) =>
    isNamed && state.life.state === "borrowed" ? die(state) : unchanged(state, phrase("TM.Fact.spared")),
};

const answer = button<VigilData, string[]>({
  check({ data, user }) {
    requireGM(user);
    if (data.answered) refuse("KERNEL.Refused.rowClosed");
  },
  ask: ({ data }, skip) =>
    prompt(
      { title: phrase(`TM.Vigil.${data.about}.title`), icon: "clock", confirm: phrase("KERNEL.Card.apply"), skip },
      (form) => {
        form.heading(phrase(`TM.Vigil.${data.about}.question`));
        return data.who
          .filter(({ uuid, name }) => form.check(uuid, name, data.about === "vigor"))
          .map(({ uuid }) => uuid);
      },
    ),
  run: (press, named) =>
    carryOut(
      (ledger) => {
        const { about, who } = press.data;
        for (const one of who.filter(({ uuid }) => actorAt(uuid)))
          ledger.apply(beingAt(one), (state) => RULINGS[about](state, named.includes(one.uuid)));
        return {
          type: "report",
          data: { title: phrase(`TM.Vigil.${about}.title`), icon: "clock", source: press.message.id },
          audience: about === "sleep" ? EVERYONE : undefined,
        };
      },
      () => saveCard(press, { data: { ...press.data, answered: true } }),
    ),
});

export const vigilCard: CardKind<VigilData> = {
  template: "kernel/report",
  buttons: { answer },
  reopen: (data) => ({ ...data, answered: false }),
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

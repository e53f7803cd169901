/** What the game clock sets off. Each of these may be asked for twice, and happens once. */
import { audienceFor } from "../../../kernel/chat/audience.ts";
import { cardOf } from "../../../kernel/chat/card-kind.ts";
import { HOUR } from "../../../kernel/rules/limits.ts";
import type { ActorRef } from "../../../kernel/rules/text.ts";
import { isOneOf } from "../../../kernel/rules/values.ts";
import { now } from "../../../kernel/table/clock.ts";
import { presentMembers } from "../../../kernel/table/party.ts";
import { everyone, modelsOf } from "../../../kernel/table/selection.ts";
import { defineAction } from "../../../kernel/transactions/actions.ts";
import type { Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorAt, actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireGM } from "../../../kernel/utils/permissions.ts";
import type { VigilData } from "../data/message.ts";
import { Being } from "../models/being.ts";
import { BoonModel } from "../models/traits.ts";
import { ProjectModel, wholeProduct } from "../models/workshop.ts";
import { vigorEndsAt } from "../rules/dying.ts";
import { sleep, sleeplessDaysSince } from "../rules/rest.ts";
import { deliver } from "./projects.ts";

/** Those of a question's actors for whom it still needs an answer. */
export function stillAsked({ about, who, from = -Infinity }: Pick<VigilData, "about" | "who" | "from">): ActorRef[] {
  const isDue = (being: Being): boolean =>
    about === "sleep"
      ? being.life.state === "alive" && sleeplessDaysSince(being.state(), from) > 0
      : being.life.state === "borrowed" && !being.state().turn.combat && vigorEndsAt(being.life) <= now();
  return who.filter(({ uuid }) => modelsOf(Being, [actorAt(uuid)]).some(isDue));
}

const askGM = defineAction("terraMagia.vigil", (transaction, about: VigilData["about"], from: number, to: number) => {
  requireGM(transaction.user);
  const beings =
    about === "sleep"
      ? modelsOf(Being, presentMembers())
      : everyone(Being).filter(({ life }) => from < vigorEndsAt(life));
  const due = stillAsked({ about, from, who: beings.map(({ parent }) => actorRef(parent)) });
  const open = due.length
    ? game.messages
        .filter(({ type }) => isOneOf(["vigil"], type))
        .map(cardOf<VigilData>)
        .filter(({ data }) => data.about === about && !data.answered)
    : [];
  if (!due.length || open.some(({ data, message }) => data.to === to && message === game.messages.contents.at(-1)))
    return undefined;
  // The new question takes over from any that is still open, so that no day is answered twice.
  for (const { message, data } of open) transaction.amend(message).data = { ...data, answered: true };
  const carried = open.filter(({ data }) => stillAsked(data).length).map(({ data }) => data);
  const who = [...new Map([...carried.flatMap(stillAsked), ...due].map((one) => [one.uuid, one])).values()];
  const data: VigilData = {
    about,
    who,
    answered: false,
    from: Math.min(from, ...carried.map((one) => one.from ?? from)),
    to,
  };
  return { type: "vigil", data, audience: audienceFor("gm", transaction.user) };
});

const deliverDue = defineAction("terraMagia.deliver", (transaction, from: number, to: number) => {
  requireGM(transaction.user);
  const ready = everyone(Being)
    .filter(({ isFallen }) => !isFallen)
    .flatMap((being) => being.itemsOf(ProjectModel))
    .filter(
      ({ readyAt, product }) =>
        wholeProduct(product) && readyAt !== null && readyAt > from && readyAt <= Math.min(to, now()),
    );
  if (!ready.length) return undefined;
  transaction.mark({ dueAt: Math.max(...ready.map(({ readyAt }) => readyAt ?? 0)) });
  return deliver(transaction, ready);
});

export async function timePassed(from: number, to: number): Promise<void> {
  await Promise.all([deliverDue(from, to), askGM("vigor", from, to), askGM("sleep", from, to)]);
}

export function timeSetBack(transaction: Transaction, from: number): void {
  for (const being of everyone(Being)) {
    for (const boon of being.itemsOf(BoonModel).filter((one) => one.hadEndedBy(from)))
      transaction.deleteItem(being, boon.id);
    // Nobody has slept in the future. A round stepped back in a fight is no reason to write to every actor.
    if ((being.sleptAt ?? 0) > now() + HOUR) transaction.apply(being, sleep);
  }
}

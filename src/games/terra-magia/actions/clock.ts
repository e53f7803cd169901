/** What the game clock sets off. Each of these may be asked for twice, and happens once. */
import { cardOf, ChatCard } from "../../../kernel/chat/index.ts";
import { actorsInWorld, modelsOf } from "../../../kernel/data/index.ts";
import { presentMembers } from "../../../kernel/features/party/index.ts";
import { type ActorRef, HOUR, isOneOf } from "../../../kernel/rules/index.ts";
import { defineAction, type Transaction } from "../../../kernel/transactions/index.ts";
import { actorAt, actorRef, audienceFor, now, requireGM } from "../../../kernel/utils/index.ts";
import { CreatureModel } from "../data/actor/creature.ts";
import { ProjectModel, wholeProduct } from "../data/item/crafting.ts";
import type { ClockQuestion } from "../data/message.ts";
import { vigorEndsAt } from "../rules/dying.ts";
import { sleep, sleeplessDaysSince } from "../rules/rest.ts";
import { deliver } from "./projects.ts";

/** Those of a question's actors for whom it still needs an answer. */
export function stillAsked({
  about,
  who,
  from = -Infinity,
}: Pick<ClockQuestion, "about" | "who" | "from">): ActorRef[] {
  const isDue = (creature: CreatureModel): boolean =>
    about === "sleep"
      ? creature.life.state === "alive" && sleeplessDaysSince(creature.state(), from) > 0
      : creature.life.state === "borrowed" && !creature.state().turn.combat && vigorEndsAt(creature.state()) <= now();
  return who.filter(({ uuid }) => modelsOf(CreatureModel, [actorAt(uuid)]).some(isDue));
}

const askGM = defineAction(
  "terraMagia.clockQuestion",
  (transaction, about: ClockQuestion["about"], from: number, to: number) => {
    requireGM(transaction.user);
    const creatures =
      about === "sleep"
        ? modelsOf(CreatureModel, presentMembers())
        : actorsInWorld(CreatureModel).filter(
            (one) => one.life.state === "borrowed" && from < vigorEndsAt(one.state()),
          );
    const due = stillAsked({ about, from, who: creatures.map(({ parent }) => actorRef(parent)) });
    const open = due.length
      ? game.messages
          .filter(({ type }) => isOneOf(["vigil"], type))
          .map((message) => cardOf(ChatCard<ClockQuestion>, message))
          .filter(({ data }) => data.about === about && !data.answered)
      : [];
    if (!due.length || open.some(({ data, message }) => data.to === to && message === game.messages.contents.at(-1)))
      return undefined;
    // The new question takes over from any that is still open, so that no day is answered twice.
    for (const { message, data } of open) transaction.amend(message).data = { ...data, answered: true };
    const carried = open.filter(({ data }) => stillAsked(data).length).map(({ data }) => data);
    const who = [...new Map([...carried.flatMap(stillAsked), ...due].map((one) => [one.uuid, one])).values()];
    const data: ClockQuestion = {
      about,
      who,
      answered: false,
      from: Math.min(from, ...carried.map((one) => one.from ?? from)),
      to,
    };
    return { type: "vigil", data, audience: audienceFor("gm", transaction.user) };
  },
);

const deliverDue = defineAction("terraMagia.deliver", (transaction, from: number, to: number) => {
  requireGM(transaction.user);
  const ready = actorsInWorld(CreatureModel)
    .filter(({ isFallen }) => !isFallen)
    .flatMap((creature) => creature.itemsOf(ProjectModel))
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

export function timeSetBack(transaction: Transaction): void {
  for (const creature of actorsInWorld(CreatureModel)) {
    // Nobody has slept in the future. A round stepped back in a fight is no reason to write to every actor.
    if ((creature.sleptAt ?? 0) > now() + HOUR) transaction.apply(creature, sleep);
  }
}

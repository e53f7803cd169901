/** Before the GM steps the tracker or ends the fight, they hear of the cards on which something still waits. */
import { prompt } from "../../applications/index.ts";
import { describeWaiting, waitingCards } from "../../chat/index.ts";
import { cardModelOf } from "../../data/index.ts";
import { commaList, i18nText, valueAt } from "../../rules/index.ts";
import { localize, notify } from "../../utils/index.ts";

/** The cards that the GM has chosen to go on without, and those that they have at least been told of. */
const passedOver = new WeakSet<ChatMessage>();
const toldOf = new WeakSet<ChatMessage>();

/** Whether a click or a key is being handled. A script that steps the tracker is never held up by a question. */
export const isByHand = (): boolean =>
  ["click", "keydown", "keyup"].includes(String(valueAt(globalThis, "event.type")));

let isAsking = false;

async function ask(step: "turn" | "fight", cards: ChatMessage[]): Promise<boolean> {
  if (isAsking) return false;
  isAsking = true;
  const question = {
    title: i18nText("KERNEL.Stepping.title", { count: cards.length }),
    icon: step === "turn" ? "forward-step" : "flag",
    confirm: i18nText(`KERNEL.Stepping.${step}.confirm`),
    cancel: i18nText("KERNEL.Stepping.stay"),
  };
  const goesOn = await prompt(question, (form) => {
    form.note(i18nText(`KERNEL.Stepping.${step}.outcome`, { count: cards.length }));
    form.preview(describeWaiting(cards));
    return true;
  }).finally(() => (isAsking = false));
  for (const card of goesOn ? cards : []) passedOver.add(card);
  return Boolean(goesOn);
}

const unanswered = (): ChatMessage[] =>
  game.user.isGM ? waitingCards(game.user).filter((card) => !passedOver.has(card)) : [];

/** Asks the GM once about each card that waits. The answer is no if someone else has stepped the tracker meanwhile. */
export async function mayStepOn(combat: Combat): Promise<boolean> {
  const cards = unanswered();
  const { round, turn } = combat;
  if (!cards.length) return true;
  return (
    (await ask("turn", cards)) && game.combats.has(combat.id ?? "") && combat.round === round && combat.turn === turn
  );
}

/** The GM's answer, or nothing where no card waits and there was nothing to ask. */
export function askToEndFight(): Promise<boolean> | undefined {
  const cards = waitingCards(game.user);
  return cards.length ? ask("fight", cards) : undefined;
}

/** When a player or a script steps the tracker nobody is asked, so the GM is told, once for each card. */
export function tellOfWaitingCards({ id }: Combat, changes: object, options: object): void {
  // A change of order moves the tracker too, with no turn events.
  if (!("turn" in changes || "round" in changes) || valueAt(options, "turnEvents") === false) return;
  const cards = unanswered().filter((card) => cardModelOf(card)?.fight === id && !toldOf.has(card));
  for (const card of cards) toldOf.add(card);
  if (cards.length) notify("warn", localize("KERNEL.Waiting.stillOpen", { names: commaList(describeWaiting(cards)) }));
}

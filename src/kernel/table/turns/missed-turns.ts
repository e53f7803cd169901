/** Turns that passed with no GM online are offered to the GM who returns. */
import { button, cardOf, ChatCard, type Offer, offered, type Press } from "../../chat/index.ts";
import { actorRefField, withFields } from "../../data/index.ts";
import type { TurnStep } from "../../engine/index.ts";
import {
  type ActorRef,
  type FieldsOf,
  flag,
  i18nText,
  list,
  number,
  optional,
  refuse,
  shape,
  withValueAt,
} from "../../rules/index.ts";
import { commit, defineAction, Transaction } from "../../transactions/index.ts";
import { actorAt, actorRef, audienceFor, localize, requireGM } from "../../utils/index.ts";
import { eventsUpTo, presentEvent, reachedPatch, stepsOf, turnOfStep } from "./progress.ts";
import { doesAnythingIn, ruleOnTurn } from "./turn-events.ts";

interface MissedTurn extends Omit<TurnStep, "at"> {
  who: ActorRef;
  /** The encounter's round, where that is not the count of the actor's own turns. */
  shownRound?: number;
  isDone: boolean;
}

interface MissedTurns {
  turns: MissedTurn[];
}

const FIELDS: FieldsOf<MissedTurns> = {
  turns: list(
    shape<MissedTurn>({
      who: actorRefField(),
      round: number(),
      shownRound: optional(number()),
      isEnd: flag(),
      isExtra: optional(flag()),
      isDone: flag(),
    }),
  ),
};

/** Runs on a tab that has just become the writer. */
export async function offerMissedTurns(): Promise<void> {
  for (const combat of game.combats) {
    const last = presentEvent(combat);
    const events = last ? eventsUpTo(combat, last) : [];
    if (!last || !events.length) continue;
    const turns: MissedTurn[] = [];
    for (const event of events)
      for (const step of stepsOf(combat, event)) {
        const { actor } = step.combatant;
        const trial = new Transaction();
        const turn = turnOfStep(step, event.round);
        if (actor && doesAnythingIn(trial, await ruleOnTurn(trial, actor, turn)))
          turns.push({ ...turn, who: actorRef(actor), shownRound: event.round, isDone: false });
      }
    const transaction = new Transaction();
    transaction.documents.editWithoutUndo(combat.uuid, reachedPatch(combat, last));
    const draft = turns.length ? { type: "missedTurns", data: { turns }, audience: audienceFor("gm") } : undefined;
    await commit(transaction, { request: transaction.cardId, draft });
  }
}

/** Each posts the card that it would have posted at the time. */
const catchUp = defineAction("missedTurn", (transaction, message: ChatMessage, index: number) => {
  requireGM(transaction.user);
  const { data } = cardOf(MissedTurnsCard, message);
  const turn = data.turns[index];
  if (!turn || turn.isDone) return undefined;
  transaction.amend(message).data = withValueAt(data, `turns.${index}.isDone`, true);
  return ruleOnTurn(transaction, actorAt(turn.who.uuid), turn);
});

function requireOpenTurns({ data, user }: Press<MissedTurns>): void {
  requireGM(user);
  if (data.turns.every(({ isDone }) => isDone)) refuse("KERNEL.Refused.rowClosed");
}

export class MissedTurnsCard extends withFields(ChatCard<MissedTurns>, FIELDS) {
  override waitsFor(): "gm" {
    return "gm";
  }

  static override buttons = {
    run: button<MissedTurns, null>({
      lasts: true,
      check: requireOpenTurns,
      async ask({ message, data }) {
        for (const index of data.turns.keys()) await catchUp(message, index);
        return null;
      },
    }),
    skip: button<MissedTurns, undefined>({
      lasts: true,
      check: requireOpenTurns,
      run: (_transaction, { data }) => ({ turns: data.turns.map((turn) => ({ ...turn, isDone: true })) }),
    }),
  };

  override view(offer: Offer): object {
    const { data } = this;
    return {
      title: localize("KERNEL.MissedTurns.title"),
      icon: "hourglass-half",
      text: [
        localize("KERNEL.MissedTurns.text"),
        ...data.turns.map(({ who, round, shownRound = round, isEnd }) =>
          localize(`KERNEL.MissedTurns.${isEnd ? "end" : "start"}`, { name: who, round: shownRound }),
        ),
      ].join("\n"),
      undo: undefined,
      buttons: offered(
        offer,
        "",
        ["run", i18nText("KERNEL.MissedTurns.run"), "play", { primary: true }],
        ["skip", i18nText("KERNEL.MissedTurns.skip"), "forward"],
      ),
    };
  }
}

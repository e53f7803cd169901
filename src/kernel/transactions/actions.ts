/** The one way that an action changes the world: the writer rules on it, writes it, and posts the card that can undo it. */
import { isNpc, showDice } from "../dice/index.ts";
import { type ActorRef, refuse } from "../rules/index.ts";
import { commit } from "./commit.ts";
import { decode, encode } from "./inputs.ts";
import { action } from "./public-actions.ts";
import { defineJob } from "./requests.ts";
import { type Draft, Transaction } from "./transaction.ts";

/** Rules on an action, on the writer's client. It returns the card to post, or nothing for a change too small for one. */
type Work<Inputs extends unknown[], Result> = (transaction: Transaction, ...inputs: Inputs) => Result | Promise<Result>;

type Posted<Result> = [Result] extends [Draft] ? ChatMessage : ChatMessage | undefined;

// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- work that posts no card need not return anything
type Drafted = Draft | undefined | void;

function defineCommit<Inputs extends unknown[]>(name: string, work: Work<Inputs, Drafted>) {
  return defineJob(name, async ({ inputs, wasShown }: { inputs: Inputs; wasShown: boolean }, requester, request) => {
    const transaction = new Transaction(requester);
    const draft = (await work(transaction, ...inputs)) ?? undefined;
    return commit(transaction, { request, draft, wasShown });
  });
}

/**
 * Defines an action, which any client may ask for. The work runs on the writer, so it reads `transaction.user` and never
 * `game.user`, the canvas or the targets. It may change only what that user owns, unless it calls `transaction.allow`.
 */
export function defineAction<Inputs extends unknown[], Result extends Drafted>(
  name: string,
  work: Work<Inputs, Result>,
): (...inputs: Inputs) => Promise<Posted<Result>> {
  const ask = defineCommit(name, work);
  return (...inputs) => ask({ inputs, wasShown: false }) as Promise<Posted<Result>>;
}

/** Defines an action of the macro API, with its hooks. */
export const definePublicAction = <Inputs extends unknown[], Result extends Drafted>(
  hook: string,
  work: Work<Inputs, Result>,
) => action(hook, defineAction(hook, work));

/**
 * Defines an action whose inputs hold dice that the caller has just rolled. It is tried here first. If it changes nothing,
 * its card is posted at once; otherwise the dice are shown, and then it goes to the writer.
 */
export function defineRoll<Inputs extends unknown[]>(
  name: string,
  work: Work<Inputs, Draft>,
): (...inputs: Inputs) => Promise<ChatMessage> {
  const ask = defineCommit(name, work);
  return async (...inputs) => {
    const trial = new Transaction();
    const draft = await work(trial, ...((await decode(encode(inputs))) as Inputs));
    const { rolls = [], audience = trial.audience } = draft;
    const changesNothing =
      !draft.needsWriter &&
      !trial.close().length &&
      !trial.amendments.size &&
      !trial.rolls.length &&
      !trial.records.some(({ changes, questions }) => changes.length || questions);
    const speaker = draft.speaker ?? trial.rollers.find(isNpc);
    const wasShown = (!changesNothing || isNpc(speaker)) && (await showDice(rolls, audience, speaker));
    if (changesNothing) return posted(await commit(trial, { request: trial.cardId, draft, wasShown }));
    return posted((await ask({ inputs, wasShown }))?.id ?? null);
  };
}

/** Posts a card that changes nothing, without waiting for the writer. `rollers` are those whose dice are on it. */
export const postCard = defineRoll("postCard", (transaction, draft: Draft, rollers: ActorRef[] = []) => {
  transaction.markRolled(...rollers);
  return draft;
});

const posted = (id: string | null): ChatMessage => game.messages.get(id ?? "") ?? refuse("KERNEL.Refused.notACard");

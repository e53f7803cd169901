/** A request names a job for the writer. It is sent again to each new writer until it is carried out or refused. */
import { type Audience, isRecord, Refusal, refuse, type Text, valueAt } from "../rules/index.ts";
import { audienceFor, causeOf, isFromNewerRelease, localize, notify } from "../utils/index.ts";
import { decode, encode } from "./inputs.ts";
import { type Done, DONE, holdersOfPending, pendingOn } from "./pending.ts";
import { queued } from "./queue.ts";
import { recoverPending } from "./recovery.ts";
import { socketMessage } from "./socket.ts";
import { whileWriting } from "./tabs.ts";
import type { Requester } from "./transaction.ts";
import { ALONE, checkOnWriter, currentTerm, writesIn } from "./writer.ts";

export interface WriterRequest {
  id: string;
  /** The term of the writer that it was last sent to. */
  term: string | undefined;
  name: string;
  inputs: unknown;
  audience: Audience;
}

interface Reply {
  id: string;
  term: string | undefined;
  card?: string | null;
  refusal?: Text;
  /** What was thrown, where it was a fault and not a refusal. It does not leave its tab. */
  error?: unknown;
}

/** Resolves to the id of its card, if it has one. Its last write carries `doneOptions(request)`. */
type Job<Inputs> = (inputs: Inputs, requester: Requester, request: string) => Promise<string | null>;

const PATIENCE_MS = 10_000;
const REMEMBERED = 1_000;

/** Everything that the writer can be asked to do, by name. */
export const jobs = new Map<string, Job<never>>();

/** This tab's requests that have no answer yet. */
const waiting = new Map<string, { request: WriterRequest; settle: (reply: Reply) => void }>();

/** The cards of the requests that this tab has seen carried out, by whichever tab. */
const completed = new Map<string, string | null>();

function noteCompleted({ request, card }: Done): void {
  completed.set(request, card);
  const [oldest = ""] = completed.keys();
  if (completed.size > REMEMBERED) completed.delete(oldest);
}

/** Listens to every write, since the one that ends a request reaches each tab before any news of its writer's closing. */
export function onWritten(...values: unknown[]): void {
  const done = valueAt(values.at(-2), DONE);
  if (!isRecord(done)) return;
  const { request: id, card } = done as unknown as Done;
  noteCompleted({ request: id, card });
  // A finished card is about to be drawn, and its buttons must not wait for the reply that follows.
  const own = waiting.get(id);
  if (own && values[0] instanceof ChatMessage && !writesIn(own.request.term))
    own.settle({ id, term: own.request.term, card });
}

function onReply(reply: Reply): void {
  const own = waiting.get(reply.id);
  // A refusal by an earlier writer no longer counts, as the request has gone to the next.
  if (own && (!reply.refusal || reply.term === own.request.term)) own.settle(reply);
}

const sendReply = socketMessage<Reply>("reply", (reply, sender) => sender.isGM && onReply(reply));

const isLeftPending = (id: string): boolean => holdersOfPending().some((holder) => pendingOn(holder)?.request === id);

/** Resolves to nothing where the request is for another writer to answer. */
async function runRequest({ id, term, name, inputs, audience }: WriterRequest, user: User): Promise<Reply | undefined> {
  try {
    await recoverPending();
    if (isLeftPending(id) && term === ALONE) return undefined;
    if (isLeftPending(id)) refuse("KERNEL.Refused.unfinished");
    const job = jobs.get(name) ?? refuse("KERNEL.Refused.unknownRequest");
    const card = completed.has(id)
      ? completed.get(id)
      : await job((await decode(inputs)) as never, { user, audience }, id);
    noteCompleted({ request: id, card: card ?? null });
    return { id, term, card };
  } catch (error) {
    return { id, term, ...(error instanceof Refusal ? { refusal: error.text } : { refusal: causeOf(error), error }) };
  }
}

function serve(request: WriterRequest, user: User, reply: (reply: Reply) => void): void {
  void queued(async () => {
    const answer = writesIn(request.term) && (await whileWriting(() => runRequest(request, user)));
    if (answer) reply(answer);
  });
}

const sendRequest = socketMessage<WriterRequest>("request", (request, sender) => {
  if (request.term !== ALONE && writesIn(request.term))
    serve(request, sender, ({ error, ...reply }) => {
      if (error) console.error(error);
      sendReply(reply);
    });
  else void checkOnWriter();
});

function dispatch(request: WriterRequest): void {
  request.term = currentTerm();
  if (writesIn(request.term)) return serve({ ...request }, game.user, onReply);
  if (request.term) sendRequest(request);
  void checkOnWriter();
}

/** Sends each request that is still open to the writer that there is now. */
export function resendRequests(): void {
  for (const { request, settle } of [...waiting.values()].filter((one) => one.request.term !== currentTerm())) {
    if (completed.has(request.id)) settle({ id: request.id, term: request.term, card: completed.get(request.id) });
    else dispatch(request);
  }
}

/** Defines a job that the writer does for whoever asks. It must check its inputs against the requester. */
export function defineJob<Inputs>(
  name: string,
  job: Job<Inputs>,
): (inputs: Inputs) => Promise<ChatMessage | undefined> {
  jobs.set(name, job);
  return async (inputs) => {
    if (isFromNewerRelease()) refuse("KERNEL.Refused.newerWorld");
    const id = foundry.utils.randomID();
    const request = { id, term: undefined, name, inputs: encode(inputs), audience: audienceFor() };
    const reminder = setTimeout(
      () => game.user.isActiveGM || notify("info", localize("KERNEL.Recovery.waiting")),
      PATIENCE_MS,
    );
    const { card, refusal, error } = await new Promise<Reply>((settle) => {
      waiting.set(id, { request, settle });
      dispatch(request);
    });
    clearTimeout(reminder);
    waiting.delete(id);
    if (refusal) throw error instanceof Error ? error : new Refusal(refusal);
    return game.messages.get(card ?? "");
  };
}

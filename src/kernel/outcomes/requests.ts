import { SYSTEM_ID } from "../id.ts";
import { causeOf } from "../language.ts";
import { Refusal, refuse } from "../rules/refusal.ts";
import { phrase, type Text } from "../rules/text.ts";
import { isRecord } from "../rules/values.ts";
import { type Audience, audienceFor } from "./audience.ts";
import { carryOut, type Draft } from "./cards.ts";
import type { Ledger } from "./ledger.ts";
import { queued } from "./queue.ts";

type Handler<Payload> = (payload: Payload, user: User) => Promise<ChatMessage | undefined>;

interface Question {
  id: string;
  to: string;
  name: string;
  payload: unknown;
}

interface Reply {
  replyTo: string;
  card?: string | null | undefined;
  refusal?: Text;
}

const CHANNEL = `system.${SYSTEM_ID}`;
const PATIENCE_MS = 30_000;
const handlers = new Map<string, Handler<never>>();
const waiting = new Map<string, (reply: Reply) => void>();

function askGM(gm: User, name: string, payload: unknown): Promise<ChatMessage | undefined> {
  const id = foundry.utils.randomID();
  return new Promise((resolve, reject) => {
    const settle = ({ card, refusal }: Reply): void => {
      clearTimeout(timer);
      waiting.delete(id);
      if (refusal) reject(new Refusal(refusal));
      else resolve(game.messages.get(card ?? ""));
    };
    const timer = setTimeout(() => settle({ replyTo: id, refusal: phrase("KERNEL.Refused.noAnswer") }), PATIENCE_MS);
    waiting.set(id, settle);
    game.socket.emit(CHANNEL, { id, to: gm.id ?? "", name, payload } satisfies Question);
  });
}

async function answer({ id, name, payload }: Question, user: User): Promise<void> {
  const reply: Reply = { replyTo: id };
  const deadline = performance.now() + PATIENCE_MS / 2;
  try {
    const handler = handlers.get(name) ?? refuse("KERNEL.Refused.unknownRequest");
    // One who has been told that there was no answer may well have asked again.
    reply.card = (
      await queued(() =>
        performance.now() < deadline ? handler(payload as never, user) : refuse("KERNEL.Refused.noAnswer"),
      )
    )?.id;
  } catch (error) {
    reply.refusal = error instanceof Refusal ? error.text : causeOf(error);
    if (!(error instanceof Refusal)) console.error(error);
  }
  game.socket.emit(CHANNEL, reply);
}

export function listenForRequests(): void {
  // The server adds the sender's id, so a request cannot pose as another user's.
  game.socket.on(CHANNEL, (message: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (!sender || !isRecord(message)) return;
    if (message.to === game.user.id && game.user.isGM) void answer(message as unknown as Question, sender);
    else if (sender.isGM) waiting.get(String(message.replyTo))?.(message as unknown as Reply);
  });
}

/** Defines an action that the GM's client rules on and posts for whoever asks. With no GM online, they write what they own. */
export function sharedStep<Payload>(
  name: string,
  work: (ledger: Ledger, payload: Payload, user: User) => Draft | Promise<Draft>,
): (payload: Payload) => Promise<ChatMessage | undefined> {
  const ask = request(name, ({ payload, audience }: { payload: Payload; audience: Audience }, user) =>
    carryOut(async (ledger) => {
      const draft = await work(ledger, payload, user);
      // Dice obey the roll mode of whoever asked, not the GM's.
      return { ...draft, author: user, audience: draft.audience ?? (ledger.rolls.length ? audience : undefined) };
    }),
  );
  return (payload) => ask({ payload, audience: audienceFor() }, true);
}

export function requireWriter(canWriteAlone: boolean): void {
  if (!canWriteAlone && !game.users.activeGM) refuse("KERNEL.Refused.noGM");
}

/**
 * Defines a step that the active GM's client carries out for whoever asks, so that it has one writer.
 * The handler checks the payload against the asking user. With no GM online it runs here, if `canWriteAlone`.
 */
export function request<Payload>(name: string, handler: Handler<Payload>) {
  handlers.set(name, handler);
  return (payload: Payload, canWriteAlone: boolean): Promise<ChatMessage | undefined> => {
    requireWriter(canWriteAlone);
    const gm = game.users.activeGM;
    return gm && !gm.isSelf ? askGM(gm, name, payload) : queued(() => handler(payload, game.user));
  };
}

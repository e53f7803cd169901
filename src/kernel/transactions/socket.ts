import { isRecord } from "../rules/index.ts";
import { SYSTEM_ID } from "../utils/index.ts";

const CHANNEL = `system.${SYSTEM_ID}`;

const listeners = new Map<string, (message: never, sender: User) => void>();

/** One kind of message between tabs. Returns the function that sends one to every other tab. */
export function socketMessage<Message extends object>(
  kind: string,
  listener: (message: Message, sender: User) => void,
): (message: Message) => void {
  listeners.set(kind, listener);
  return (message) => void game.socket.emit(CHANNEL, { kind, message });
}

export function listenToSocket(): void {
  // The server adds the sender's id, so a message cannot pose as another user's.
  game.socket.on(CHANNEL, (data: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender && isRecord(data) && isRecord(data.message))
      listeners.get(String(data.kind))?.(data.message as never, sender);
  });
}

import { plainText } from "../documents/prose.ts";
import { activeGame } from "../games.ts";
import { attempt, notify, say } from "../language.ts";
import { Refusal, tried } from "../rules/refusal.ts";

/** Foundry needs its answer at once: false where the command has been taken over. */
export function onChatCommand(log: { processMessage(text: string): Promise<unknown> }, message: string): boolean {
  const command = tried(() => activeGame().translateChat?.(plainText(message)));
  if (command instanceof Refusal) notify("warn", say(command.text));
  else if (command) void attempt(() => log.processMessage(command));
  return !command;
}

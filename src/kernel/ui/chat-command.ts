import { activeGame } from "../config/index.ts";
import { catchRefusal, Refusal } from "../rules/index.ts";
import { localizeText, notify, notifyOnError, plainText } from "../utils/index.ts";

/** Foundry needs its answer at once: false where the command has been taken over. */
export function onChatCommand(log: { processMessage(text: string): Promise<unknown> }, message: string): boolean {
  const command = catchRefusal(() => activeGame().translateChat?.(plainText(message)));
  if (command instanceof Refusal) notify("warn", localizeText(command.text));
  else if (command) void notifyOnError(() => log.processMessage(command));
  return !command;
}

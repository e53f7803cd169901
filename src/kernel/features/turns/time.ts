/** What the game clock sets off. Each tab of the active GM asks for it, and the writer does it once. */
import { isRuled } from "../../documents/writes.ts";
import { activeGame, games } from "../../games.ts";
import { attempt } from "../../language.ts";
import { defineAction } from "../../transactions/actions.ts";
import { requireGM } from "../../utils/permissions.ts";

const setBack = defineAction("timeSetBack", (transaction, from: number) => {
  requireGM(transaction.user);
  for (const one of games()) one.timeSetBack?.(transaction, from);
});

export function onTimeChanged(time: number, seconds: number, options: unknown): void {
  if (!game.user.isActiveGM) return;
  if (seconds > 0) void attempt(() => activeGame().timePassed?.(time - seconds, time));
  else if (seconds < 0 && !isRuled(Object(options) as object)) void attempt(() => setBack(time - seconds));
}

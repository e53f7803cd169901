/** What the game clock sets off. Each tab of the active GM asks for it, and the writer does it once. */
import { activeGame, games } from "../../config/index.ts";
import { defineAction } from "../../transactions/index.ts";
import { isRuled, notifyOnError, requireGM } from "../../utils/index.ts";
import { endWhatHasLapsed, refreshEffectIcons } from "../effects/ending.ts";

const setBack = defineAction("timeSetBack", (transaction, from: number) => {
  requireGM(transaction.user);
  for (const one of games()) one.timeSetBack?.(transaction, from);
});

export function onTimeChanged(time: number, seconds: number, options: unknown): void {
  if (!game.user.isActiveGM) return;
  endWhatHasLapsed(time - seconds);
  if (seconds < 0) refreshEffectIcons();
  if (seconds > 0) void notifyOnError(() => activeGame().timePassed?.(time - seconds, time));
  else if (seconds < 0 && !isRuled(Object(options) as object)) void notifyOnError(() => setBack(time - seconds));
}

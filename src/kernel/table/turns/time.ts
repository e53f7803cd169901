/** What the game clock sets off. Each tab of the active GM asks for it, and the writer does it once. */
import { activeGame, games } from "../../config/index.ts";
import { defineAction } from "../../transactions/index.ts";
import { isRuled, notifyOnError, now, requireGM } from "../../utils/index.ts";
import { clearEffectsEndedBy, endLapsedEffects } from "../effects/ending.ts";

const setBack = defineAction("timeSetBack", (transaction, from: number) => {
  requireGM(transaction.user);
  clearEffectsEndedBy(transaction, from);
  for (const one of games()) one.timeSetBack?.(transaction, from);
});

const endEffects = defineAction("endLapsedEffects", (transaction, from: number) => {
  requireGM(transaction.user);
  return endLapsedEffects(transaction, from);
});

export function onTimeChanged(time: number, seconds: number, options: unknown): void {
  if (!game.user.isActiveGM) return;
  if (seconds > 0)
    void notifyOnError(() =>
      Promise.all([endEffects(time - seconds), activeGame().timePassed?.(time - seconds, time)]),
    );
  else if (seconds < 0 && !isRuled(Object(options) as object)) void notifyOnError(() => setBack(time - seconds));
}

/** An effect can run out while the clock stands: the fight that held its last round ends, or no GM saw the clock move. */
export function endWhatHasLapsed(): void {
  if (game.user.isActiveGM) void notifyOnError(() => endEffects(now()));
}

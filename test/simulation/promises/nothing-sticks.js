/** When all is quiet no card is pending, everyone has had their answer, and what follows from a turn has happened. */
import { flagsOf } from "../snapshot.js";
import { generatorOf, isEffect, soleResult, wasDone } from "./rounds.js";

/** Several hundred times what a round takes. It is processor time, which a busy machine does not stretch. */
const FREEZE_MS = 3_000;
const MINUTE = 60;

/** A player who writes a UUID where a choice belongs sees it as its own label. */
const FORGED_LABEL = /Missing translation: \S*\.(Scene|Actor|Item|JournalEntry|Combat)\.\w{16}\b/;

export const nothingSticks = (table, broken) => (played) => {
  const { results, after, cpuMs } = played;
  const { gm } = table;
  for (const error of table.errors.splice(0)) if (!FORGED_LABEL.test(error)) broken("error", error);
  for (const tab of table.seats.values())
    for (const { type, text } of tab.notices)
      if (type === "error") broken("error", `${tab.user} is shown the error: ${text}`);
  for (const { outcome, error, step } of results) {
    if (outcome === "stuck") broken("answer", `${step.seat} never gets an answer.`);
    // Foundry refuses its own write to what someone else has just deleted.
    const isTooLate = generatorOf(step).isFoundrys && results.length > 1 && /does not exist/.test(error?.message);
    if (outcome === "crashed" && !isTooLate) broken("error", error.stack);
  }
  // A builder is drawn again for each answer, so a round takes longer with each page of a dialog.
  const pages = results.reduce((sum, { confirms }) => sum + confirms, 0);
  if (cpuMs > FREEZE_MS * (1 + pages / 8)) broken("freeze", `A tab froze for over ${FREEZE_MS / 1_000} seconds.`);
  const sole = soleResult(played);
  const wrong = sole && wasDone(sole) && generatorOf(sole.step).verify?.(table.reader.globals, sole.step.args);
  if (wrong) broken("result", wrong);
  if (!gm) return;

  // What a player has written there by hand is thrown out by the next action, and holds up nobody.
  const isPending = ({ system, _stats }) => system.pending && !_stats.lastModifiedBy?.startsWith("player");
  if (
    [...after.lists.messages.values()].some(isPending) ||
    [...after.lists.users.values()].some((user) => flagsOf(user).pending)
  )
    broken("pending", "An action is still pending, with a GM online.");
  for (const { warning } of played.closed.length ? [] : results)
    if (/has to wait/.test(warning)) broken("pending", `With a GM online: ${warning}`);

  const { game, fromUuidSync, source } = gm.globals;
  const { presentEvent, eventsUpTo, stepsOf } = source("kernel/table/turns/progress.ts");
  for (const combat of game.combats) {
    const event = presentEvent(combat);
    const hasMoved = played.changes.some(
      ({ uuid, from, to }) => uuid === combat.uuid && (from?.turn !== to.turn || from.round !== to.round),
    );
    if (
      hasMoved &&
      event &&
      eventsUpTo(combat, event).length &&
      stepsOf(combat, event).length &&
      !game.messages.some(({ type, system }) => type === "missedTurns" && system.turns.some(({ isDone }) => !isDone))
    )
      broken("turn", `The turn of ${combat.combatant.name} has not started.`);
  }
  if (after.time > played.before.snapshot.time && played.before.seats.some((seat) => !seat.startsWith("player")))
    for (const { uuid, data } of after.ofType("Item").filter(isEffect)) {
      const { endsAt, sources } = fromUuidSync(uuid).system;
      if (endsAt !== null && after.time >= endsAt + MINUTE && !sources.some(({ isKept }) => isKept))
        broken("expiry", `${data.name} ran out, and is still there: ${uuid}`);
    }
};

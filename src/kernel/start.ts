/** What happens once a world has loaded. */
import { activeGame, games } from "./config/index.ts";
import { ActorModel, actorsInWorld } from "./data/index.ts";
import { postWelcome, restoreCharacters } from "./features/welcome/index.ts";
import { migrateWorld } from "./migrations/index.ts";
import { dismissLeftSummons, endWhatHasLapsed, offerMissedTurns } from "./table/index.ts";
import {
  commit,
  listenToSocket,
  recoverPending,
  resendRequests,
  startWriter,
  syncStatusIcons,
  Transaction,
} from "./transactions/index.ts";
import { EVERYONE, FORMAT, isFromNewerRelease, localize, notify, storedFormat } from "./utils/index.ts";

/** Runs on a tab that has just become the writer. Actions wait for it. */
async function takeOverWorld(): Promise<void> {
  await recoverPending();
  if (storedFormat.get() === 0) {
    for (const one of games()) await one.setUpWorld?.();
    await storedFormat.set(FORMAT);
    await postWelcome();
  }
  if (storedFormat.get() < FORMAT) await migrateWorld();
  const transaction = new Transaction({ user: game.user, audience: EVERYONE });
  for (const one of games()) one.moveOldData?.(transaction);
  dismissLeftSummons(transaction);
  await commit(transaction, { request: transaction.cardId });
  await restoreCharacters();
  await activeGame().ready?.();
  await syncStatusIcons(actorsInWorld(ActorModel).map(({ parent }) => parent));
  await offerMissedTurns();
  endWhatHasLapsed();
}

export function startSystem(): void {
  if (isFromNewerRelease()) return notify("error", localize("KERNEL.Refused.newerWorld"));

  listenToSocket();
  startWriter({ termChanged: resendRequests, takeOver: takeOverWorld });
}

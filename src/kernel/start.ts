/** What happens once a world has loaded. */
import { activeGame, games } from "./config/index.ts";
import { ActorModel, actorsInWorld } from "./data/index.ts";
import { followMissedLooks } from "./documents/index.ts";
import { postWelcome, restoreCharacters } from "./features/welcome/index.ts";
import { migrateWorld } from "./migrations/index.ts";
import { endWhatHasLapsed, offerMissedTurns, removeLeftCombatants } from "./table/index.ts";
import { settleWhatIsDue } from "./table/index.ts";
import { listenToSocket, recoverPending, resendRequests, startWriter, syncStatusIcons } from "./transactions/index.ts";
import { FORMAT, isFromNewerRelease, localize, notify, storedFormat } from "./utils/index.ts";

/** Runs on a tab that has just become the writer. Actions wait for it. */
async function takeOverWorld(): Promise<void> {
  await recoverPending();
  if (storedFormat.get() === 0) {
    for (const one of games()) await one.setUpWorld?.();
    await storedFormat.set(FORMAT);
    await postWelcome();
  }
  if (storedFormat.get() < FORMAT) await migrateWorld();
  await restoreCharacters();
  await activeGame().ready?.();
  await syncStatusIcons(actorsInWorld(ActorModel).map(({ parent }) => parent));
  await followMissedLooks();
  await offerMissedTurns();
  endWhatHasLapsed();
  settleWhatIsDue();
  removeLeftCombatants();
}

export function startSystem(): void {
  if (isFromNewerRelease()) return notify("error", localize("KERNEL.Refused.newerWorld"));

  listenToSocket();
  startWriter({ termChanged: resendRequests, takeOver: takeOverWorld });
}

/** What happens once a world has loaded. */
import { offerMissedTurns } from "./features/turns/missed-turns.ts";
import { activeGame } from "./games.ts";
import { notify, words } from "./language.ts";
import { migrateWorld } from "./migrations/runner.ts";
import { FORMAT, isFromNewerRelease, storedFormat } from "./settings.ts";
import { postWelcome, restoreCharacters } from "./table/welcome.ts";
import { recoverPending } from "./transactions/recovery.ts";
import { resendRequests } from "./transactions/requests.ts";
import { listenToSocket } from "./transactions/socket.ts";
import { startWriter } from "./transactions/writer.ts";

/** Runs on a tab that has just become the writer. Actions wait for it. */
async function takeOverWorld(): Promise<void> {
  await recoverPending();
  if (storedFormat.get() === 0) {
    await storedFormat.set(FORMAT);
    await postWelcome();
  }
  if (storedFormat.get() < FORMAT) await migrateWorld();
  await restoreCharacters();
  await activeGame().ready?.();
  await offerMissedTurns();
}

export function startSystem(): void {
  if (isFromNewerRelease()) return notify("error", words("KERNEL.Refused.newerWorld"));

  listenToSocket();
  startWriter({ termChanged: resendRequests, takeOver: takeOverWorld });
}

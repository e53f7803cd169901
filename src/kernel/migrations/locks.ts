/** A locked compendium is unlocked to be migrated, and ends up locked even if the tab closes meanwhile. */
import { worldSetting } from "../utils/index.ts";

export const unlockedPack = worldSetting<string>("unlockedPack", "");

export async function lockAgain(): Promise<void> {
  if (!unlockedPack.get()) return;
  await game.packs.get(unlockedPack.get())?.configure({ locked: true });
  await unlockedPack.set("");
}

export async function whileUnlocked(packId: string | null, work: () => Promise<unknown>): Promise<void> {
  const pack = game.packs.get(packId ?? "");
  if (pack?.locked) {
    await unlockedPack.set(pack.collection);
    await pack.configure({ locked: false });
  }
  await work().finally(lockAgain);
}

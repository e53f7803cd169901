/** What an encounter does to a scene. The writer must know these from the start, and their work loads on first use. */
import type { ActorModel, EncounterModel, Position } from "../../data/index.ts";
import { defineAction } from "../../transactions/index.ts";
import { localize, notify, requireGM } from "../../utils/index.ts";

/** The flag in which a token holds the UUID of its encounter. */
export const ENCOUNTER = "encounter";

/** Who an encounter is for, and where. */
export interface Setting {
  encounter: EncounterModel;
  scene: Scene;
  /** Those who fight, and all who belong to the party, here tonight or not. */
  party: ActorModel[];
  members: ActorModel[];
}

/** `at` is where its new foes go, in place of where the forecast has them. */
const placeEncounter = defineAction("placeEncounter", async (transaction, setting: Setting, at?: Position) => {
  requireGM(transaction.user);
  return (await import("./placing.ts")).place(transaction, setting, at);
});

export async function placeOrSay(setting: Setting, at?: Position): Promise<void> {
  if (!(await placeEncounter(setting, at))) notify("info", localize("KERNEL.Encounter.isPlaced"));
}

export const revealEncounter = defineAction(
  "revealEncounter",
  async (transaction, setting: Setting, part: "foes" | "treasure") => {
    requireGM(transaction.user);
    return (await import("./placing.ts")).reveal(transaction, setting, part);
  },
);

export const takeScene = defineAction("takeScene", async (transaction, setting: Setting) => {
  requireGM(transaction.user);
  (await import("./taking.ts")).takeFoes(transaction, setting);
});

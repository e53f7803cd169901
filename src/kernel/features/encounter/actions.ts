/** What an encounter does to a scene. The writer must know these from the start, and their work loads on first use. */
import type { ActorModel, EncounterModel, Position } from "../../data/index.ts";
import { defineAction } from "../../transactions/index.ts";
import { localize, notify, requireGM } from "../../utils/index.ts";

/** An encounter, and those whom it is for. */
export interface Subject {
  encounter: EncounterModel;
  /** Those who fight, and all who belong to the party, here tonight or not. */
  party: ActorModel[];
  members: ActorModel[];
  /** The scene that the GM has in view. */
  scene: Scene | undefined;
}

export type Setting = Subject & { scene: Scene };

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

/** `levels` is named outright, so that two clicks at once make one change. */
export const setRowLevels = defineAction(
  "rowLevels",
  async (transaction, subject: Subject, uuid: string, levels: number) => {
    requireGM(transaction.user);
    await (await import("./taking.ts")).shiftRow(transaction, subject, uuid, levels);
  },
);

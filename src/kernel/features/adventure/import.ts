/** Brings an adventure into the world. Each part has a fixed id and is made only if it is missing, so nothing is overwritten. */
import { type DocumentData, placeOf } from "../../data/index.ts";
import { refuse, withValueAt } from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";
import { flagOf, packId } from "../../utils/index.ts";
import { sceneFrom, type ScenePlan } from "./scenes.ts";

export interface Adventure {
  journal: JournalEntry;
  /** The journals that players may read. */
  handouts: JournalEntry[];
  actors: Actor[];
  scenes: ScenePlan[];
}

async function load<Found>(uuid: string, kind: abstract new (...inputs: never[]) => Found): Promise<Found> {
  const found: unknown = await foundry.utils.fromUuid(uuid);
  return found instanceof kind ? found : refuse("KERNEL.Refused.gone", { name: uuid });
}

/** An adventure is a journal in a compendium, whose flags hold the plan of the rest. */
export async function readAdventure(uuid: string): Promise<Adventure> {
  const journal = await load(uuid, JournalEntry);
  const scenes = flagOf(journal, "scenes") as ScenePlan[];
  const cast = new Set(scenes.flatMap(({ tokens }) => tokens.map(({ actor }) => actor)));
  return {
    journal,
    scenes,
    handouts: await Promise.all((flagOf(journal, "handouts") as string[]).map((one) => load(one, JournalEntry))),
    actors: await Promise.all([...cast].map((one) => load(one, Actor))),
  };
}

/** Returns the names of those that were missing. */
function addMissing({ documents }: Transaction, type: string, folderName: string, parts: DocumentData[]): string[] {
  const missing = parts.filter(({ _id }) => !documents.get(`${type}.${_id ?? ""}`));
  const folder = { _id: packId(`adventure${type}`), name: folderName, type };
  if (missing.length && !documents.get(`Folder.${folder._id}`)) documents.put(`Folder.${folder._id}`, folder);
  for (const part of missing) documents.put(`${type}.${part._id ?? ""}`, withValueAt(part, "folder", folder._id));
  return missing.flatMap(({ name }) => name ?? []);
}

/** Returns the names of what it added. */
export async function addAdventure(transaction: Transaction, uuid: string): Promise<string[]> {
  const { journal, handouts, actors, scenes } = await readAdventure(uuid);
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const actorFor = (source: string): Actor =>
    game.actors.get(placeOf(source).id) ??
    actors.find((one) => one.uuid === source) ??
    refuse("KERNEL.Refused.gone", { name: source });
  const cast = actors.map((actor) => ({ ...game.actors.fromCompendium(actor), _id: actor.id }));
  const maps = scenes.map((plan) => ({ ...sceneFrom(plan, actorFor), _id: packId(plan.id) }));
  const journals = [journal, ...handouts].map((one) => ({
    ...game.journal.fromCompendium(one),
    _id: one.id,
    ownership: { default: one === journal ? NONE : OBSERVER },
  }));
  return [
    ...addMissing(transaction, "JournalEntry", journal.name, journals),
    ...addMissing(transaction, "Scene", journal.name, maps),
    ...addMissing(transaction, "Actor", journal.name, cast),
  ];
}

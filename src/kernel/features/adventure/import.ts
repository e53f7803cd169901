/** Brings an adventure into the world. Each part has a fixed id and is made only if it is missing, so nothing is overwritten. */
import { placeOf } from "../../data/index.ts";
import { refuse } from "../../rules/index.ts";
import { refreshIcons } from "../../transactions/index.ts";
import { create, flagOf, packId } from "../../utils/index.ts";
import { sceneFrom, type ScenePlan } from "./scenes.ts";

export interface Adventure {
  journal: JournalEntry;
  /** The journals that players may read. */
  handouts: JournalEntry[];
  actors: Actor[];
  scenes: ScenePlan[];
}

const KEEP_ID = { keepId: true };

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

async function addMissing(
  type: "Actor" | "JournalEntry" | "Scene",
  world: { has(id: string): boolean },
  folderName: string,
  parts: (object & { _id: string | null })[],
): Promise<void> {
  const missing = parts.filter(({ _id }) => !world.has(_id ?? ""));
  const folder = packId(`adventure${type}`);
  if (missing.length && !game.folders.has(folder))
    await create("Folder", { _id: folder, name: folderName, type }, KEEP_ID);
  for (const part of missing) await create(type, { ...part, folder }, KEEP_ID);
}

export async function addAdventure(uuid: string): Promise<void> {
  const { journal, handouts, actors, scenes } = await readAdventure(uuid);
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const worldActor = (source: string): Actor =>
    game.actors.get(placeOf(source).id) ?? refuse("KERNEL.Refused.gone", { name: source });
  const cast = actors.map((actor) => ({ ...game.actors.fromCompendium(actor), _id: actor.id }));
  const journals = [journal, ...handouts].map((one) => ({
    ...game.journal.fromCompendium(one),
    _id: one.id,
    ownership: { default: one === journal ? NONE : OBSERVER },
  }));
  await addMissing("Actor", game.actors, journal.name, cast);
  refreshIcons(actors.map((actor) => worldActor(actor.uuid)));
  const maps = scenes.map((plan) => ({ ...sceneFrom(plan, worldActor), _id: packId(plan.id) }));
  await addMissing("Scene", game.scenes, journal.name, maps);
  await addMissing("JournalEntry", game.journal, journal.name, journals);
}

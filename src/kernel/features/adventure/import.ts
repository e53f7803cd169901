/** Brings an adventure into the world. Each part has a fixed id and is made only if it is missing, so nothing is overwritten. */
import { type DocumentData, ENCOUNTER, encounterKeyOf, EncounterModel, modelsOf, placeOf } from "../../data/index.ts";
import { present, refuse, withValueAt } from "../../rules/index.ts";
import type { Transaction } from "../../transactions/index.ts";
import { flagOf, flagPath, packId } from "../../utils/index.ts";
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
  const cast = new Set(
    present(scenes.flatMap(({ tokens, encounter }) => [...tokens.map(({ actor }) => actor), encounter])),
  );
  return {
    journal,
    scenes,
    handouts: await Promise.all((flagOf(journal, "handouts") as string[]).map((one) => load(one, JournalEntry))),
    actors: await Promise.all([...cast].map((one) => load(one, Actor))),
  };
}

const inWorld = (source: string): string => `Actor.${placeOf(source).id}`;

const foesOf = (actor: Actor): EncounterModel["foes"] => modelsOf(EncounterModel, [actor])[0]?.foes ?? [];

/** An encounter lists the adventure's own copies of its foes, since those are what its tokens stand for. */
function castMember(actor: Actor): DocumentData {
  const data = { ...game.actors.fromCompendium(actor), _id: actor.id };
  const foes = foesOf(actor).map((row) => ({ ...row, uuid: inWorld(row.uuid) }));
  return foes.length ? withValueAt(data, "system.foes", foes) : data;
}

/** An encounter that comes to a scene which is there already takes over that scene's foes, so that none is placed twice. */
function claimFoes(
  { documents }: Transaction,
  plan: ScenePlan,
  encounterOf: (actor: string) => string | undefined,
): void {
  const placed = game.scenes.get(packId(plan.id))?.tokens.contents ?? [];
  for (const { actor } of plan.tokens) {
    const encounter = encounterOf(actor);
    if (!encounter || documents.get(inWorld(encounter))) continue;
    for (const token of placed.filter((one) => one.actorId === placeOf(actor).id && !encounterKeyOf(one)))
      documents.edit(token.uuid, { [flagPath(ENCOUNTER)]: encounter });
  }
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
  const encounterFor =
    ({ encounter }: ScenePlan) =>
    (actor: string): string | undefined =>
      actors.some((one) => one.uuid === encounter && foesOf(one).some(({ uuid }) => uuid === actor))
        ? encounter
        : undefined;
  const maps = scenes.map((plan) => ({ ...sceneFrom(plan, actorFor, encounterFor(plan)), _id: packId(plan.id) }));
  for (const plan of scenes) claimFoes(transaction, plan, encounterFor(plan));
  const journals = [journal, ...handouts].map((one) => ({
    ...game.journal.fromCompendium(one),
    _id: one.id,
    ownership: { default: one === journal ? NONE : OBSERVER },
  }));
  return [
    ...addMissing(transaction, "JournalEntry", journal.name, journals),
    ...addMissing(transaction, "Scene", journal.name, maps),
    ...addMissing(transaction, "Actor", journal.name, actors.map(castMember)),
  ];
}

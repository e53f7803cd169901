/** What a GM changes on an encounter's sheet. Each change is worked out from what is stored as it is written. */
import { openSheet } from "../../applications/index.ts";
import { activeGame, gameOf } from "../../config/index.ts";
import { type ActorModel, current, EncounterModel, encounterOf, levelOf, unsavedActor } from "../../data/index.ts";
import {
  type Challenge,
  LIMITS,
  present,
  Refusal,
  refuse,
  sum,
  TREASURE_LIMITS,
  within,
  withValueAt,
  withValues,
} from "../../rules/index.ts";
import { queued } from "../../transactions/index.ts";
import { create, flagOf, flagPath, importedFrom, localize, type Patch, requireGM, update } from "../../utils/index.ts";
import { askForFoe, changeLevel, foeRulesOf, levelChange, makeFoe } from "../foes/index.ts";
import { asImported, type FoeRow, requireFoe } from "./line-up.ts";
import { foesPatch, nameFor } from "./names.ts";

type Foes = EncounterModel["foes"];

/** The flag of a foe that was made for one encounter, and so can be changed without touching another. */
const MADE_FOR = "madeFor";

const save = (encounter: EncounterModel, patchFor: (now: EncounterModel) => Patch): Promise<unknown> =>
  queued(() => update(encounter.parent, patchFor(current(encounter))));

function saveFoes(encounter: EncounterModel, change: (foes: Foes) => Foes, more: Patch = {}): Promise<unknown> {
  return save(encounter, (now) => {
    const foes = change(now.foes);
    if (Math.max(foes.length, sum(foes.map(({ count }) => count))) > LIMITS.fighters)
      refuse("KERNEL.Forecast.tooMany", { max: LIMITS.fighters });
    return { ...foesPatch(now, foes), ...more };
  });
}

/** A row stays at 0, for a search to bring back. One fewer than that takes it away. */
export const countFoe = (encounter: EncounterModel, uuid: string, by: number): Promise<unknown> =>
  saveFoes(encounter, (foes) =>
    foes.map((row) => (row.uuid === uuid ? { ...row, count: row.count + by } : row)).filter(({ count }) => count >= 0),
  );

export const removeFoe = (encounter: EncounterModel, uuid: string): Promise<unknown> =>
  saveFoes(encounter, (foes) => foes.filter((row) => row.uuid !== uuid));

/** A token's actor stands for the one in the sidebar, and a compendium's for its copy there. */
export function addFoe(encounter: EncounterModel, given: Actor, members: readonly ActorModel[]): Promise<unknown> {
  const actor = given.token?.baseActor ?? given;
  const { name } = requireFoe(encounter, asImported(actor), members).parent;
  const uuids = present([actor.uuid, asImported(actor).uuid, isImport(actor) && actor._stats.compendiumSource]);
  return saveFoes(encounter, (foes) => {
    const listed = foes.find(({ uuid }) => uuids.includes(uuid));
    return listed
      ? foes.map((row) => (row === listed ? { ...row, count: row.count + 1 } : row))
      : [...foes, { uuid: actor.uuid, name, count: 1 }];
  });
}

const isImport = (actor: Actor): boolean => importedFrom(actor._stats.compendiumSource ?? "") === actor;

export const saveBalance = (encounter: EncounterModel, counts: Map<string, number>, challenge: Challenge) =>
  saveFoes(encounter, (foes) => foes.map((row) => ({ ...row, count: counts.get(row.uuid) ?? row.count })), {
    "system.challenge": challenge,
  });

const madeFor = ({ parent }: EncounterModel): object => withValueAt({}, flagPath(MADE_FOR), parent.uuid);

export async function addNewFoe(encounter: EncounterModel, usualLevel: number): Promise<void> {
  const one = gameOf(encounter.parent) ?? activeGame();
  const order = await askForFoe(one, usualLevel);
  if (order) await addFoe(encounter, await makeFoe(order, one.id, madeFor(encounter)), []);
}

/** A foe that others may use is left as it is, and the encounter gets a copy of its own. */
export async function changeRowLevel(encounter: EncounterModel, { uuid, pattern }: FoeRow, by: number): Promise<void> {
  if (pattern instanceof Refusal) throw pattern;
  const { parent } = pattern;
  const level = levelOf(pattern) + by;
  if (flagOf(parent, MADE_FOR) === encounter.parent.uuid && !parent.pack)
    return void (await changeLevel(pattern, level));
  const { values, id, item } = levelChange(await foeRulesOf(gameOf(parent)), pattern, level);
  const source = parent.pack ? game.actors.fromCompendium(parent) : parent.toObject();
  const items = present([...parent.toObject().items.filter(({ _id }) => _id !== id), item]);
  const name = localize("KERNEL.Foe.adjusted", { name: parent.name });
  const own = { ...values, name, [flagPath(MADE_FOR)]: encounter.parent.uuid, "_stats.compendiumSource": null };
  const copy = await create("Actor", withValues({ ...source, _id: null, items }, own));
  await saveFoes(encounter, (foes) => foes.map((row) => (row.uuid === uuid ? { ...row, uuid: copy.uuid, name } : row)));
}

/** A table that is listed already is drawn from once more, and one that is no longer drawn from goes. */
export const countDraws = (encounter: EncounterModel, table: string, by: number): Promise<unknown> =>
  save(encounter, ({ draws }) => {
    const listed = draws.some((row) => row.table === table) ? draws : [...draws, { table, count: 0 }];
    const rows = listed.map((row) => (row.table === table ? { table, count: row.count + by } : row));
    const label = encounter.label("draws");
    within(sum(rows.map(({ count }) => count)), label, { min: -1, max: TREASURE_LIMITS.draws });
    return { "system.draws": rows.filter(({ count }) => count > 0) };
  });

/** Makes an encounter in the sidebar, with one foe or none, and opens it. */
export async function newEncounter(foe?: Actor, members: readonly ActorModel[] = []): Promise<void> {
  requireGM(game.user);
  const [type] =
    Object.entries(activeGame().actors).find(([, { model }]) => model === EncounterModel) ??
    refuse("KERNEL.Foe.notInThisGame");
  const blank = { type, name: nameFor(type, []) };
  if (foe) requireFoe(encounterOf(unsavedActor(blank)), asImported(foe), members);
  const actor = await create("Actor", blank);
  if (foe) await addFoe(encounterOf(actor), foe, members);
  await openSheet(actor);
}

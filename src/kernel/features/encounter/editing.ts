/** What a GM changes on an encounter's sheet. Each change is worked out from what is stored as it is written. */
import { openSheet } from "../../applications/index.ts";
import { activeGame, gameOf } from "../../config/index.ts";
import { type ActorModel, current, EncounterModel, encounterOf, unsavedActor } from "../../data/index.ts";
import {
  type Challenge,
  normalize,
  readAmount,
  refuse,
  slug,
  sum,
  TREASURE_LIMITS,
  within,
} from "../../rules/index.ts";
import { queued } from "../../transactions/index.ts";
import { asImported, create, type Patch, requireGM, update } from "../../utils/index.ts";
import { askForFoe, makeFoe } from "../foes/index.ts";
import { moneyWordsOf } from "../treasure/index.ts";
import { requireFoe } from "./line-up.ts";
import { type Foes, foesPatch, nameFor, withFoe } from "./rows.ts";

const save = (encounter: EncounterModel, patchFor: (now: EncounterModel) => Patch): Promise<unknown> =>
  queued(() => update(encounter.parent, patchFor(current(encounter))));

const saveFoes = (encounter: EncounterModel, change: (foes: Foes) => Foes, more: Patch = {}): Promise<unknown> =>
  save(encounter, (now) => ({ ...foesPatch(now, change(now.foes)), ...more }));

/** A row stays at 0, for a search to bring back. One fewer than that takes it away. */
export const countFoe = (encounter: EncounterModel, uuid: string, by: number): Promise<unknown> =>
  saveFoes(encounter, (foes) =>
    foes.map((row) => (row.uuid === uuid ? { ...row, count: row.count + by } : row)).filter(({ count }) => count >= 0),
  );

export const removeFoe = (encounter: EncounterModel, uuid: string): Promise<unknown> =>
  saveFoes(encounter, (foes) => foes.filter((row) => row.uuid !== uuid));

/** A token's actor stands for the one in the sidebar. */
export function addFoe(encounter: EncounterModel, given: Actor, members: readonly ActorModel[]): Promise<unknown> {
  const actor = given.token?.baseActor ?? given;
  requireFoe(encounter, asImported(actor), members);
  return saveFoes(encounter, (foes) => withFoe(foes, actor, 1));
}

export const saveBalance = (
  encounter: EncounterModel,
  counts: Map<string, number>,
  challenge: Challenge,
  win: number,
) =>
  saveFoes(encounter, (foes) => foes.map((row) => ({ ...row, count: counts.get(row.uuid) ?? row.count })), {
    "system.challenge": challenge,
    "system.balancedAt": win,
  });

export async function addNewFoe(encounter: EncounterModel, usualLevel: number): Promise<void> {
  const one = gameOf(encounter.parent) ?? activeGame();
  const order = await askForFoe(one, usualLevel);
  if (order) await addFoe(encounter, await makeFoe(order, one.id), []);
}

/** The name of the money may follow its amount, as it does in a table, and 0 is none. */
export function saveMoney(encounter: EncounterModel, raw: string): Promise<unknown> {
  const words = moneyWordsOf(gameOf(encounter.parent) ?? activeGame());
  const text = normalize(raw).replace(/[\p{L} ]+$/u, (unit) => (words.includes(slug(unit)) ? "" : unit));
  return save(encounter, () => ({
    "system.money": /^0*$/.test(text) ? "" : readAmount(text, encounter.label("money")),
  }));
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

/** Makes an action's changes. Each can be recognised once it is made, so making them again repeats none. */
import {
  type ActorModel,
  actorModelOf,
  actorOf,
  actorsIn,
  type ChangeRecord,
  type DocumentData,
  type DocumentRecord,
  inheritsValue,
  placeOf,
  RECEIPTS,
  receiptsOf,
  storedAt,
  storedReceipts,
} from "../data/index.ts";
import { type StateChange, withDifference } from "../engine/index.ts";
import {
  backwards,
  type Change,
  changesBetween,
  numberAt,
  refuse,
  same,
  valueAt,
  withChanges,
  withoutValueAt,
} from "../rules/index.ts";
import {
  actorAt,
  documentAt,
  flagPath,
  isActor,
  now,
  type Patch,
  replacing,
  RULED,
  together,
  update,
  updateDelta,
  writeAll,
} from "../utils/index.ts";
import { syncStatusIcons } from "./status-icons.ts";
import { requireInRange } from "./transaction.ts";

export interface Writes {
  changes: ChangeRecord[];
  /** The receipts that each actor gets, by UUID. */
  receipts: [uuid: string, receipts: string[]][];
}

type Batch = (options: object) => Promise<unknown>;

export function opposite(change: ChangeRecord): ChangeRecord {
  switch (change.kind) {
    case "clock":
      return { kind: "clock", from: change.to, to: change.from };
    case "state":
      return { ...change, changes: backwards(change.changes), blank: [], inherited: [] };
    case "edited":
      return { ...change, changes: backwards(change.changes) };
    default:
      return { ...change, kind: change.kind === "created" ? "deleted" : "created" };
  }
}

/** A module's plain update may have come between the ruling and the write, and is kept. */
function statePatch(model: ActorModel, { changes, blank = [] }: StateChange): Patch {
  const policy = model.kind.undoPolicy;
  const present = model.state();
  const unmade = changes.filter(({ path, to }) => !same(valueAt(present, path), to));
  const wanted = withDifference(present, unmade, policy);
  const paths = [...changes, ...changesBetween(present, wanted, policy)].map(({ path }) => path);
  // A value that a lower maximum has clamped must not come back when the maximum does.
  const clamped = policy.pools
    .map((pool) => `${pool}.value`)
    .filter((path) => numberAt(model.stored, path) > numberAt(present, path));
  const stored = [...paths, ...clamped].filter(
    (path) => model.specAt(path) && !same(valueAt(model.stored, path), valueAt(wanted, path)),
  );
  for (const path of stored) requireInRange(model, path, valueAt(wanted, path));
  const values = [
    ...stored.map((path) => [path, valueAt(wanted, path)] as const),
    ...blank.map((pool) => [`${pool}.value`, null] as const),
  ];
  return Object.fromEntries(values.map(([path, value]) => [`system.${path}`, value]));
}

function actorBatches({ changes, receipts }: Writes, isReversal: boolean): Batch[] {
  const states = new Map(changes.flatMap((change) => (change.kind === "state" ? [[change.uuid, change]] : [])));
  return receipts.flatMap(([uuid, own]) => {
    const model = actorModelOf(actorAt(uuid));
    const held = model ? receiptsOf(model.parent) : [];
    if (!model || own.some((receipt) => held.includes(receipt)) !== isReversal) return [];
    const kept = isReversal ? held.filter((receipt) => !own.includes(receipt)) : [...held, ...own];
    const patch = {
      ...statePatch(model, states.get(uuid) ?? { changes: [] }),
      [flagPath(RECEIPTS)]: storedReceipts(kept),
    };
    return async (options) => (await update(model.parent, patch, options)) || refuse("KERNEL.Refused.vetoed");
  });
}

/** Foundry takes no null for a user's level, and one is taken away only by writing the whole field. */
function patchOf(stored: DocumentData, changes: Change[]): Patch {
  const [levels = [], rest = []] = [true, false].map((is) =>
    changes.filter(({ path }) => path.startsWith("ownership.") === is),
  );
  const ownership = Object.entries(valueAt(withChanges(stored, levels), "ownership") ?? {}).filter(
    ([, level]) => level !== null,
  );
  return {
    ...Object.fromEntries(rest.map(({ path, to }) => [path, to])),
    ...(levels.length > 0 && replacing("ownership", Object.fromEntries(ownership))),
  };
}

/** What is left to send for a change to a document, if anything. A value that someone has changed meanwhile stands. */
function unsent(change: DocumentRecord): object | undefined {
  const stored = storedAt(change.uuid);
  const _id = placeOf(change.uuid).id;
  if (change.kind !== "edited")
    return (change.kind === "created") === !stored ? { ...structuredClone(change.data), _id } : undefined;
  const left = change.changes.filter(({ path, from }) => same(valueAt(stored, path) ?? null, from));
  return stored && left.length ? { _id, ...patchOf(stored, left) } : undefined;
}

const ACTIONS = { created: "create", edited: "update", deleted: "delete" } as const;

/** One write for each kind of change to each collection. */
function documentBatches(changes: ChangeRecord[]): Batch[] {
  const groups = Map.groupBy(
    changes.filter((change) => change.kind !== "state" && change.kind !== "clock"),
    ({ kind, uuid }) => `${kind} ${uuid.replace(/\w+$/, "")}`,
  );
  return [...groups.values()].flatMap((group) => {
    const [{ kind, uuid }] = group as [DocumentRecord];
    const { parent, documentName } = placeOf(uuid);
    const documents = group.flatMap((change) => unsent(change) ?? []);
    const holder = parent ? documentAt(parent) : null;
    if (!documents.length || (parent && !holder)) return [];
    return (options) => writeAll(ACTIONS[kind], documentName, documents, { ...options, parent: holder });
  });
}

/** Each of these names one before it, so it is created after that one and deleted before it. */
const DEPENDENT = [["Actor"], ["Scene", "Token"], ["Combat", "Combatant"]];

/** The changes in the order in which they can be made. Most actions have one stage. */
function stagesOf(changes: ChangeRecord[]): ChangeRecord[][] {
  const stageOf = (change: ChangeRecord): number | undefined => {
    if (change.kind !== "created" && change.kind !== "deleted") return undefined;
    const rank = DEPENDENT.findIndex((names) => names.includes(placeOf(change.uuid).documentName));
    return rank < 0 ? undefined : change.kind === "created" ? rank : -1 - rank;
  };
  const [first, ...later] = [...new Set(changes.flatMap((change) => stageOf(change) ?? []))].sort((a, b) => a - b);
  return [first, ...later].map((stage) => changes.filter((change) => (stageOf(change) ?? first) === stage));
}

/** The writes that are still to be made. */
export const batchesOf = (writes: Writes, isReversal = false): Batch[] => [
  ...documentBatches(writes.changes),
  ...actorBatches(writes, isReversal),
];

/** A calendar may keep the clock running, so it counts as moved once it is nearer to where it was going. */
async function moveClock({ from, to }: { from: number; to: number }): Promise<void> {
  if (Math.abs(now() - to) < Math.abs(now() - from)) return;
  const options: object = { ...RULED };
  await game.time.advance(to - from, options);
}

/** An unlinked token is written before its base actor, since it would inherit that one's change and then take its own. */
function heirsAmong({ changes, receipts }: Writes): Writes {
  const actors = new Set(actorsIn(changes));
  const isHeir = (uuid = ""): boolean => uuid.startsWith("Scene.") && actors.has(`Actor.${placeOf(uuid).id}`);
  return {
    changes: changes.filter((change) => isHeir(actorOf(change))),
    receipts: receipts.filter(([uuid]) => isHeir(uuid)),
  };
}

/** Takes values off an unlinked token, so that it follows its base actor there again. Only a GM may. */
function inheritingBatch(change: ChangeRecord): Batch[] {
  const model = change.kind === "state" && actorModelOf(actorAt(change.uuid));
  const token = model && model.parent.token;
  const paths = token ? (change.inherited ?? []).filter((path) => !inheritsValue(model, path)) : [];
  if (!token || !paths.length || !game.user.isGM) return [];
  const system = paths.reduce(withoutValueAt, valueAt(token, "_source.delta.system") as object);
  // The values are right already, so the undo stands even if this fails.
  return [(options) => updateDelta(token, replacing("system", system), options).catch(console.error)];
}

/** One trip to the server for each stage, however many actors there are, and one for the icons and the clock. */
export async function makeChanges(writes: Writes, options: object = {}, isReversal = false): Promise<void> {
  const send = (batches: Batch[]): Promise<void> => together(batches.map((batch) => batch({ ...RULED, ...options })));
  await send(batchesOf(heirsAmong(writes), isReversal));
  for (const [index, changes] of stagesOf(writes.changes).entries())
    await send(batchesOf({ changes, receipts: index ? [] : writes.receipts }, isReversal));
  await send(writes.changes.flatMap(inheritingBatch));
  const tokens = writes.changes.map((change) => change.kind === "created" && valueAt(documentAt(change.uuid), "actor"));
  await together([
    syncStatusIcons([...actorsIn(writes.changes).map(actorAt), ...tokens].filter(isActor)),
    ...writes.changes.filter((change) => change.kind === "clock").map(moveClock),
  ]);
}

/** Takes back whichever of the changes were made. */
export const reverseChanges = ({ changes, receipts }: Writes): Promise<void> =>
  makeChanges({ receipts, changes: changes.map(opposite) }, {}, true);

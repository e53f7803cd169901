import { syncStatusIcons } from "../documents/status-icons.ts";
import { createIn, deleteIn, type Patch, RULED, update, updateIn } from "../documents/writes.ts";
import { causeOf } from "../language.ts";
import { actorModelOf } from "../models/actor-model.ts";
import type { Change } from "../rules/changes.ts";
import { refuse } from "../rules/refusal.ts";
import { same, valueAt } from "../rules/values.ts";
import type { Entry } from "./entry.ts";
import { actorAt, requireActor } from "./who.ts";

const patchOf = (changes: Change[]): Patch => Object.fromEntries(changes.map(({ path, to }) => [`system.${path}`, to]));
const backwards = (changes: Change[]): Change[] => changes.map(({ path, from, to }) => ({ path, from: to, to: from }));

async function writeState(actor: Actor, changes: Change[]): Promise<void> {
  const model = actorModelOf(actor);
  const stored = changes.filter(({ path, to }) => model?.specAt(path) && !same(valueAt(model.stored, path), to));
  if (stored.length && !(await update(actor, patchOf(stored), { ...RULED }))) refuse("KERNEL.Refused.vetoed");
}

async function writeOne(entry: Entry): Promise<unknown> {
  if (entry.kind === "clock") return game.time.advance(entry.seconds);
  const actor = requireActor({ uuid: entry.actor, name: entry.actor });
  switch (entry.kind) {
    case "state":
      return writeState(actor, entry.changes);
    case "edited":
      return updateIn(
        actor,
        "Item",
        entry.items.map(({ id, changes }) => ({ _id: id, ...patchOf(changes) })),
      );
    case "created":
      return createIn(actor, "Item", structuredClone(entry.items), { keepId: true });
    case "deleted":
      return deleteIn(
        actor,
        "Item",
        entry.items.map(({ _id }) => _id ?? ""),
      );
  }
}

export function opposite(entry: Entry): Entry {
  switch (entry.kind) {
    case "clock":
      return { ...entry, seconds: -entry.seconds };
    case "state":
      return { ...entry, changes: backwards(entry.changes) };
    case "edited":
      return { ...entry, items: entry.items.map((item) => ({ ...item, changes: backwards(item.changes) })) };
    default:
      return { ...entry, kind: entry.kind === "created" ? "deleted" : "created" };
  }
}

export const actorsIn = (entries: readonly Entry[]): string[] => [
  ...new Set(entries.flatMap((entry) => ("actor" in entry ? entry.actor : []))),
];

const syncIcons = (entries: Entry[]): Promise<unknown> =>
  Promise.all(actorsIn(entries).map((uuid) => syncStatusIcons(actorAt(uuid))));

function describe(entry: Entry): string {
  if (entry.kind === "clock") return `${entry.seconds} s`;
  const parts =
    entry.kind === "state"
      ? entry.changes.map(({ path, from, to }) => `${path} ${JSON.stringify(from)} → ${JSON.stringify(to)}`)
      : entry.items.map(({ name }) => `${name} (${entry.kind})`);
  return `${actorAt(entry.actor)?.name ?? entry.actor}: ${parts.join(", ")}`;
}

async function takeBack(done: Entry[], failure: unknown): Promise<never> {
  const remaining: Entry[] = [];
  for (const entry of done.toReversed()) await writeOne(opposite(entry)).catch(() => remaining.push(entry));
  await syncIcons(done).catch(console.error);
  if (!remaining.length) throw failure;
  return refuse("KERNEL.Refused.halfWritten", {
    cause: causeOf(failure),
    remaining: remaining.map(describe).join("; "),
  });
}

/** One actor's writes go in order, and different actors' side by side, so a group waits for the server about as long as one. */
async function writeByActor(entries: Entry[], done: Entry[]): Promise<void> {
  const results = await Promise.allSettled(
    actorsIn(entries).map(async (uuid) => {
      for (const entry of entries.filter((one) => "actor" in one && one.actor === uuid)) {
        await writeOne(entry);
        done.push(entry);
      }
    }),
  );
  const failed = results.find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}

/** Makes the writes and then does `finish`, such as posting the card. If any of it fails, what was done is reversed. */
export async function write<Result>(entries: Entry[], finish: () => Promise<Result>): Promise<Result> {
  const done: Entry[] = [];
  try {
    await writeByActor(entries, done);
    for (const entry of entries.filter(({ kind }) => kind === "clock")) {
      await writeOne(entry);
      done.push(entry);
    }
    await syncIcons(entries);
    return await finish();
  } catch (failure) {
    return takeBack(done, failure);
  }
}

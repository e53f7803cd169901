/** Writes by path. The typings know no game's fields, so the one cast that this needs stands here. */
import { oneLine, present, refuse, valueAt } from "../rules/index.ts";
import { documentAt } from "./actor-ref.ts";
import { unconstrained } from "./versions.ts";

export type Patch = Record<string, unknown>;

export interface ItemData {
  _id?: string | null;
  name: string;
  type: string;
  img?: string | null;
  system: object;
}

interface Writable {
  name?: string | null;
  update(patch: Patch, options: object): Promise<unknown>;
  createEmbeddedDocuments(type: string, data: object[], options: object): Promise<unknown[]>;
  updateEmbeddedDocuments(type: string, patches: Patch[]): Promise<unknown[]>;
  deleteEmbeddedDocuments(type: string, ids: string[]): Promise<unknown[]>;
}

interface Creatable<Created> {
  createDocuments(data: object[], options: object): Promise<Created[]>;
  updateDocuments(patches: object[], options: object): Promise<Created[]>;
  deleteDocuments(ids: unknown[], options: object): Promise<Created[]>;
}

type Target = Actor | Item | ChatMessage | Combat | Combatant | ActiveEffect | User | Scene | TokenDocument;
type Embedded = "Item" | "ActiveEffect" | "Combatant" | "Token";
interface Creations {
  Actor: Actor;
  Item: Item;
  ChatMessage: ChatMessage;
  Folder: Folder;
  JournalEntry: JournalEntry;
  Macro: Macro;
  Scene: Scene;
}

/** Marks an update whose consequences the rules have already worked out. */
export const RULED = { terraMagiaRuled: true };

export const isRuled = (options: object): boolean => Object.keys(RULED).every((key) => key in options);

const writable = (target: Target): Writable => target as unknown as Writable;
const classOf = <Name extends keyof Creations>(name: Name) =>
  CONFIG[name].documentClass as unknown as Creatable<Creations[Name]>;

/** A module's hook can veto a write, which Foundry reports only by returning less. */
function allOf<Written>(written: Written[], asked: unknown[]): Written[] {
  return written.length === asked.length ? written : refuse("KERNEL.Refused.vetoed");
}

/** Another user may delete a document while a write to it is on its way. */
async function unlessGone<Result>(write: Promise<Result>, uuids: string[]): Promise<Result> {
  try {
    return await write;
  } catch (error) {
    if (uuids.some((uuid) => !uuid.startsWith("Compendium.") && !documentAt(uuid)))
      refuse("KERNEL.Refused.goneMeanwhile");
    throw error;
  }
}

/** Changes what an unlinked token stores over its base actor. */
export const updateDelta = (token: TokenDocument, patch: object, options: object): Promise<unknown> =>
  unlessGone((valueAt(token, "delta") as Writable).update(patch as Patch, options), [token.uuid]);

/** Resolves to false where nothing was written. */
export const update = async (target: Target, patch: Patch, options: object = {}): Promise<boolean> =>
  Boolean(await unlessGone(writable(target).update(patch, options), [target.uuid]));

export async function createIn(
  parent: Target,
  type: Embedded,
  data: object[],
  options: object = {},
): Promise<unknown[]> {
  return data.length ? allOf(await writable(parent).createEmbeddedDocuments(type, data, options), data) : [];
}

/** Resolves to nothing where the actor turned the item away, and has said why. */
export async function addBlankItem(actor: Actor, data: object): Promise<Item | undefined> {
  return (await writable(actor).createEmbeddedDocuments("Item", [data], {})).find((item) => item instanceof Item);
}

export async function updateIn(parent: Target, type: Embedded, patches: Patch[]): Promise<void> {
  if (patches.length) await writable(parent).updateEmbeddedDocuments(type, patches);
}

export async function deleteIn(parent: Target, type: Embedded, ids: string[]): Promise<void> {
  if (ids.length) allOf(await writable(parent).deleteEmbeddedDocuments(type, ids), ids);
}

/** One write to one collection. `options.parent` is the document that holds it, if any. */
export async function writeAll(
  action: "create" | "update" | "delete",
  documentName: string,
  documents: object[],
  options: object,
): Promise<void> {
  const kind = classOf(documentName as keyof Creations);
  const ids = documents.map((data) => valueAt(data, "_id"));
  const place = valueAt(options, "pack") ? "Compendium." : oneLine(valueAt(options, "parent.uuid"));
  const needed =
    action === "create" ? present([place]) : ids.map((id) => present([place, documentName, oneLine(id)]).join("."));
  // A rule has found its way already, and an undo must put a token back even if a door has been shut since.
  const moved = documents.filter((data) => documentName === "Token" && ("x" in data || "y" in data));
  const movement = moved.length ? unconstrained(moved.map((data) => valueAt(data, "_id"))) : {};
  const write = {
    create: () => kind.createDocuments(documents, { ...options, keepId: true }),
    update: () => kind.updateDocuments(documents, { ...options, ...movement }),
    delete: () => kind.deleteDocuments(ids, options),
  };
  allOf(await unlessGone(write[action](), needed), documents);
}

export async function create<Name extends keyof Creations>(
  name: Name,
  data: object,
  options: object = {},
): Promise<Creations[Name]> {
  return (await classOf(name).createDocuments([data], options))[0] ?? refuse("KERNEL.Refused.vetoed");
}

export const dataOf = (item: Item): ItemData => item.toObject();

/** Waits for all the writes, so that none is still on its way when a failure is dealt with. */
export async function together(writes: Promise<unknown>[]): Promise<void> {
  const failed = (await Promise.allSettled(writes)).find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}

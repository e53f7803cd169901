/** When two copies of a document are the same thing, so that they stack, or so that deleting one loses nothing. */
import { isList, isRecord, listOf, oneLine, recordOf, same, valueAt } from "../rules/index.ts";
import { documentAt, flagOf, isActor, type ItemData } from "../utils/index.ts";
import { actorModelOf } from "./actor-model.ts";
import { completeItem } from "./item-data.ts";
import { SUMMONER } from "./summoned.ts";
import { type DocumentData, placeOf } from "./undo-record.ts";

/** The server tidies markup as it saves, so texts are compared as the browser reads them. */
const tidiedHtml = (html: unknown): string =>
  new DOMParser().parseFromString(oneLine(html), "text/html").body.innerHTML;

function systemOf(system: object): object {
  const prose = ["description", "gmNotes", "biography"].filter((key) => key in system);
  // Putting an item on, or having more of it, does not make it another item.
  return { ...system, ...recordOf(prose, (key) => tidiedHtml(valueAt(system, key))), quantity: 0, equipped: false };
}

const effectsOf = (data: object): unknown[] =>
  listOf(valueAt(data, "effects") ?? []).map((effect) =>
    ["name", "description", "changes", "system", "statuses", "disabled", "transfer"].map((key) => valueAt(effect, key)),
  );

function identityOfItem(data: ItemData): object {
  const { name, type, img, system, ...rest } = completeItem(data);
  return { name, type, img, system: systemOf(system), effects: effectsOf(rest) };
}

export const isSameItem = (a: ItemData, b: ItemData): boolean =>
  a.name === b.name && a.type === b.type && same(identityOfItem(a), identityOfItem(b));

/** Whether the stored data still has every value that it was created with. Foundry fills in and drops what it will. */
function holds(now: unknown, created: unknown): boolean {
  if (isList(now) && isList(created))
    return now.length === created.length && created.every((value, index) => holds(now[index], value));
  if (typeof created === "string" && now !== created)
    return created.includes("<") && tidiedHtml(now) === tidiedHtml(created);
  if (!isRecord(now) || !isRecord(created)) return same(now, created);
  return Object.entries(created).every(([key, value]) => key === "_stats" || !(key in now) || holds(now[key], value));
}

/** Nothing has been changed, and nothing added, such as a wall or a page. */
const isAsCreated = (now: object, created: object): boolean =>
  holds(now, created) && Object.entries(now).every(([key, value]) => key in created || !isList(value) || !value.length);

/** An active effect that changes nothing, and only shows a status. */
const isIcon = (effect: unknown): boolean =>
  listOf(valueAt(effect, "statuses") ?? []).length > 0 &&
  !listOf(valueAt(effect, "changes") ?? valueAt(effect, "system.changes") ?? []).length;

/** What only follows the clock, or follows from the rest, is no change. */
function isSameActor(actor: Actor, now: object, created: object): boolean {
  const fleeting = actorModelOf(actor)?.kind.undoPolicy.fleeting ?? [];
  const partsOf = (data: object): { items: ItemData[]; system: object; effects: unknown[] } => ({
    items: listOf(valueAt(data, "items") ?? []) as ItemData[],
    system: { ...systemOf({ biography: "", ...(valueAt(data, "system") as object) }), ...recordOf(fleeting, () => 0) },
    effects: effectsOf({ effects: listOf(valueAt(data, "effects") ?? []).filter((effect) => !isIcon(effect)) }),
  });
  const held = partsOf(now);
  const given = partsOf(created);
  return (
    holds(held.system, given.system) &&
    same(held.effects, given.effects) &&
    held.items.length === given.items.length &&
    held.items.every((item) => given.items.some((other) => isSameItem(item, other)))
  );
}

/** What an unlinked token stores over its actor. An item stands in place of the one that has its id. */
export interface Delta {
  system?: object;
  items?: { _id?: string | null; _tombstone?: boolean }[];
}

export function withDelta(actor: Actor, { system = {}, items = [] }: Delta): object {
  const data = actor.toObject();
  const kept = data.items.filter(({ _id }) => !items.some((item) => item._id === _id));
  const own = items.filter(({ _tombstone }) => !_tombstone);
  return { ...data, system: foundry.utils.mergeObject(data.system, system), items: [...kept, ...own] };
}

/**
 * Whether a token that was placed as a copy of its actor has since got something of its own, beyond the delta that it was
 * placed with. A summon is no such copy.
 */
export function hasOwnChanges(token: TokenDocument, placedWith: Delta = {}): boolean {
  const { actorLink, actor, baseActor } = token;
  return Boolean(
    !actorLink &&
    actor &&
    baseActor &&
    !flagOf(token, SUMMONER) &&
    !isSameActor(actor, actor.toObject(), withDelta(baseActor, placedWith)),
  );
}

/** Whether a document, whose data is `now`, is still as it was created. */
export function isSameDocument(uuid: string, now: DocumentData, created: DocumentData): boolean {
  const { documentName } = placeOf(uuid);
  const stored = documentAt(uuid);
  if (documentName === "Item") return isSameItem(now as ItemData, created as ItemData);
  if (isActor(stored)) return now.name === created.name && isSameActor(stored, now, created);
  if (stored instanceof TokenDocument) return !hasOwnChanges(stored, valueAt(created, "delta") ?? {});
  if (stored instanceof Scene && stored.tokens.some((token) => hasOwnChanges(token))) return false;
  return !["Scene", "JournalEntry", "Combat"].includes(documentName) || isAsCreated(now, created);
}

/** When two copies of a document are the same thing, so that they stack, or so that deleting one loses nothing. */
import { isList, isRecord, listOf, oneLine, recordOf, same, valueAt } from "../rules/index.ts";
import type { ItemData } from "../utils/index.ts";
import { completeItem } from "./item-data.ts";
import type { DocumentData } from "./undo-record.ts";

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

/** Whether the stored data still has every value that it was created with. Foundry fills in the rest. */
function holds(now: unknown, created: unknown): boolean {
  if (isList(now) && isList(created))
    return now.length === created.length && created.every((value, index) => holds(now[index], value));
  if (typeof created === "string" && now !== created)
    return created.includes("<") && tidiedHtml(now) === tidiedHtml(created);
  if (!isRecord(now) || !isRecord(created)) return same(now, created);
  return Object.entries(created).every(([key, value]) => key === "_stats" || holds(now[key], value));
}

/** Nothing has been changed, and nothing added, such as a wall or a page. */
const isAsCreated = (now: object, created: object): boolean =>
  holds(now, created) && Object.entries(now).every(([key, value]) => key in created || !isList(value) || !value.length);

function isSameActor(now: object, created: object): boolean {
  const [items = [], given = []] = [now, created].map((data) => listOf(valueAt(data, "items") ?? []) as ItemData[]);
  const system = (data: object): object => systemOf({ biography: "", ...(valueAt(data, "system") as object) });
  return (
    holds(system(now), system(created)) &&
    same(effectsOf(now), effectsOf(created)) &&
    items.length === given.length &&
    items.every((item) => given.some((other) => isSameItem(item, other)))
  );
}

/** Whether a document is still as it was created. */
export function isSameDocument(documentName: string, now: DocumentData, created: DocumentData): boolean {
  if (documentName === "Item") return isSameItem(now as ItemData, created as ItemData);
  if (["Scene", "JournalEntry", "Combat"].includes(documentName)) return isAsCreated(now, created);
  return documentName !== "Actor" || (now.name === created.name && isSameActor(now, created));
}

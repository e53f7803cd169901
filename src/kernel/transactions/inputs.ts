/** An action's inputs cross to the writer as JSON. Documents and models go by UUID, so the writer reads them as they are then. */
import { Model, unsavedItem } from "../data/index.ts";
import { i18nText, isList, isRecord, recordOf, refuse, type Text, valueAt } from "../rules/index.ts";
import { actorRef, documentAt, type ItemData } from "../utils/index.ts";

const KIND = "terraMagiaKind";

const isDocument = (value: unknown): value is Actor | Item | ChatMessage | Combat | Combatant | TokenDocument =>
  isRecord(value) && "documentName" in value && "uuid" in value;

function encodeDocument(document: { uuid: string; id: string | null }): object {
  if (document instanceof Item && !document.id)
    return { [KIND]: "unsavedItem", data: document.toObject(), actor: encode(document.actor) };
  const actor = document instanceof TokenDocument ? document.actor : document;
  const name = actor instanceof Actor ? actorRef(actor) : (valueAt(document, "name") ?? i18nText("KERNEL.Card.aCard"));
  return { [KIND]: "document", uuid: document.uuid, name };
}

export function encode(value: unknown): unknown {
  if (value === undefined) return { [KIND]: "nothing" };
  if (isList(value)) return value.map(encode);
  if (value instanceof Set) return { [KIND]: "set", values: [...value].map(encode) };
  if (value instanceof foundry.dice.Roll) return { [KIND]: "roll", json: JSON.stringify(value) };
  if (value instanceof Model) return { [KIND]: "model", parent: encode(value.parent) };
  if (isDocument(value)) return encodeDocument(value);
  // JSON would turn these into null, which reads as a value that was left out.
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (typeof value === "function") return {};
  if (!isRecord(value)) return typeof value === "bigint" ? String(value) : value;
  if (isDocument(value.document)) return encodeDocument(value.document);
  const isPlain = Object.getPrototypeOf(value) === Object.prototype;
  return isPlain ? recordOf(Object.keys(value), (key) => encode(value[key])) : {};
}

async function find(uuid: string, name: Text): Promise<unknown> {
  const found: unknown = uuid.startsWith("Compendium.") ? await foundry.utils.fromUuid(uuid) : documentAt(uuid);
  return found ?? refuse("KERNEL.Refused.gone", { name });
}

export async function decode(value: unknown): Promise<unknown> {
  if (isList(value)) return Promise.all(value.map(decode));
  if (!isRecord(value)) return value;
  switch (value[KIND]) {
    case "nothing":
      return undefined;
    case "set":
      return new Set((await decode(value.values)) as unknown[]);
    case "roll":
      return foundry.dice.Roll.fromJSON(String(value.json));
    case "model":
      return valueAt(await decode(value.parent), "system");
    case "document":
      return find(String(value.uuid), value.name as Text);
    case "unsavedItem":
      return unsavedItem(value.data as ItemData, (await decode(value.actor)) as Actor | null);
    default:
      return Object.fromEntries(
        await Promise.all(Object.entries(value).map(async ([key, inner]) => [key, await decode(inner)] as const)),
      );
  }
}

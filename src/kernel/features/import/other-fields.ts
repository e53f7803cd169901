/** The last column of an export. It holds, as JSON, whatever the other columns cannot, so that a list comes back whole. */
import { activeGame, type Column, type ImportKind } from "../../config/index.ts";
import { readName, readValue, unsavedActor } from "../../data/index.ts";
import {
  group,
  i18nText,
  initialOf,
  isList,
  isOneOf,
  isRecord,
  listOf,
  oneLine,
  readOptions,
  readPicture,
  refuse,
  type Spec,
  specAt,
  type Specs,
  valueAt,
  within,
} from "../../rules/index.ts";
import { type ItemData, localizeText } from "../../utils/index.ts";
import { isNothing } from "./nothing.ts";
import type { Exported } from "./origin.ts";

export const OTHER = "other";

/** What the cell says of the row's own document, or of one of its slots' items. */
export interface Holder {
  entry?: Exported;
  effects?: { name: string }[];
}

export interface OtherFields {
  /** By their paths, as the columns have them. */
  values: Record<string, unknown>;
  /** An actor's items that no column describes. */
  items: ItemData[];
  /** By a slot's prefix, which for the document itself is empty. */
  holders: Record<string, Holder | undefined>;
}

const LABEL = i18nText("KERNEL.Import.other");
const refuseField = (path: string): never =>
  refuse("KERNEL.Refused.otherFields", { label: LABEL, text: path.slice(0, 60) });

export const specsOf = (documentName: string, type: string): Specs =>
  (documentName === "Actor" ? activeGame().actors[type]?.model : activeGame().items[type])?.specs ?? refuseField(type);

/** Refuses a value that its field would not store as it is. */
function requireStorable(spec: Spec | undefined, value: unknown, path: string): void {
  if (value === null && spec && (spec.isNullable || spec.isOptional || initialOf(spec) === null)) return;
  if (spec?.kind === "list" && isList(value)) return value.forEach((one) => requireStorable(spec.of, one, path));
  if ((spec?.kind === "group" || spec?.kind === "map") && isRecord(value))
    return Object.entries(value).forEach(([key, one]) =>
      requireStorable(specAt({ spec }, `spec.${key}`), one, `${path}.${key}`),
    );
  if ((spec?.kind === "data" || spec?.kind === "words") && typeof value === "object") return;
  if (spec?.kind === "integer" && spec.isLength && typeof value === "number") return void within(value, path, spec);
  const isAnyText = isOneOf(["html", "text", "words"], spec?.kind) || (spec?.kind === "choice" && !spec.closed);
  if (!spec || !("initial" in spec || isAnyText)) return refuseField(path);
  if (isAnyText ? typeof value !== "string" : readValue(spec, value, path) !== value) refuseField(path);
}

function readEffects(raw: unknown): { name: string }[] {
  const isEffect = (one: unknown): boolean => isRecord(one) && typeof one.name === "string" && Boolean(one.name.trim());
  return isList(raw) && raw.every(isEffect) ? (raw as { name: string }[]) : refuseField("effects");
}

function readEntry(raw: unknown): Exported {
  const { id, name, importedAs = "", imported = {} } = readOptions(raw, ["id", "name", "importedAs", "imported"]);
  const isSound = [id, name, importedAs].every((one) => typeof one === "string") && isRecord(imported);
  return isSound && /^[a-z\d]{16}$/i.test(String(id)) ? (raw as Exported) : refuseField("entry");
}

function readItem(raw: unknown): ItemData {
  const { name, type, img, system = {}, effects } = readOptions(raw, ["name", "type", "img", "system", "effects"]);
  requireStorable(group(specsOf("Item", oneLine(type))), system, oneLine(name));
  const item = { name: readName(name), type: oneLine(type), img: readPicture(img), system: system as object };
  return effects === undefined ? item : Object.assign(item, { effects: readEffects(effects) });
}

function readJson(cell: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(cell) as object) };
  } catch {
    return refuseField(cell);
  }
}

export function otherColumn({ documentName, type, slots = [] }: ImportKind): Column {
  let blank: object | undefined;
  /** The fields of a token are Foundry's, so a value is only held to be of the same kind as a new token's. */
  function requireTokenValue(path: string, value: unknown): void {
    const usual = valueAt((blank ??= unsavedActor({ name: type, type }).toObject()), path) ?? value;
    if (/proto__|constructor/.test(path) || (value !== null && typeof value !== typeof usual)) refuseField(path);
  }
  function read(cell: string): OtherFields {
    const { items = [], ...given } = isNothing(cell) ? {} : readJson(cell);
    const other: OtherFields = { values: {}, items: listOf(items).map(readItem), holders: {} };
    for (const [path, value] of Object.entries(given)) {
      const slot = slots.find(({ prefix }) => path.startsWith(`${prefix}.`));
      const own = slot ? path.slice(slot.prefix.length + 1) : path;
      const holder = (other.holders[slot?.prefix ?? ""] ??= {});
      const system = group(slot ? specsOf("Item", slot.blank.type) : specsOf(documentName, type));
      if (own === "entry") holder.entry = readEntry(value);
      else if (own === "effects") holder.effects = readEffects(value);
      else {
        if (own === "img") readPicture(value);
        else if (documentName === "Actor" && path.startsWith("prototypeToken.")) requireTokenValue(path, value);
        else requireStorable(specAt({ system }, own), value, path);
        other.values[path] = value;
      }
    }
    return other;
  }
  return { path: OTHER, names: [localizeText(LABEL)], show: () => "…", read, isList: true };
}

export const cellFor = (column: Column, value: unknown): string =>
  value === undefined || value === null ? "" : (column.write?.(value) ?? column.show(value));

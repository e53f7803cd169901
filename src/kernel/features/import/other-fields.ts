/** The last column of an export. It holds, as JSON, whatever the other columns cannot, so that a list comes back whole. */
import { activeGame, type Column, type ImportKind } from "../../config/index.ts";
import { readName, readValue } from "../../data/index.ts";
import {
  group,
  i18nText,
  isList,
  isRecord,
  listOf,
  oneLine,
  readOptions,
  refuse,
  type Spec,
  specAt,
  type Specs,
} from "../../rules/index.ts";
import { type ItemData, localizeText } from "../../utils/index.ts";
import { readPicture } from "./columns.ts";
import { isNothing } from "./nothing.ts";

export const OTHER = "other";

export interface OtherFields {
  /** By their paths, as the columns have them. */
  values: Record<string, unknown>;
  /** An actor's items that no column describes. */
  items: ItemData[];
}

const LABEL = i18nText("KERNEL.Import.other");
const refuseField = (path: string): never =>
  refuse("KERNEL.Refused.otherFields", { label: LABEL, text: path.slice(0, 60) });

export const specsOf = (documentName: string, type: string): Specs =>
  (documentName === "Actor" ? activeGame().actors[type]?.model : activeGame().items[type])?.specs ?? refuseField(type);

/** Refuses a value that its field would not store as it is. */
function requireStorable(spec: Spec | undefined, value: unknown, path: string): void {
  if (spec?.kind === "list" && isList(value)) return value.forEach((one) => requireStorable(spec.of, one, path));
  if ((spec?.kind === "group" || spec?.kind === "map") && isRecord(value))
    return Object.entries(value).forEach(([key, one]) =>
      requireStorable(specAt({ spec }, `spec.${key}`), one, `${path}.${key}`),
    );
  if (spec?.kind === "data" && typeof value === "object") return;
  if (!spec || !("initial" in spec || spec.kind === "html")) return refuseField(path);
  const isAnyText = spec.kind === "html" || spec.kind === "text" || (spec.kind === "choice" && !spec.closed);
  if (isAnyText ? typeof value !== "string" : readValue(spec, value, path) !== value) refuseField(path);
}

function readItem(raw: unknown): ItemData {
  const { name, type, img, system = {} } = readOptions(raw, ["name", "type", "img", "system"]);
  requireStorable(group(specsOf("Item", oneLine(type))), system, oneLine(name));
  return { name: readName(name), type: oneLine(type), img: readPicture(img), system: system as object };
}

function readJson(cell: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(cell) as object) };
  } catch {
    return refuseField(cell);
  }
}

export function otherColumn({ documentName, type, slots = [] }: ImportKind): Column {
  function check(path: string, value: unknown): void {
    const slot = slots.find(({ prefix }) => path.startsWith(`${prefix}.`));
    const own = slot ? path.slice(slot.prefix.length + 1) : path;
    const system = group(slot ? specsOf("Item", slot.blank.type) : specsOf(documentName, type));
    if (own === "img") readPicture(value);
    else requireStorable(specAt({ system }, own), value, path);
  }
  return {
    path: OTHER,
    names: [localizeText(LABEL)],
    show: oneLine,
    read(cell): OtherFields {
      const { items = [], ...values } = isNothing(cell) ? {} : readJson(cell);
      for (const [path, value] of Object.entries(values)) check(path, value);
      return { values, items: listOf(items).map(readItem) };
    },
  };
}

export const cellFor = (column: Column, value: unknown): string =>
  value === undefined || value === null ? "" : (column.write?.(value) ?? column.show(value));

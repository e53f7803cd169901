/** Text in a number field would make Foundry hide the whole document. It is set aside, and shown on the sheet. */
import { SYSTEM_ID } from "../id.ts";
import { readWhole } from "../rules/entry.ts";
import { Refusal, tried } from "../rules/refusal.ts";
import { group, initialOf, type Spec, specAt, type Specs } from "../rules/spec.ts";
import { listOf, same, valueAt, withValueAt } from "../rules/values.ts";
import type { AnyModel } from "../transactions/typed-values.ts";
import { flagOf } from "../utils/flags.ts";
import type { StoredData } from "./steps.ts";

export const UNREAD = "unread";

export interface UnreadValue {
  path: string;
  text: string;
}

function textsInNumbers(spec: Spec, value: unknown, path: string): UnreadValue[] {
  const inside = (key: string, inner: Spec, held: unknown): UnreadValue[] =>
    textsInNumbers(inner, held, path ? `${path}.${key}` : key);
  if (spec.kind === "whole")
    return typeof value === "string" && Number.isNaN(Number(value)) ? [{ path, text: value }] : [];
  if (typeof value !== "object" || !value) return [];
  if (spec.kind === "group")
    return Object.entries(spec.fields).flatMap(([key, field]) => inside(key, field, valueAt(value, key)));
  return spec.kind === "list" || spec.kind === "map"
    ? Object.entries(value).flatMap(([key, held]) => inside(key, spec.of, held))
    : [];
}

/** Only a whole stored document is mended. Bad input in an update is still turned away. */
export function keepUnreadNumbers(source: StoredData, specs: Specs): void {
  if (!source._id || !source.name) return;
  const unread: UnreadValue[] = [];
  for (const { path, text } of textsInNumbers(group(specs), source.system, "")) {
    const spec = specAt(specs, path);
    const read = spec?.kind === "whole" ? tried(() => readWhole(text, path, spec)) : undefined;
    if (read instanceof Refusal) unread.push({ path, text });
    source.system = withValueAt(source.system, path, read instanceof Refusal && spec ? initialOf(spec) : read);
  }
  if (unread.length) source.flags = withValueAt(source.flags ?? {}, `${SYSTEM_ID}.${UNREAD}`, unread);
}

/** What is still set aside: a value that has been typed over since is not. */
export function unreadValuesOf(model: AnyModel): UnreadValue[] {
  const isStillDefault = ({ path }: UnreadValue): boolean => {
    const spec = model.specAt(path);
    return spec !== undefined && same(valueAt(model.stored, path), initialOf(spec));
  };
  return (listOf(flagOf(model.parent, UNREAD) ?? []) as UnreadValue[]).filter(isStillDefault);
}

import { UNREAD, type UnreadValue } from "../data/index.ts";
import {
  catchRefusal,
  group,
  initialOf,
  readInteger,
  Refusal,
  type Spec,
  specAt,
  type Specs,
  type StoredData,
  valueAt,
  withValueAt,
} from "../rules/index.ts";
import { SYSTEM_ID } from "../utils/index.ts";

function textsInNumbers(spec: Spec, value: unknown, path: string): UnreadValue[] {
  const inside = (key: string, inner: Spec, held: unknown): UnreadValue[] =>
    textsInNumbers(inner, held, path ? `${path}.${key}` : key);
  if (spec.kind === "integer")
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
    const read = spec?.kind === "integer" ? catchRefusal(() => readInteger(text, path, spec)) : undefined;
    if (read instanceof Refusal) unread.push({ path, text });
    source.system = withValueAt(source.system, path, read instanceof Refusal && spec ? initialOf(spec) : read);
  }
  if (unread.length) source.flags = withValueAt(source.flags ?? {}, `${SYSTEM_ID}.${UNREAD}`, unread);
}

/** What a row's values do to a document that exists. */
import type { Field } from "../../config/index.ts";
import { same, valueAt } from "../../rules/index.ts";
import { lastImported, type Stored } from "./origin.ts";

/** A value that a row gives to one field. */
export interface Entry {
  field: Field;
  /** The field's path in the document that holds it, which for an actor's item is the item. */
  path: string;
  value: unknown;
}

export interface FieldChange {
  label: string;
  from: string;
  to: string;
  /** What becomes of a value that was changed by hand after it was imported. */
  byHand?: "kept" | "replaced";
}

/** Foundry may store a text with other markup than it was given, so values that read alike are alike. */
const alike = (field: Field, a: unknown, b: unknown): boolean => same(a, b) || field.show(a) === field.show(b);

export const valuesOf = (entries: readonly Entry[]): Record<string, unknown> =>
  Object.fromEntries(entries.map(({ path, value }) => [path, value]));

export interface Comparison {
  values: Record<string, unknown>;
  changes: FieldChange[];
  /** What to record as imported. A cell that only repeats an edit leaves it an edit. */
  record: Record<string, unknown>;
}

/** A value that was changed by hand stays until its cell changes too, unless the GM asks to replace it. */
export function compare(document: Stored, entries: readonly Entry[], replacesEdits: boolean): Comparison {
  const last = lastImported(document);
  const values: Record<string, unknown> = {};
  const changes: FieldChange[] = [];
  const record = { ...valuesOf(entries), ...last };
  for (const { field, path, value } of entries) {
    const stored = valueAt(document, path);
    if (alike(field, stored, value)) continue;
    record[path] = value;
    const isEdited = path in last && !alike(field, stored, last[path]);
    const isKept = isEdited && !replacesEdits && same(value, last[path]);
    if (!isKept) values[path] = value;
    const change: FieldChange = { label: field.names[0] ?? "", from: field.show(stored), to: field.show(value) };
    if (isEdited) change.byHand = isKept ? "kept" : "replaced";
    changes.push(change);
  }
  return { values, changes, record };
}

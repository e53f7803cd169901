import type { Vocabulary } from "./formula.ts";
import type { Bounds } from "./parsing.ts";
import type { Text } from "./text.ts";
import { listOf, recordOf, valueAt } from "./values.ts";

/**
 * A spec describes one stored value. The data model, the sheet's input, the spreadsheet column and the range check
 * are all made from it, so they cannot disagree.
 */
export type Spec<Value = unknown> = Shape & { readonly holds?: Value; isOptional?: boolean; isNullable?: boolean };
export type Specs = Record<string, Spec>;
export type Values<Fields extends Specs> = { -readonly [Key in keyof Fields]: Required<Fields[Key]>["holds"] };

/** Stored values and the words for them, which may be language keys. */
export type Options = () => Record<string, string>;

type Shape =
  | ({ kind: "integer"; initial: number | null; count: boolean; isLength?: boolean } & Bounds)
  | { kind: "text"; initial: string }
  | { kind: "html" }
  | { kind: "flag"; initial: boolean }
  | { kind: "choice"; initial: string; options: Options; closed: boolean }
  | { kind: "formula"; initial: string; check: Vocabulary | ((text: string) => unknown) }
  | { kind: "group"; fields: Specs }
  | { kind: "list"; of: Spec }
  | { kind: "map"; of: Spec }
  | { kind: "data" }
  | { kind: "words" };

export const integer = (min: number, max: number, initial = Math.max(0, min)): Spec<number> => ({
  kind: "integer",
  min,
  max,
  initial,
  count: false,
});

/** A running count, where typing "+5" adds five. */
export const count = (max: number, initial = 0): Spec<number> => ({
  kind: "integer",
  min: 0,
  max,
  initial,
  count: true,
});

export const optionalInteger = (min: number, max: number): Spec<number | null> => ({
  kind: "integer",
  min,
  max,
  initial: null,
  count: false,
});

/** A length, which may have a decimal, and may be typed with its unit. */
export const measure = (max: number, initial: number | null = null): Spec<number | null> => ({
  kind: "integer",
  min: 0,
  max,
  initial,
  count: false,
  isLength: true,
});

/** Any number that our own code works out, such as a total or a coordinate. */
export const number = (): Spec<number> => ({
  kind: "integer",
  min: Number.MIN_SAFE_INTEGER,
  max: Number.MAX_SAFE_INTEGER,
  initial: 0,
  count: false,
  isLength: true,
});

/** A moment on the game clock, in seconds. */
export const moment = (): Spec<number | null> => optionalInteger(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

export const text = (initial = ""): Spec<string> => ({ kind: "text", initial });

export const html = (): Spec<string> => ({ kind: "html" });

export const flag = (initial = false): Spec<boolean> => ({ kind: "flag", initial });

/** The language keys of fixed choices. The empty choice reads "None". */
export const labelsOf = <Key extends string>(keys: readonly Key[], prefix: string): Record<Key, string> =>
  recordOf(keys, (key) => (key ? `${prefix}.${key}` : "KERNEL.none"));

export function choice<const Key extends string>(keys: readonly Key[], prefix: string, initial?: Key): Spec<Key> {
  return { kind: "choice", initial: initial ?? keys[0] ?? "", options: () => labelsOf(keys, prefix), closed: true };
}

/** A choice among options that the world can change, so a stored value outlives its option. */
export const openChoice = (options: Options, initial = ""): Spec<string> => ({
  kind: "choice",
  initial,
  options,
  closed: false,
});

export function formula(check: Vocabulary | ((text: string) => unknown), initial = ""): Spec<string> {
  return { kind: "formula", initial, check };
}

export const group = <Fields extends Specs>(fields: Fields): Spec<Values<Fields>> => ({ kind: "group", fields });

export const list = <Value>(of: Spec<Value>): Spec<Value[]> => ({ kind: "list", of });

export const map = <Value>(of: Spec<Value>): Spec<Record<string, Value>> => ({ kind: "map", of });

/** Data whose shape is another model's, such as a copy of an item. */
export const data = <Value extends object>(): Spec<Value> => ({ kind: "data" });

/** A spec for each field of a type. */
export type FieldsOf<Data> = { [Key in keyof Data]-?: Spec<Data[Key]> };

/** A group that has the fields of a type, and no others. */
export const shape = <Data>(fields: FieldsOf<Data>): Spec<Data> => ({ kind: "group", fields });

/** A word that our own code chooses from a fixed few. */
export const word = <Key extends string>(): Spec<Key> => ({ kind: "text", initial: "" });

/** A group that is null until it is set. */
export const nullable = <Value>(spec: Spec<Value>): Spec<Value | null> => ({ ...spec, isNullable: true });

/** A `Text`, which is a string or an object. */
export const storedText = (): Spec<Text> => ({ kind: "words" });

/** A value that is left out of the stored data until it is set. */
export const optional = <Value>(spec: Spec<Value>): Spec<Value> => ({ ...spec, isOptional: true });

export function specAt(fields: Specs, path: string): Spec | undefined {
  return path.split(".").reduce<Spec | undefined>((spec, key) => {
    if (spec?.kind === "group") return Object.hasOwn(spec.fields, key) ? spec.fields[key] : undefined;
    return spec?.kind === "list" || spec?.kind === "map" ? spec.of : undefined;
  }, group(fields));
}

export function initialOf(spec: Spec): unknown {
  if (spec.isNullable) return null;
  if (spec.kind === "group")
    return Object.fromEntries(Object.entries(spec.fields).map(([key, field]) => [key, initialOf(field)]));
  return "initial" in spec ? spec.initial : { html: "", words: "", list: [], map: {}, data: null }[spec.kind];
}

/** The values that a model has for some of its fields. */
export const picked = <Fields extends Specs>(model: NoInfer<Values<Fields>>, fields: Fields): Values<Fields> =>
  recordOf(Object.keys(fields), (key) => model[key as keyof Values<Fields>]) as Values<Fields>;

/** Some values, with a spec's own for whatever they leave out. */
export function filledIn(spec: Spec, value: unknown): unknown {
  if (spec.kind === "list") return listOf(value ?? []).map((one) => filledIn(spec.of, one));
  if (spec.kind !== "group") return value ?? initialOf(spec);
  return recordOf(
    Object.keys(spec.fields),
    (key) => spec.fields[key] && filledIn(spec.fields[key], valueAt(value, key)),
  );
}

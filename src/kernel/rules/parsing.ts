import { refuse } from "./refusal.ts";
import type { Text } from "./text.ts";
import { isRecord, recordOf } from "./values.ts";

export interface Bounds {
  min: number;
  max: number;
}

const GROUPED = /^\d{1,3}([, '’])\d{3}(?:\1\d{3})*$|^\d{1,3}(?:\.\d{3}){2,}$/;
/** "1.200" could be a fraction, but "1.200,00" cannot. */
const DOTTED = /^\d{1,3}(?:\.\d{3})+(?=,\d+$)/;

/** A number's text without the signs between its thousands. Its decimals stay. */
function ungrouped(text: string): string {
  const [, whole = "", decimals = ""] = /^(.*?)([.,]\d{1,2})?$/.exec(text) ?? [];
  const isGrouped = GROUPED.test(whole) && !(decimals && whole.includes(decimals.charAt(0)));
  return isGrouped ? whole.replace(/\D/g, "") + decimals : text.replace(DOTTED, (part) => part.replace(/\D/g, ""));
}

/** A user's own words on one line, with every sign that they typed. */
export function oneLine(raw: unknown): string {
  const text = typeof raw === "string" ? raw : typeof raw === "number" || typeof raw === "boolean" ? String(raw) : "";
  return text
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export const readWords = (raw: unknown, label: Text): string =>
  oneLine(raw) || refuse("KERNEL.Refused.empty", { label });

/** Foundry would refuse a whole document for a path that is no picture's. */
export const readPicture = (raw: unknown): string =>
  /\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)(\?.*)?$/i.test(oneLine(raw))
    ? oneLine(raw)
    : refuse("KERNEL.Refused.picture", { text: oneLine(raw).slice(0, 60) });

/** Text that is to be parsed, without its invisible characters, odd spaces and typographic minus signs. */
export const normalize = (raw: unknown): string =>
  oneLine(
    oneLine(raw)
      // A raised or circled digit is a power or a footnote, and must not join the number before it.
      .replace(/\P{No}+/gu, (run) => run.normalize("NFKC"))
      .replace(/\p{Cf}/gu, "")
      .replace(/[−–—]/g, "-"),
  );

/** A name reduced to what tells it apart: "Mental Fortitude" and "mentalFortitude" are one. Vowel signs and accents count. */
export const slug = (raw: unknown): string =>
  normalize(raw)
    .replace(/İ/g, "i")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]|\p{Variation_Selector}/gu, "");

export const isBlank = (raw: unknown): boolean =>
  raw === undefined || raw === null || (typeof raw === "string" && !normalize(raw));

export const isSigned = (raw: unknown): boolean => typeof raw === "string" && /^[+-]/.test(normalize(raw));

const shown = (raw: unknown): string => normalize(raw).slice(0, 40) || typeof raw;

export function within(value: number, label: Text, { min, max }: Bounds): number {
  if (value < min || value > max) refuse("KERNEL.Refused.range", { label, value, min, max });
  return value;
}

export function readInteger(raw: unknown, label: Text, bounds: Bounds): number {
  if (isBlank(raw)) refuse("KERNEL.Refused.empty", { label });
  const [, sign, body = ""] = /^(?:= ?)?([+-]?) ?(.*)$/.exec(normalize(raw)) ?? [];
  const digits = ungrouped(body).replace(/(?<=^\d+)[.,]0{1,2}$/, "");
  if (/^\d*[.,]\d+$/.test(digits)) refuse("KERNEL.Refused.fraction", { label, text: shown(raw) });
  if (!/^\d+$/.test(digits)) refuse("KERNEL.Refused.number", { label, text: shown(raw) });
  return within(sign === "-" ? 0 - Number(digits) : Number(digits), label, bounds);
}

export const readIntegerOr = <Fallback>(fallback: Fallback, raw: unknown, label: Text, bounds: Bounds) =>
  isBlank(raw) ? fallback : readInteger(raw, label, bounds);

/** For a running count: "+5" and "-3" move it, and "4" sets it. */
export function readCount(raw: unknown, current: number, label: Text, bounds: Bounds): number {
  if (!isSigned(raw)) return readInteger(raw, label, bounds);
  return within(current + readInteger(raw, label, { min: -bounds.max, max: bounds.max }), label, bounds);
}

/** Finds one of the options by its key or by the name that users see. */
export function findChoice<Key extends string>(raw: unknown, options: Record<Key, string>): Key | undefined {
  if (typeof raw === "object" && raw) return undefined;
  const wanted = slug(raw);
  const keys = Object.keys(options) as Key[];
  return keys.find((key) => slug(key) === wanted) ?? keys.find((key) => slug(options[key]) === wanted);
}

/** Takes the one word that names an option out of a link's words, wherever it stands. */
export function takeWord<Key extends string>(
  words: string[],
  options: Record<Key, string>,
): [Key | undefined, string[]] {
  const index = words.findIndex((word) => /\p{L}/u.test(word) && findChoice(word, options));
  return index < 0 ? [undefined, words] : [findChoice(words[index], options), words.toSpliced(index, 1)];
}

export function readChoice<Key extends string>(raw: unknown, label: Text, options: Record<Key, string>): Key {
  const names = Object.values(options).join(", ");
  return (
    findChoice(raw, options) ??
    refuse(isBlank(raw) ? "KERNEL.Refused.noChoice" : "KERNEL.Refused.choice", { label, text: shown(raw), names })
  );
}

export function readFlag(raw: unknown, label: Text): boolean {
  const word = normalize(raw).toLowerCase();
  if (["true", "yes", "y", "x", "1"].includes(word)) return true;
  if (["false", "no", "n", "0"].includes(word) || isBlank(raw)) return false;
  return refuse("KERNEL.Refused.flag", { label, text: shown(raw) });
}

/** Options of which a call needs at least one. */
export function readSomeOptions<Key extends string>(
  raw: unknown,
  known: readonly Key[],
): Partial<Record<Key, unknown>> {
  const given = readOptions(raw, known);
  return Object.keys(given).length ? given : refuse("KERNEL.Refused.options", { names: known.join(", ") });
}

/** A macro's options. A misspelt one is refused, since ignoring it would give a wrong result in silence. */
export function readOptions<Key extends string>(raw: unknown, known: readonly Key[]): Partial<Record<Key, unknown>> {
  if (raw === undefined) return {};
  const names = known.join(", ");
  if (!isRecord(raw)) refuse("KERNEL.Refused.options", { names });
  const stray = Object.keys(raw).find((key) => !known.some((name) => name === key));
  if (stray !== undefined) refuse("KERNEL.Refused.option", { text: stray, names });
  return raw as Partial<Record<Key, unknown>>;
}

type Readers = Record<string, (raw: unknown) => unknown>;

/** A macro's options, each read by the function of its name. */
export function readEach<Known extends Readers>(
  raw: unknown,
  readers: Known,
): { [Key in keyof Known]: ReturnType<Known[Key]> } {
  const given = readOptions(raw, Object.keys(readers));
  const values = Object.entries(readers).map(([key, read]) => [key, read(given[key])]);
  return Object.fromEntries(values) as { [Key in keyof Known]: ReturnType<Known[Key]> };
}

/** A reader for an option that may be left out. */
export const ifGiven =
  <Value>(read: (raw: unknown) => Value) =>
  (raw: unknown): Value | undefined =>
    isBlank(raw) ? undefined : read(raw);

/** Readers for options that are yes or no. */
export const flagReaders = <Key extends string>(...keys: Key[]): Record<Key, (raw: unknown) => boolean> =>
  recordOf(keys, (key) => (raw: unknown) => readFlag(raw, key));

export function requireBudget(label: Text, spent: number, allowed: number): void {
  if (spent > allowed) refuse("KERNEL.Refused.budget", { label, spent, allowed });
}

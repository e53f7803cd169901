import { i18nText, labelsOf, readChoice, Refusal, type Slots, type Text } from "../rules/index.ts";
import { actorRef, knownName, knowsDice } from "./actor-ref.ts";

let plurals: Intl.PluralRules | undefined;

/** A key may hold a text for each plural form. Its `count` chooses among them, or else its first number. */
function pluralKey(key: string, data: Slots): string {
  const count = [data.count, ...Object.values(data)].find((value) => typeof value === "number");
  if (count === undefined || !game.i18n.has(`${key}.other`)) return key;
  const form = `${key}.${(plurals ??= new Intl.PluralRules(game.i18n.lang)).select(count)}`;
  return game.i18n.has(form) ? form : `${key}.other`;
}

/** Whether a language key has a text, or one for each number. */
export const hasText = (key: string): boolean => game.i18n.has(key) || game.i18n.has(`${key}.other`);

/** A language key's text with its placeholders still in it. */
export const templateOf = (key: string, count?: number): string =>
  game.i18n.localize(count === undefined ? key : pluralKey(key, { count }));

/** A language key in the viewer's language. The result is text, never markup. */
export function localize(key: string, data: Slots = {}): string {
  const slots = Object.entries(data).map(
    ([name, value]) => [name, typeof value === "number" ? numeral(value) : localizeText(value)] as const,
  );
  return slots.length ? game.i18n.format(pluralKey(key, data), Object.fromEntries(slots)) : game.i18n.localize(key);
}

export function localizeText(text: Text): string {
  if (typeof text === "string") return text;
  if ("key" in text) return localize(text.key, text.data);
  if (text.item !== undefined) return knowsDice(text) ? text.item : localize("KERNEL.Rule.unknown");
  return knownName(text) ?? localize("KERNEL.someone");
}

export const nameOf = ({ parent }: { parent: Actor }): string => localizeText(actorRef(parent));

let numerals: Intl.NumberFormat | undefined;

const numeral = (value: number): string => (numerals ??= new Intl.NumberFormat(game.i18n.lang)).format(value);

/** A label that may be a language key or a table's own word. */
export const localizeIfKey = (keyOrText: string): string =>
  game.i18n.has(keyOrText) ? game.i18n.localize(keyOrText) : keyOrText;

export function localizeAll<Key extends string>(options: Record<Key, string>): Record<Key, string> {
  return Object.fromEntries(Object.entries<string>(options).map(([key, text]) => [key, localizeIfKey(text)])) as Record<
    Key,
    string
  >;
}

/** Fixed choices, with the words for them under one language key. */
export const localizedChoices = <Key extends string>(keys: readonly Key[], prefix: string): Record<Key, string> =>
  localizeAll(labelsOf(keys, prefix));

export function causeOf(error: unknown): string {
  if (error instanceof Refusal) return localizeText(error.text);
  return error instanceof Error ? error.message : String(error);
}

/** Foundry's notifications take markup, so a name in one is escaped first. */
export function notify(level: "info" | "warn" | "error", message: string, options = {}): void {
  ui.notifications[level](Handlebars.escapeExpression(message), options);
}

export function showError(error: unknown): void {
  notify(error instanceof Refusal ? "warn" : "error", causeOf(error));
  if (!(error instanceof Refusal)) console.error(error);
}

/** Runs what a click started, and tells the user if it was refused or failed. */
export async function notifyOnError(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    showError(error);
  }
}

/** Reads one of some fixed choices, by its key or its name. `label` and `names` are language keys. */
export const readKey = <Key extends string>(raw: unknown, label: string, keys: readonly Key[], names: string): Key =>
  readChoice(raw, i18nText(label), localizedChoices(keys, names));

/** For work that nobody asked for, whose encounter or actor may have been deleted meanwhile. */
export function ignoreRefusal(error: unknown): void {
  if (!(error instanceof Refusal)) console.error(error);
}

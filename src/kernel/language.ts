import { Refusal } from "./rules/refusal.ts";
import { labelsOf } from "./rules/spec.ts";
import type { Slots, Text } from "./rules/text.ts";
import { actorRef, knownName } from "./utils/actor-ref.ts";

/** A language key in the viewer's language. The result is text, never markup. */
export function words(key: string, data: Slots = {}): string {
  const slots = Object.entries(data).map(
    ([name, value]) => [name, typeof value === "number" ? numeral(value) : say(value)] as const,
  );
  return slots.length ? game.i18n.format(key, Object.fromEntries(slots)) : game.i18n.localize(key);
}

export function say(text: Text): string {
  if (typeof text === "string") return text;
  return "key" in text ? words(text.key, text.data) : (knownName(text) ?? words("KERNEL.someone"));
}

export const nameOf = ({ parent }: { parent: Actor }): string => say(actorRef(parent));

let numerals: Intl.NumberFormat | undefined;

const numeral = (value: number): string => (numerals ??= new Intl.NumberFormat(game.i18n.lang)).format(value);

/** A label that may be a language key or a table's own word. */
export const label = (keyOrText: string): string =>
  game.i18n.has(keyOrText) ? game.i18n.localize(keyOrText) : keyOrText;

export function labelled<Key extends string>(options: Record<Key, string>): Record<Key, string> {
  return Object.fromEntries(Object.entries<string>(options).map(([key, text]) => [key, label(text)])) as Record<
    Key,
    string
  >;
}

/** Fixed choices, with the words for them under one language key. */
export const named = <Key extends string>(keys: readonly Key[], prefix: string): Record<Key, string> =>
  labelled(labelsOf(keys, prefix));

export function causeOf(error: unknown): string {
  if (error instanceof Refusal) return say(error.text);
  return error instanceof Error ? error.message : String(error);
}

/** Foundry's notifications take markup, so a name in one is escaped first. */
export function notify(level: "info" | "warn" | "error", message: string, options = {}): void {
  ui.notifications[level](Handlebars.escapeExpression(message), options);
}

/** Runs what a click started, and tells the user if it was refused or failed. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify(error instanceof Refusal ? "warn" : "error", causeOf(error));
    if (!(error instanceof Refusal)) console.error(error);
  }
}

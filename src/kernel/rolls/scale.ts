import { named } from "../language.ts";
import { type Bounds, findChoice, isBlank, readWhole, tidy } from "../rules/entry.ts";
import { tried } from "../rules/refusal.ts";
import type { Text } from "../rules/text.ts";

/** A game's difficulties: a range of numbers, some of which have names. */
export interface Scale extends Bounds {
  label: Text;
  steps: Record<string, number>;
  /** The language key under which the steps' names stand. */
  names: string;
}

/** Reads a number or a step's name. Nothing at all is null. */
export function readOnScale(raw: unknown, scale: Scale): number | null {
  if (isBlank(raw)) return null;
  const step = /\p{L}/u.test(tidy(raw)) ? findChoice(raw, named(Object.keys(scale.steps), scale.names)) : undefined;
  return scale.steps[step ?? ""] ?? readWhole(raw, scale.label, scale);
}

/** Splits a link's words into what is rolled and the difficulty that may end them. */
export function takeDifficulty(words: string[], scale: Scale): [string[], number | null] {
  const difficulty = words.length > 1 ? tried(() => readOnScale(words.at(-1), scale)) : null;
  return typeof difficulty === "number" ? [words.slice(0, -1), difficulty] : [words, null];
}

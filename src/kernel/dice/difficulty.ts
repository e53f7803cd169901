import { type Bounds, catchRefusal, findChoice, isBlank, normalize, readInteger, type Text } from "../rules/index.ts";
import { localizedChoices } from "../utils/index.ts";

/** A game's difficulties: a range of numbers, some of which have names. */
export interface DifficultyScale extends Bounds {
  label: Text;
  steps: Record<string, number>;
  /** The language key under which the steps' names stand. */
  names: string;
}

/** Reads a number or a step's name. Nothing at all is null. */
export function readOnScale(raw: unknown, scale: DifficultyScale): number | null {
  if (isBlank(raw)) return null;
  const step = /\p{L}/u.test(normalize(raw))
    ? findChoice(raw, localizedChoices(Object.keys(scale.steps), scale.names))
    : undefined;
  return scale.steps[step ?? ""] ?? readInteger(raw, scale.label, scale);
}

/** Splits a link's words into what is rolled and the difficulty that may end them. */
export function takeDifficulty(words: string[], scale: DifficultyScale): [string[], number | null] {
  const difficulty = words.length > 1 ? catchRefusal(() => readOnScale(words.at(-1), scale)) : null;
  return typeof difficulty === "number" ? [words.slice(0, -1), difficulty] : [words, null];
}

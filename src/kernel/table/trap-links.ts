/** One grammar for every game's trap links: damage, a check against it, an ailment and an effect, in any order. */
import { type DifficultyScale, readOnScale } from "../dice/index.ts";
import { type Bounds, catchRefusal, readIntegerOr, Refusal, refuse, takeWord, type Text } from "../rules/index.ts";
import { localizeText } from "../utils/index.ts";
import {
  type NamedEffect,
  refuseEffectName,
  requireNoMoreWords,
  takeEffect,
  takeName,
  withoutJoiners,
} from "./effects/statuses.ts";

/** The parts of a link that any game reads the same way. */
export interface TrapWords<Type extends string, Ailment extends string, Check extends string> {
  formula: string;
  type: Type | undefined;
  save: { check: Check; difficulty: number; halves: boolean } | undefined;
  ailment: { key: Ailment; level: number } | undefined;
  effect: NamedEffect | undefined;
}

/** A game's words. Each list gives the name of each key. */
export interface TrapVocabulary<Type extends string, Ailment extends string, Check extends string> {
  types: Record<Type, Text>;
  ailments: Record<Ailment, Text>;
  levels: Bounds;
  checks: Record<Check, Text>;
  difficulties: DifficultyScale;
  /** Refuses words that are no damage. */
  readFormula(words: string[]): string;
}

function takeOneOf<Key extends string>(words: string[], names: Record<Key, Text>) {
  return takeName(words, Object.keys(names) as Key[], (key) => [key, localizeText(names[key])]);
}

/** Takes "dodge 15 half" out. Without "half" a success avoids everything. A stat that no difficulty follows is part of the formula. */
function takeSave<Check extends string>(
  words: string[],
  vocabulary: Pick<TrapVocabulary<string, string, Check>, "checks" | "difficulties">,
): [TrapWords<string, string, Check>["save"], string[]] {
  const { checks, difficulties } = vocabulary;
  const found = takeOneOf(words, checks);
  if (!found) return [undefined, words];
  const [word = "", ...after] = found.after;
  const difficulty = /^[+-]/.test(word) ? null : catchRefusal(() => readOnScale(word, difficulties));
  if (typeof difficulty !== "number") {
    const [save, rest] = takeSave(found.after, vocabulary);
    return [save, [...words.slice(0, words.length - found.after.length), ...rest]];
  }
  const [outcome, rest] = takeWord(
    after.filter((one) => one !== "for"),
    { half: "half", none: "negates" },
  );
  return [{ check: found.thing, difficulty, halves: outcome === "half" }, [...found.before, ...rest]];
}

export function readTrapWords<Type extends string, Ailment extends string, Check extends string>(
  given: string[],
  vocabulary: TrapVocabulary<Type, Ailment, Check>,
  hasDamage: boolean,
): TrapWords<Type, Ailment, Check> {
  const words = withoutJoiners(given);
  const typed = hasDamage ? takeOneOf(words, vocabulary.types) : undefined;
  const [effect, afterEffect] = takeEffect(typed ? [...typed.before, ...typed.after] : words);
  const ailing = takeOneOf(afterEffect, vocabulary.ailments);
  const [number] = ailing?.after.filter((word, index) => !index && /^[+-]?\d+$/.test(word)) ?? [];
  const ailment = ailing && {
    key: ailing.thing,
    level: readIntegerOr(1, number, vocabulary.ailments[ailing.thing], vocabulary.levels),
  };
  const [save, rest] = takeSave(
    ailing ? [...ailing.before, ...ailing.after.slice(number ? 1 : 0)] : afterEffect,
    vocabulary,
  );
  const stray = takeOneOf(rest, vocabulary.checks);
  const formula = hasDamage ? catchRefusal(() => vocabulary.readFormula(rest)) : "";
  // A check's name that is left over has no difficulty, which is the cause to name.
  if (stray && (!hasDamage || formula instanceof Refusal))
    if (readOnScale(stray.after[0], vocabulary.difficulties) === null)
      refuse("KERNEL.Refused.empty", { label: vocabulary.difficulties.label });
  if (formula instanceof Refusal) throw formula;
  if (!hasDamage && !effect && !ailment) refuseEffectName(rest);
  if (!hasDamage) requireNoMoreWords(rest);
  return { formula, type: typed?.thing, save, ailment, effect };
}

/** The words for a length, a percentage, and an effect or one of the game's own conditions. */
import { keyOfName } from "../../engine/index.ts";
import { type LengthUnit, normalize } from "../../rules/index.ts";
import { type Listing, listings, localize, localizeAll, nameAt, templateOf } from "../../utils/index.ts";
import type { RuleWords } from "./rule-words.ts";
import type { Slot, Word, Wording } from "./words.ts";

const effectsOffered = ({ effectType }: RuleWords): Listing[] =>
  listings("Item", effectType).filter(({ isVisible }) => isVisible);

const byName = (options: [string, string][]): Record<string, string> =>
  Object.fromEntries(options.toSorted(([, a], [, b]) => a.localeCompare(b)));

export const firstEffect = (words: RuleWords): string =>
  Object.keys(byName(effectsOffered(words).map(({ uuid, name }) => [uuid, name])))[0] ?? "";

/** An effect to give, by its UUID. */
export function effectSlot(
  wording: Wording,
  path: string,
  words: RuleWords,
  conditions = words.conditions,
  own: Partial<Slot> = {},
): Slot {
  const value = own.value ?? wording.textAt(path);
  const options = (): Record<string, string> =>
    byName([
      ...Object.entries(localizeAll(conditions)),
      ...effectsOffered(words).map(({ uuid, name }): [string, string] => [uuid, name]),
    ]);
  const shown = value in conditions ? localize(conditions[value] ?? "") : nameAt(value);
  return wording.slot(path, { options, shown, tint: "harm", ...own });
}

/** An effect to look for, by its key. */
export function effectKeySlot(wording: Wording, path: string, words: RuleWords): Slot {
  const value = wording.textAt(path);
  const options = (): Record<string, string> =>
    byName([
      ...Object.entries(localizeAll(words.conditions)),
      ...effectsOffered(words).map((one): [string, string] => [keyOfName(one), one.name]),
    ]);
  return wording.slot(path, { options, tint: "harm", ...(value.includes(".") && { shown: nameAt(value) }) });
}

export const firstEffectKey = (words: RuleWords): string =>
  Object.keys(words.conditions)[0] ?? keyOfName(effectsOffered(words)[0] ?? { name: "" });

/** A length, whose word shows its unit and may be typed with it. */
export function lengthWords(slot: Slot, unit: LengthUnit): Word[] {
  const template = (count: number): string => templateOf(`KERNEL.Length.${unit}`, count);
  const names = [2, 1].map((count) => template(count).replace("{count}", "").trim().toLowerCase());
  const bare = (raw: string): string => {
    const typed = normalize(raw);
    const name = names.find((one) => typed.toLowerCase().endsWith(one) && /[\d ]$/.test(typed.slice(0, -one.length)));
    return name ? typed.slice(0, -name.length) : raw;
  };
  const shown = template(Number(slot.value)).replace("{count}", () => slot.shown);
  return [{ ...slot, shown, path: undefined, write: (raw) => slot.write(bare(raw)) }];
}

/** A number whose word shows it as a percentage, and may be typed as one. */
export const inPercent = (slot: Slot): Slot => ({
  ...slot,
  shown: localize("KERNEL.Rule.percent", { value: slot.shown }),
  write: (raw) => slot.write(raw.replace("%", "")),
});

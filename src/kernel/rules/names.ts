import { oneLine, slug } from "./parsing.ts";
import { refuse } from "./refusal.ts";
import { valueAt } from "./values.ts";

/** A key in camel case that no skill has yet. It starts with a letter, since a number in a path means a row. */
export function newSkillKey(name: string, taken: readonly string[]): string {
  const parts = name.split(/\s+/).map(slug).filter(Boolean);
  const stem = parts
    .map((word, index) => (index ? word.charAt(0).toUpperCase() + word.slice(1) : word))
    .join("")
    .replace(/^(?!\p{L})/u, "skill");
  let key = stem;
  for (let copy = 2; taken.includes(key) || key in Object.prototype; copy++) key = `${stem}${copy}`;
  return key;
}

export function requireDistinctNames(names: readonly string[], refusal = "KERNEL.Refused.repeatedSkill"): void {
  const repeated = names.find((name, index) => names.findIndex((other) => slug(other) === slug(name)) < index);
  if (repeated) refuse(refusal, { name: repeated });
}

/** Words for a key whose own name is no longer kept: "seaLore" is "Sea Lore". */
export const nameFromKey = (key: string): string =>
  key.replace(/(?<=\p{Ll})\p{Lu}/gu, " $&").replace(/^./u, (first) => first.toUpperCase());

export const ORIGINAL_NAME = "flags.babele.originalName";

/** The name that is the same in every user's language. */
export const originalNameOf = (named: { name: string }): string =>
  oneLine(valueAt(named, "originalName") ?? valueAt(named, ORIGINAL_NAME)) || named.name;

import { label, say } from "../../../kernel/language.ts";
import type { Vocabulary } from "../../../kernel/rules/formula.ts";
import { nameFromKey } from "../../../kernel/rules/names.ts";
import { phrase, type Text } from "../../../kernel/rules/text.ts";
import { worldSetting } from "../../../kernel/settings.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { BOOK_RECOVERY, type Recovery } from "../rules/rest.ts";
import { BOOK_SKILLS, type Stat, STATS } from "../rules/stats.ts";

export const POOL_WORDS: Vocabulary = { names: [...STATS, "level"], dice: false };
export const DICE_WORDS: Vocabulary = { ...POOL_WORDS, dice: true };

export const vpFormula = worldSetting<string>("vpFormula", "");
export const mpFormula = worldSetting<string>("mpFormula", "");
export const attackBase = worldSetting<number>("attackBase", THRESHOLDS.average);
export const recovery = worldSetting<Recovery>("recovery", BOOK_RECOVERY);
/** The world's own skills, and its names for the book's, by key. */
export const tableSkills = worldSetting<Record<string, { name: string; stat: Stat }>>("skills", {});

export interface Skill {
  key: string;
  stat: Stat;
  name: Text;
  isBook: boolean;
}

export function skills(): Skill[] {
  const table = tableSkills.get();
  const book = STATS.flatMap((stat) =>
    BOOK_SKILLS[stat].map((key) => ({ key, stat, name: table[key]?.name ?? phrase(`TM.Skill.${key}`), isBook: true })),
  );
  const added = Object.entries(table).filter(([key]) => !book.some((skill) => skill.key === key));
  return [...book, ...added.map(([key, skill]) => ({ key, ...skill, isBook: false }))];
}

export const skillAt = (key: string): Skill | undefined => skills().find((skill) => skill.key === key);

export const skillName = (key: string): Text => skillAt(key)?.name ?? nameFromKey(key);

export const skillOptions = (blank = "KERNEL.none"): Record<string, string> => ({
  "": label(blank),
  ...Object.fromEntries(skills().map(({ key, name }) => [key, say(name)])),
});

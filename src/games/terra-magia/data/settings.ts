import { i18nText, nameFromKey, type Text } from "../../../kernel/rules/index.ts";
import { localizeIfKey, localizeText, worldSetting } from "../../../kernel/utils/index.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { type Growth, STARTER_GROWTH } from "../rules/growth.ts";
import { BOOK_RECOVERY, type Recovery, recoveryRule, RESTS } from "../rules/rest.ts";
import { POOLS } from "../rules/state.ts";
import { BOOK_SKILLS, type Stat, STATS } from "../rules/stats.ts";

/** Empty is the book's formula. */
export const hpFormula = worldSetting<string>("hpFormula", "");
export const vpFormula = worldSetting<string>("vpFormula", "");
export const mpFormula = worldSetting<string>("mpFormula", "");
export const POOL_FORMULAS = { hp: hpFormula, vp: vpFormula, mp: mpFormula };
export const growth = worldSetting<Growth>("growth", STARTER_GROWTH);

/** Whether a token's rotation says which way it faces. */
export const facing = worldSetting<boolean>("facing", false);

export const attackBase = worldSetting<number>("attackBase", THRESHOLDS.average);
export const recovery = worldSetting<Recovery>("recovery", BOOK_RECOVERY);
export const exceptions = worldSetting<Record<string, number>>("exceptions", {});

/** The table's changes to the book's numbers. The attack's threshold and the rests have settings of their own. */
export function tableExceptions(): Record<string, number> {
  const shares = recovery.get();
  const rests = RESTS.flatMap((rest) => POOLS.map((pool) => [recoveryRule(rest, pool), shares[rest][pool]] as const));
  return { ...exceptions.get(), attackBase: attackBase.get(), ...Object.fromEntries(rests) };
}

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
    BOOK_SKILLS[stat].map((key) => ({
      key,
      stat,
      name: table[key]?.name ?? i18nText(`TM.Skill.${key}`),
      isBook: true,
    })),
  );
  const added = Object.entries(table).filter(([key]) => !book.some((skill) => skill.key === key));
  return [...book, ...added.map(([key, skill]) => ({ key, ...skill, isBook: false }))];
}

export const skillAt = (key: string): Skill | undefined => skills().find((skill) => skill.key === key);

export const skillName = (key: string): Text => skillAt(key)?.name ?? nameFromKey(key);

export const skillOptions = (blank = "KERNEL.none"): Record<string, string> => ({
  "": localizeIfKey(blank),
  ...Object.fromEntries(skills().map(({ key, name }) => [key, localizeText(name)])),
});

/** What a price may be followed by in a spreadsheet. */
export const GOLD_WORDS = ["gold pieces", "gold", "gp", "g", "credits", "credit"];

import { nameFromKey, recordOf } from "../../../kernel/rules/index.ts";
import { localizedChoices, worldSetting } from "../../../kernel/utils/index.ts";

const USUAL = [
  "athletics",
  "burglary",
  "contacts",
  "deceive",
  "drive",
  "empathy",
  "investigate",
  "juryRig",
  "lore",
  "notice",
  "parley",
  "physique",
  "provoke",
  "resources",
  "stealth",
  "swashbuckle",
  "will",
];

/** The rules read these, so they can be renamed but not left out. */
export const NEEDED_SKILLS = ["physique", "will", "notice", "empathy", "juryRig"];

/** The world's changes to the list: a name for each key, and an empty one for a skill that is left out. */
export const tableSkills = worldSetting<Record<string, string>>("terrinSkills", {});

export function skillNames(): Record<string, string> {
  return Object.fromEntries(
    Object.entries({ ...localizedChoices(USUAL, "TE.Skill"), ...tableSkills.get() }).filter(([, name]) => name),
  );
}

export const skillKeys = (): string[] => Object.keys({ ...recordOf(USUAL, String), ...tableSkills.get() });

/** A skill that has been dropped is still named on the stunts that were for it. */
export const skillName = (key: string): string =>
  skillNames()[key] ?? localizedChoices(USUAL, "TE.Skill")[key] ?? nameFromKey(key);

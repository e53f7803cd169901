import { askThen } from "../../../../kernel/applications/index.ts";
import {
  i18nText,
  newSkillKey,
  oneLine,
  recordOf,
  refuse,
  requireDistinctNames,
} from "../../../../kernel/rules/index.ts";
import { requireGM } from "../../../../kernel/utils/index.ts";
import { NEEDED_SKILLS, skillKeys, skillNames, tableSkills } from "../../data/skills.ts";

/** A skill keeps its key through a rename, so its ratings stay with it. */
export function askForSkills(): Promise<void> {
  requireGM(game.user);
  const keys = skillKeys();
  const names = skillNames();
  return askThen(
    { title: i18nText("TE.Sheet.skills"), icon: "list", confirm: i18nText("KERNEL.save"), width: 520 },
    (form) => {
      form.note(i18nText("TE.Sheet.skillsHint"));
      const table = recordOf(keys, (key) =>
        oneLine(
          form.text(key, game.i18n.has(`TE.Skill.${key}`) ? i18nText(`TE.Skill.${key}`) : key, names[key], {
            narrow: true,
          }),
        ),
      );
      for (
        let row = 0, name;
        (name = oneLine(form.text(`new.${row}`, i18nText("TE.Sheet.newSkill"), "", { narrow: true })));
        row++
      )
        table[newSkillKey(name, Object.keys(table))] = name;
      requireDistinctNames(Object.values(table).filter(Boolean));
      const lacking = NEEDED_SKILLS.find((key) => !table[key]);
      if (lacking) refuse("TE.Refused.neededSkill", { name: i18nText(`TE.Skill.${lacking}`) });
      return () => tableSkills.set(table);
    },
  );
}

import { current } from "../../../../kernel/data/index.ts";
import { askInSteps, showBudget } from "../../../../kernel/features/builder/index.ts";
import { i18nText, recordOf, sum } from "../../../../kernel/rules/index.ts";
import { Transaction } from "../../../../kernel/transactions/index.ts";
import { levelUp, takeLevel } from "../../actions/growth.ts";
import type { CreatureModel } from "../../data/actor/creature.ts";
import { PerkModel } from "../../data/item/traits.ts";
import { growth } from "../../data/settings.ts";
import { BUDGETS } from "../../rules/growth.ts";
import { MAX_RANK, STATS } from "../../rules/stats.ts";
import { askRanks, askStats, askToLearn, learnableBy } from "./fields.ts";

export async function askToLevelUp(opened: CreatureModel): Promise<void> {
  const learnable = await learnableBy(opened);
  const level = opened.level + 1;
  // Whatever forbids the level is said before any choice is made.
  takeLevel(new Transaction(), opened, { stats: recordOf(STATS, () => 0), skills: {}, perks: [], spells: [] });
  const question = {
    title: i18nText("TM.Growth.toLevel", { level }),
    icon: "angles-up",
    confirm: i18nText("TM.Growth.levelUp"),
  };
  return askInSteps(question, `level${level}.${opened.parent.uuid}`, (form, steps) => {
    const creature = current(opened);
    const table = growth.get();
    const { storedStats } = creature;
    const { skills: held } = creature.state();
    const stats = steps.add(i18nText("TM.Growth.Step.stats"), () => {
      const added = askStats(form, "stats", storedStats, storedStats, { min: 0, max: table.highestStat });
      showBudget(form, BUDGETS.stats, sum(Object.values(added)), table.levelStatPoints);
      return added;
    });
    const raised = recordOf(STATS, (stat) => storedStats[stat] + stats[stat]);
    const ranks = steps.add(i18nText("TM.Setting.skills"), () => {
      const rankOf = (skill: string): number => held[skill]?.rank ?? 0;
      const added = askRanks(form, "skills", raised, rankOf, rankOf, MAX_RANK);
      showBudget(form, BUDGETS.skills, sum(Object.values(added)), table.levelRanks);
      return added;
    });
    const choices = {
      level,
      stats,
      skills: ranks,
      ...askToLearn(
        form,
        steps,
        "picks",
        learnable,
        { stats: raised, level, held: creature.itemsOf(PerkModel) },
        table.levelPicks,
      ),
    };
    const trial = new Transaction();
    form.require(() => takeLevel(trial, creature, choices));
    steps.summarize(
      [],
      trial.sections.flatMap(({ facts }) => facts),
    );
    return () => levelUp(creature, choices);
  });
}

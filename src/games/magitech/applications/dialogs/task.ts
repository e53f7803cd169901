import { type Form, prompt, ROLL } from "../../../../kernel/applications/index.ts";
import type { Asked, CheckSource } from "../../../../kernel/config/index.ts";
import { plain, type Target } from "../../../../kernel/data/index.ts";
import { oddsChart } from "../../../../kernel/dice/index.ts";
import { i18nText, recordOf, refuse } from "../../../../kernel/rules/index.ts";
import { localize, localizedChoices, observes } from "../../../../kernel/utils/index.ts";
import { COUNTS, rollTask, usualAttribute } from "../../actions/roll.ts";
import { creatureOf, type MagitechActorModel } from "../../data/actor.ts";
import type { RollableModel } from "../../data/item.ts";
import { DIFFICULTY, resultOf } from "../../dice/pool-roll.ts";
import { type Attribute, ATTRIBUTES, SKILLS, USUAL_ATTRIBUTE } from "../../rules/character.ts";
import { modifiersFor } from "../../rules/creature.ts";
import { DIFFICULTIES, lowestSuccess, MAX_FAVOR, shifted, spread } from "../../rules/pool.ts";
import { modifierText, PLAIN_TASK, planTask, type Task, taskTitle } from "../../rules/task.ts";
import { rowFor } from "../../rules/use-steps.ts";

export interface RollDefaults {
  attribute: Attribute | "";
  skill: string;
  difficulty?: number | null;
  rollable?: RollableModel;
}

export const askedFor = (task: Task): Asked<Task> => ({
  title: taskTitle(task),
  difficulty: task.difficulty === null ? "" : i18nText("MC.Tag.difficulty", { difficulty: task.difficulty }),
  check: task,
});

export function askPair(
  form: Form,
  { attribute, skill, rollable }: RollDefaults,
  creature?: MagitechActorModel,
): Pick<Task, "attribute" | "skill"> {
  const chosen = rollable
    ? skill
    : form.select(
        "skill",
        i18nText("MC.Item.FIELDS.skill.label"),
        localizedChoices(["", ...SKILLS], "MC.Skill"),
        skill,
      );
  const usual =
    (chosen === skill ? attribute : "") || (creature ? usualAttribute(creature, chosen) : USUAL_ATTRIBUTE[chosen]);
  const options = localizedChoices<Attribute | "">(usual ? ATTRIBUTES : ["", ...ATTRIBUTES], "MC.Attribute");
  const paired = form.select(`attribute.${chosen}`, i18nText("MC.Item.FIELDS.attribute.label"), options, usual);
  return { skill: chosen, attribute: paired || refuse("MC.Refused.noAttribute") };
}

export function askModifiers(
  form: Form,
  creature: MagitechActorModel,
  skill: string,
  rollable: RollableModel | undefined,
  mayUseLuck: boolean,
): Omit<Task, "attribute" | "skill" | "difficulty"> {
  const count = (key: string, max: number = COUNTS.max): number =>
    form.integer(key, i18nText(`MC.Roll.${key}`), { min: 0, max }, 0, { narrow: true, stepper: false });
  return {
    ...recordOf(["bonus", "penalty", "harder"], (key) => count(key)),
    favor: game.user.isGM ? count("favor", MAX_FAVOR) : 0,
    situations: modifiersFor(plain(creature), skill, rollable?.id)
      .filter((row) => row.situational && form.check(row.key, row.name, false, modifierText(row)))
      .map(({ key }) => key),
    edge: form.check("edge", i18nText("MC.Roll.edge"), false, i18nText("MC.Roll.edgeDoes")),
    nullified: form.check("nullified", i18nText("MC.Roll.nullified")),
    luck:
      mayUseLuck &&
      creature.luck > 0 &&
      form.check("luck", i18nText("MC.Roll.spendLuck"), false, i18nText("MC.Roll.luckDoes")),
  };
}

/** A target's defense, and the odds against it, are shown only to those who may observe it. */
export function showOdds(
  form: Form,
  creature: MagitechActorModel,
  task: Task,
  rollable: RollableModel | undefined,
  targets: Target<MagitechActorModel>[],
): void {
  const plan = planTask(plain(creature), task, rollable?.id);
  const rows = targets.map((target) =>
    rowFor(plain(target.model), { defense: rollable?.defense ?? "", skill: task.skill }),
  );
  const known = rows.length === 1 ? rows.find(({ who }) => observes(who)) : undefined;
  const base = task.difficulty ?? known?.defense ?? null;
  const chart = oddsChart(
    spread({ ...plan, edge: plan.edge && !known?.nullifies }, plan.mastery),
    base === null ? null : shifted(base, plan.shift),
  );
  form.chart = { ...chart, formula: localize("MC.Roll.pool", { size: plan.size, face: lowestSuccess(plan.mastery) }) };
  form.preview([
    ...plan.reasons.map(({ name, amount }) => i18nText("KERNEL.Sheet.control", { label: name, name: amount })),
    ...rows.map(({ who }) => i18nText("KERNEL.target", { name: who })),
  ]);
}

export const checks: CheckSource = {
  choose: (form) =>
    askedFor({
      ...PLAIN_TASK,
      ...askPair(form, { attribute: "intuition", skill: "perception" }),
      difficulty: form.onScale(DIFFICULTY, DIFFICULTIES.moderate),
    }),
  async roll(actor, asked: Task, audience, skip) {
    const creature = creatureOf(actor);
    const task = skip
      ? asked
      : await prompt({ ...ROLL, title: taskTitle(asked) }, (form) => {
          const chosen = { ...asked, ...askModifiers(form, creature, asked.skill, undefined, false) };
          showOdds(form, creature, audience.blind ? { ...chosen, difficulty: null } : chosen, undefined, []);
          return chosen;
        });
    if (!task) return null;
    const { roll, data } = await rollTask(creature, task, audience);
    return { roll, result: resultOf(data), card: { type: "magitechCheck", data } };
  },
};

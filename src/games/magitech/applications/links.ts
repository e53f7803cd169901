import { itemCard, openSheet } from "../../../kernel/applications/index.ts";
import type { Game, InlineLink } from "../../../kernel/config/index.ts";
import { itemModelOf, plain, UNARMED } from "../../../kernel/data/index.ts";
import { percent, takeDifficulty } from "../../../kernel/dice/index.ts";
import { rollOrRequest } from "../../../kernel/features/party/index.ts";
import { atLeast, i18nText, passes } from "../../../kernel/rules/index.ts";
import { localize, localizeText } from "../../../kernel/utils/index.ts";
import { sufferFlaw } from "../actions/luck.ts";
import { readAttribute, readSkill, usualAttribute } from "../actions/roll.ts";
import { creatureOf, MagitechActorModel } from "../data/actor.ts";
import { FlawModel, RollableModel, unarmedWeapon } from "../data/item.ts";
import { DIFFICULTY } from "../dice/pool-roll.ts";
import { USUAL_ATTRIBUTE } from "../rules/character.ts";
import { DIFFICULTIES, lowestSuccess, shifted, spread } from "../rules/pool.ts";
import { PLAIN_TASK, planTask, taskTitle } from "../rules/task.ts";
import { askToRoll } from "./dialogs/index.ts";
import { askedFor } from "./dialogs/task.ts";

export const useShortcut: Game["useShortcut"] = (actor, { item: id = "", roll = "" }, skip) => {
  const creature = creatureOf(actor);
  const item = roll === UNARMED ? unarmedWeapon(actor) : itemModelOf(actor.items.get(id));
  if (item instanceof FlawModel) return sufferFlaw(item);
  if (item instanceof RollableModel)
    return askToRoll(
      creature,
      { rollable: item, skill: item.skill, attribute: usualAttribute(creature, item.skill, item) },
      skip,
    );
  if (item) return openSheet(item.parent);
  const [kind, key] = roll.split(":");
  return askToRoll(
    creature,
    kind === "stat"
      ? { attribute: readAttribute(key), skill: "" }
      : { attribute: usualAttribute(creature, readSkill(key)), skill: readSkill(key) },
    skip,
  );
};

export function checkLink(given: string[]): InlineLink {
  const [[first, ...rest], difficulty] = takeDifficulty(given, DIFFICULTY);
  const isPaired = passes(() => readAttribute(first));
  const skill = readSkill([isPaired ? "" : first, ...rest].join(" "));
  const task = {
    ...PLAIN_TASK,
    attribute: readAttribute(isPaired ? first : USUAL_ATTRIBUTE[skill]),
    skill,
    difficulty,
  };
  return {
    text: difficulty === null ? taskTitle(task) : i18nText("KERNEL.against", { title: taskTitle(task), difficulty }),
    icon: "dice-six",
    follow: (skip) => rollOrRequest(MagitechActorModel, askedFor(task), (creature) => askToRoll(creature, task, skip)),
  };
}

export const describeRoll: Game["describeRoll"] = (actor, roll) => {
  if (roll === UNARMED) return { ...itemCard(unarmedWeapon(actor)), subtitle: localize("MC.Sheet.unarmedText") };
  const creature = creatureOf(actor);
  const [kind, key] = roll.split(":");
  const skill = kind === "stat" ? "" : readSkill(key);
  const attribute = skill ? usualAttribute(creature, skill) : readAttribute(key);
  if (!attribute) return { title: localize(`MC.Skill.${skill}`), sentences: [localize("MC.Refused.noAttribute")] };
  const difficulty = DIFFICULTIES.moderate;
  const task = { ...PLAIN_TASK, attribute, skill, difficulty };
  const plan = planTask(plain(creature), task);
  const chance = percent(atLeast(spread(plan), shifted(difficulty, plan.shift)));
  return {
    title: localizeText(taskTitle(task)),
    subtitle: localize("MC.Roll.pool", { size: plan.size, face: lowestSuccess(plan) }),
    parts: plan.reasons.map(({ name, amount }) => ({ name: localizeText(name), value: localizeText(amount) })),
    sentences: [localize("MC.Sheet.chance", { chance, difficulty })],
  };
};

import { openSheet } from "../../../kernel/applications/index.ts";
import type { Game, InlineLink } from "../../../kernel/config/index.ts";
import { itemModelOf } from "../../../kernel/data/index.ts";
import { percent, takeDifficulty } from "../../../kernel/dice/index.ts";
import { rollOrRequest } from "../../../kernel/features/party/index.ts";
import { atLeast, i18nText, signed } from "../../../kernel/rules/index.ts";
import { localize, localizeText } from "../../../kernel/utils/index.ts";
import { readSkill } from "../actions/roll.ts";
import { characterOf, TerrinActorModel } from "../data/actor/character.ts";
import { FormulaModel, ManifestationModel, PowerModel, RitualModel } from "../data/item.ts";
import { skillName } from "../data/skills.ts";
import { bonusItemsFor, DIFFICULTY } from "../dice/fate-roll.ts";
import { preparationsFor } from "../rules/essence.ts";
import { ACTIONS, LADDER, onLadder, spread } from "../rules/fate.ts";
import { askToBrew, askToCast, askToPrepare } from "./dialogs/index.ts";
import { askedFor, askToRoll } from "./dialogs/roll.ts";

export const useShortcut: Game["useShortcut"] = (actor, { item: id = "", roll: key = "" }, skip) => {
  const character = characterOf(actor);
  const item = itemModelOf(actor.items.get(id));
  if (!item) return askToRoll(character, { skill: readSkill(key.replace("skill:", "")) }, skip);
  if (item instanceof ManifestationModel || item instanceof PowerModel)
    return askToRoll(character, { skill: "swashbuckle", using: item }, skip);
  if (item instanceof FormulaModel) return askToBrew(item, skip);
  if (item instanceof RitualModel)
    return item.preparations.length < preparationsFor(item.rating) ? askToPrepare(item) : askToCast(item);
  return openSheet(item.parent);
};

export function checkLink(given: string[]): InlineLink {
  const [rest, difficulty] = takeDifficulty(given, DIFFICULTY);
  const asked = { skill: readSkill(rest.join(" ")), difficulty };
  const title = skillName(asked.skill);
  return {
    text: difficulty === null ? title : i18nText("KERNEL.against", { title, difficulty: onLadder(difficulty) }),
    icon: "dice",
    follow: (skip) =>
      rollOrRequest(TerrinActorModel, askedFor(asked), (character) => askToRoll(character, asked, skip)),
  };
}

export const describeRoll: Game["describeRoll"] = (actor, roll) => {
  const skill = readSkill(roll.replace("skill:", ""));
  const character = characterOf(actor);
  const rating = character.rating(skill);
  const stunts = [...new Set(ACTIONS.flatMap((action) => bonusItemsFor(character, skill, action)))];
  return {
    title: skillName(skill),
    subtitle: localizeText(onLadder(rating)),
    parts: stunts.map(({ name, bonus }) => ({ name, value: signed(bonus) })),
    sentences: [localize("TE.Sheet.chance", { chance: percent(atLeast(spread(rating), LADDER.fair + 1)) })],
  };
};

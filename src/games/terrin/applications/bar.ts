/** Terrin's part of the action bar. Its actions are skills and magic. */
import { Form } from "../../../kernel/applications/index.ts";
import { askAdvantage, type BarAction, type BarRules, itemAction } from "../../../kernel/config/index.ts";
import { ItemModel } from "../../../kernel/data/index.ts";
import { i18nText, signed } from "../../../kernel/rules/index.ts";
import { MODIFIERS, NO_BONUSES, readSkill, roll } from "../actions/roll.ts";
import type { TerrinActorModel } from "../data/actor/character.ts";
import { ManifestationModel, PowerModel } from "../data/item.ts";
import { skillNames } from "../data/skills.ts";
import { bonusItemsFor } from "../dice/fate-roll.ts";
import { onLadder } from "../rules/fate.ts";
import { headerContext } from "./sheets/contexts.ts";

/** A click on a target attacks with one of these. Any other skill opens its dialog. */
const ATTACKS = ["swashbuckle", "provoke"];

const PREFIX = "skill:";

function askOnBar(form: Form, character: TerrinActorModel, skill: string): object {
  const stunts = bonusItemsFor(character, skill, "attack").filter(({ id, name, bonus }) =>
    form.check(id, name, false, signed(bonus)),
  );
  const modifier = askAdvantage(form, i18nText("TE.Roll.modifier"), MODIFIERS.max);
  return { stunts: stunts.map(({ id }) => id), modifier };
}

function skillActions(character: TerrinActorModel): BarAction[] {
  const skills = Object.entries(skillNames())
    .map(([skill, name]) => ({ skill, name, rating: character.rating(skill), isAttack: ATTACKS.includes(skill) }))
    .filter(({ rating, isAttack }) => rating > 0 || isAttack)
    .sort((a, b) => Number(b.isAttack) - Number(a.isAttack) || b.rating - a.rating);
  return skills.map(({ skill, name, rating, isAttack }) => ({
    key: PREFIX + skill,
    name,
    img: null,
    tint: isAttack ? "harm" : "",
    numbers: [onLadder(rating)],
    ...(isAttack && { aim: { at: "foes", range: null }, ask: (form) => askOnBar(form, character, skill) }),
  }));
}

export const barRules: BarRules<TerrinActorModel> = {
  actionsOf: (character) => [
    ...skillActions(character),
    ...[ManifestationModel, PowerModel]
      .flatMap((kind) => character.itemsOf<ItemModel>(kind))
      .map((item) => itemAction(item, [])),
  ],
  use: ([{ user, key, choices, targets }]) =>
    roll(user, {
      ...NO_BONUSES,
      ...choices,
      skill: readSkill(key.slice(PREFIX.length)),
      action: "attack",
      difficulty: null,
      target: targets[0],
    }),
  countOf: ({ fate }) => i18nText("TE.Tag.fate", { fate }),
  tracksOf: (character) => headerContext(character).tracks ?? [],
};

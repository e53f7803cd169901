/** Magitech's part of the action bar. */
import { Form } from "../../../kernel/applications/index.ts";
import { askAdvantage, type BarAction, type BarRules, itemAction } from "../../../kernel/config/index.ts";
import { ItemModel, modelOf, plain, UNARMED } from "../../../kernel/data/index.ts";
import { i18nText } from "../../../kernel/rules/index.ts";
import { COUNTS, markActions, meansFrom, use, usualAttribute } from "../actions/roll.ts";
import { type MagitechActorModel, ownerOf } from "../data/actor.ts";
import { RollableModel, SpellModel, unarmedWeapon } from "../data/item.ts";
import { POOL_KINDS } from "../rules/character.ts";
import { modifiersOfRoll } from "../rules/creature.ts";
import { modifierText, PLAIN_TASK } from "../rules/task.ts";
import { readyItems, workOut } from "./sheets/uses.ts";

/** Luck, favor and a harder DT are for the dialog. */
function askOnBar(form: Form, item: RollableModel): object {
  const situations = modifiersOfRoll(plain(ownerOf(item)), POOL_KINDS, item.skill, meansFrom(item))
    .filter((row) => row.situational && form.check(row.key, row.name, false, modifierText(row)))
    .map(({ key }) => key);
  const edge = form.check("edge", i18nText("MC.Roll.edge"));
  const net = askAdvantage(form, i18nText("MC.Modifier.Kind.dice"), COUNTS.max);
  return { situations, edge, bonus: Math.max(0, net), penalty: Math.max(0, -net) };
}

/** A roll with no attribute yet, or against no defense, has to ask. */
function actionOf(item: ItemModel): BarAction {
  const price = item instanceof SpellModel ? i18nText("MC.Tag.cost", { cost: item.cost }) : undefined;
  const action = itemAction(item, workOut(item).numbers, price);
  if (!(item instanceof RollableModel) || !item.defense || !usualAttribute(ownerOf(item), item.skill, item))
    return action;
  return { ...action, aim: { at: "foes", range: item.range }, ask: (form) => askOnBar(form, item) };
}

export const barRules: BarRules<MagitechActorModel> = {
  actionsOf: (creature) =>
    readyItems(creature)
      .filter((item) => item instanceof RollableModel)
      .map(actionOf),
  use([{ user, key, choices, targets, area }]) {
    const item =
      key === UNARMED
        ? unarmedWeapon(user.parent)
        : modelOf(RollableModel, user.parent.items.get(key), i18nText("MC.Wanted.usable"));
    return use(item, { ...PLAIN_TASK, attribute: undefined, difficulty: null, ...choices, targets, area });
  },
  countOf: ({ luck }) => (luck ? i18nText("MC.Tag.luck", { luck }) : ""),
  mark: (creature, _kind, isSpent) => markActions(creature, isSpent ? 1 : -1),
};

/** What a creature can use now, with its pool worked out. */
import { type Captioned, type ItemModel, plain } from "../../../../kernel/data/index.ts";
import { catchRefusal, i18nText, present, Refusal, type Text } from "../../../../kernel/rules/index.ts";
import type { Worked } from "../../../../kernel/sheets/index.ts";
import { meansFrom, usualAttribute } from "../../actions/roll.ts";
import { type MagitechActorModel, ownerOf } from "../../data/actor.ts";
import { FlawModel, RollableModel, SpellModel, unarmedWeapon, WeaponModel } from "../../data/item.ts";
import { costOf, damageFormula } from "../../rules/riders.ts";
import { PLAIN_TASK, planTask } from "../../rules/task.ts";

export function readyItems(creature: MagitechActorModel): ItemModel[] {
  const weapons = creature.itemsOf(WeaponModel);
  const needsUnarmed = creature.kind.isCharacter ? !weapons.some(({ skill }) => skill === "unarmed") : !weapons.length;
  return [
    ...weapons,
    ...(needsUnarmed ? [unarmedWeapon(creature.parent)] : []),
    ...creature.itemsOf(RollableModel).filter((item) => !(item instanceof WeaponModel)),
    ...creature.itemsOf(FlawModel),
  ];
}

export function workOut(item: ItemModel): Worked {
  if (!(item instanceof RollableModel)) return { numbers: [], details: [i18nText(`TYPES.Item.${item.parent.type}`)] };
  const { skill, damage, defense } = item;
  const attribute = usualAttribute(ownerOf(item), skill, item);
  const user = plain(ownerOf(item));
  const means = meansFrom(item);
  const plan =
    attribute && catchRefusal(() => planTask(user, { ...PLAIN_TASK, attribute, skill, difficulty: null }, means));
  return {
    numbers: present<Captioned>([
      plan && !(plan instanceof Refusal) && { value: `${plan.size}d6`, label: i18nText("MC.Sheet.dice") },
      damage !== null && { value: damageFormula(user, means, skill), label: i18nText("MC.Sheet.damage") },
    ]),
    details: present<Text>([
      item instanceof SpellModel && i18nText("MC.Tag.cost", { cost: costOf(user, means, { skill }).cost }),
      defense
        ? i18nText("MC.Tag.against", { defense: i18nText(`MC.Defense.${defense}`) })
        : skill && i18nText(`MC.Skill.${skill}`),
    ]),
  };
}

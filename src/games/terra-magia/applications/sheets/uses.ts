/** What a creature can use now, with the bonus and the damage worked out. */
import { type Captioned, plainAsKnown } from "../../../../kernel/data/index.ts";
import {
  addedTerm,
  catchRefusal,
  i18nText,
  present,
  Refusal,
  signed,
  type Text,
  workedOut,
} from "../../../../kernel/rules/index.ts";
import type { Worked } from "../../../../kernel/sheets/index.ts";
import { type CreatureModel, ownerOf } from "../../data/actor/creature.ts";
import { actionText, describeModifier, saveText } from "../../data/item/describe.ts";
import { GearModel, unarmedWeapon, WeaponModel } from "../../data/item/equipment.ts";
import { AbilityModel, PerkModel } from "../../data/item/traits.ts";
import { isUsable, meansOfItem, type Usable } from "../../data/item/usable.ts";
import { ailmentName } from "../../rules/ailments.ts";
import { damageFormula, notationFor, ridersFor } from "../../rules/amounts.ts";
import { isPlainRow } from "../../rules/modifiers.ts";
import { poolName } from "../../rules/state.ts";
import { PLAIN, planAttack } from "../../rules/usage.ts";

export function readyItems(creature: CreatureModel): Usable[] {
  const weapons = creature.itemsOf(WeaponModel).filter(({ equipped }) => equipped);
  const unarmed = unarmedWeapon(creature.parent);
  const needsUnarmed = creature.kind.isCharacter ? !weapons.some(({ name }) => name === unarmed.name) : !weapons.length;
  return [
    ...weapons,
    ...(needsUnarmed ? [unarmed] : []),
    ...creature.itemsOf(AbilityModel),
    ...creature.itemsOf(PerkModel),
    ...creature.itemsOf(GearModel),
  ].filter(isUsable);
}

function numbersOf(item: Usable): Captioned[] {
  const { roll, damage, damageType, healing, healingPool } = item.usage;
  const user = plainAsKnown(ownerOf(item));
  const means = meansOfItem(item);
  const plan = roll && planAttack(user, means, [], PLAIN);
  const riders = ridersFor(user, means, PLAIN);
  const withRiders = (own: string, kind: string): string =>
    workedOut([own, ...riders.flatMap((rider) => (rider.kind === kind ? rider.formula : []))].join(" + "));
  return present<Captioned>([
    plan && {
      value: signed(plan.bonus) + addedTerm(plan.net, "d4").replaceAll(" ", ""),
      label: i18nText(roll === "attack" ? "TM.Sheet.toHit" : "TM.Sheet.toRoll"),
    },
    damage && {
      value: withRiders(damageFormula(user, means, PLAIN), "damage"),
      label: i18nText(damageType ? `TM.DamageType.${damageType}` : "TM.Strike.damage"),
    },
    healing && {
      value: withRiders(notationFor(user, healing), "healing"),
      label: poolName(healingPool),
    },
  ]);
}

export function workOut(item: Usable): Worked {
  const { usage } = item;
  // A formula that cannot be rolled says why when it is clicked.
  const numbers = catchRefusal(() => numbersOf(item));
  return {
    numbers: numbers instanceof Refusal ? [] : numbers,
    details: present<Text>([
      actionText(usage),
      usage.mp && i18nText("TM.Tag.mp", { mp: usage.mp }),
      usage.ap && i18nText("TM.Tag.ap", { ap: usage.ap }),
      item instanceof PerkModel && item.usesText,
      usage.ailment && i18nText("TM.Tag.ailment", { label: ailmentName(usage.ailment), severity: usage.severity }),
      saveText(usage),
      ...usage.grants.filter(isPlainRow).map(describeModifier),
    ]),
  };
}

/** What a creature can use now, with its damage worked out. */
import {
  type Captioned,
  type ItemModel,
  modelOf,
  plain,
  plainAsKnown,
  unsavedItem,
} from "../../../../kernel/data/index.ts";
import { catchRefusal, i18nText, present, type Text } from "../../../../kernel/rules/index.ts";
import type { Worked } from "../../../../kernel/sheets/index.ts";
import { iconPath, localize } from "../../../../kernel/utils/index.ts";
import { ownerOf, type TitanActorModel } from "../../data/actor/creature.ts";
import { FeatureModel, GearModel, SpellModel, WeaponModel } from "../../data/item/items.ts";
import { isUsable, meansFrom } from "../../data/item/usable.ts";
import { isUsedFeature } from "../../data/item/usage.ts";
import { damageWith } from "../../rules/amounts.ts";
import { joined, type Split, withoutFlavor, withTildes } from "../../rules/formula.ts";
import { conditionName } from "../../rules/health.ts";
import { poolName } from "../../rules/state.ts";
import { splitFor, USUAL_CHOICES } from "../../rules/usage.ts";
import { conjuredWeapon, unarmedDamage } from "../../rules/weapon-attack.ts";

/** Stands for an attack with no weapon, or with one that a spell has conjured. */
export function unarmedWeapon(creature: TitanActorModel): WeaponModel {
  const { parent } = creature;
  const conjured = conjuredWeapon(plain(creature))?.item;
  const data = {
    name: conjured?.name ?? localize("TI.Attack.unarmed"),
    type: "titanWeapon",
    img: iconPath("physical/punch"),
    system: { damage: unarmedDamage(plain(creature)) },
  };
  return modelOf(WeaponModel, unsavedItem(data, parent), "");
}

export function readyItems(creature: TitanActorModel): ItemModel[] {
  const { isCharacter } = creature.kind;
  const hasWeapon = creature.inHand.some((item) => item instanceof WeaponModel);
  return [
    ...creature.inHand,
    ...(isCharacter || !hasWeapon ? [unarmedWeapon(creature)] : []),
    ...creature.itemsOf(SpellModel),
    ...creature.itemsOf(FeatureModel).filter((item) => isUsedFeature(item) || !isCharacter),
    ...creature.itemsOf(GearModel).filter(({ consumable }) => consumable),
  ];
}

export function workOut(item: ItemModel): Worked {
  const user = plainAsKnown(ownerOf(item));
  const healingOf = (formula: string): Split => splitFor(user, formula);
  const damageOf = (formula: string): Split =>
    damageWith(user, meansFrom(item), USUAL_CHOICES, splitFor(user, formula));
  const worked = (formula: string, label: Text, read = damageOf): Captioned | false => {
    // A formula that cannot be rolled says why when it is clicked.
    const text = catchRefusal(() => joined(read(formula)));
    return (
      typeof text === "string" && text !== "0" && { value: withTildes(withoutFlavor(text)).replaceAll(" ", ""), label }
    );
  };
  const major = i18nText("TI.ActionShort.major");
  if (item instanceof WeaponModel) {
    return { numbers: present([worked(item.damage, i18nText("TI.Sheet.damage"))]), details: [major] };
  }
  if (!isUsable(item)) return { numbers: [], details: [major, ...item.tags()] };
  return {
    numbers: present([
      worked(item.damage, i18nText(`TI.Mode.${item.damageKind}`)),
      worked(item.healing, poolName("hp"), healingOf),
    ]),
    details: present<Text>([
      item.action && i18nText(`TI.ActionShort.${item.action}`),
      item instanceof SpellModel && i18nText("TI.Tag.mp", { mp: item.mp }),
      item instanceof SpellModel && item.souls && i18nText("TI.Tag.souls", { souls: item.souls }),
      item instanceof FeatureModel && item.uses !== null && i18nText("TI.Tag.uses", { uses: item.uses }),
      item.condition && conditionName(item.condition),
    ]),
  };
}

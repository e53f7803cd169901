import { areaOf, ItemModel, meansCalled, meansOf, modelOf } from "../../../../kernel/data/index.ts";
import { i18nText, picked, refuse, type Text } from "../../../../kernel/rules/index.ts";
import { totalShare } from "../../rules/modifiers.ts";
import type { TerraMeans } from "../../rules/usage.ts";
import { creatureOf } from "../actor/creature.ts";
import { attackBase } from "../settings.ts";
import { GearModel, unarmedWeapon, WeaponModel } from "./equipment.ts";
import { NO_USAGE, USE_FIELDS } from "./fields.ts";
import { PerkModel, SpellModel, TrapModel } from "./traits.ts";

export type Usable = WeaponModel | SpellModel | PerkModel | GearModel | TrapModel;

export const isUsable = (item: ItemModel): item is Usable =>
  item instanceof WeaponModel ||
  item instanceof SpellModel ||
  item instanceof TrapModel ||
  (item instanceof PerkModel && item.isUsable) ||
  (item instanceof GearModel && item.consumable);

/** What the engine reads of an item that is used. */
export function meansOfItem(item: Usable): TerraMeans {
  const { usage } = item;
  return {
    ...picked(usage, USE_FIELDS),
    ...meansOf(item, usage.inflicts, item instanceof WeaponModel ? item.ammunition : ""),
    type: item.parent.type,
    sources: item.sources(),
    twoHanded: "twoHanded" in item && item.twoHanded,
    hasArea: Boolean(areaOf(item)),
    base: attackBase.get(),
    bonus: item instanceof TrapModel ? item.bonus : totalShare(item.sources(), "bonus"),
    direct: false,
  };
}

/** The same for what a link or a plain chat roll describes. */
export const meansOfTrap = (title: Text, usage: Partial<TerraMeans>): TerraMeans => ({
  ...NO_USAGE,
  ...meansCalled(title),
  type: "trap",
  sources: [],
  twoHanded: false,
  hasArea: false,
  base: attackBase.get(),
  bonus: 0,
  direct: false,
  ...usage,
});

/** An actor stands for their attack with no weapon. */
export function usableOf(raw: unknown): Usable {
  if (raw instanceof Actor) return unarmedWeapon(creatureOf(raw).parent);
  const wanted = i18nText("TM.Wanted.usable");
  const item = modelOf(ItemModel, raw, wanted);
  return isUsable(item) ? item : refuse("KERNEL.Refused.wrongDocument", { wanted });
}

import { areaOf, ItemModel, meansCalled, meansOf, modelOf } from "../../../../kernel/data/index.ts";
import { i18nText, isOneOf, picked, refuse, type Text } from "../../../../kernel/rules/index.ts";
import { ruled, type USINGS } from "../../rules/book.ts";
import { totalShare } from "../../rules/modifiers.ts";
import type { TerraMeans } from "../../rules/usage.ts";
import { creatureOf } from "../actor/creature.ts";
import { attackBase, tableExceptions } from "../settings.ts";
import { holderState } from "./base.ts";
import { GearModel, unarmedWeapon, WeaponModel } from "./equipment.ts";
import { NO_USAGE, USE_FIELDS } from "./fields.ts";
import { AbilityModel, PerkModel, TrapModel } from "./traits.ts";

export type Usable = WeaponModel | AbilityModel | PerkModel | GearModel | TrapModel;

export const isUsable = (item: ItemModel): item is Usable =>
  item instanceof WeaponModel ||
  item instanceof AbilityModel ||
  item instanceof TrapModel ||
  (item instanceof PerkModel && item.isUsable) ||
  (item instanceof GearModel && item.consumable);

function usingOf({ parent: { type }, usage: { roll, ranged } }: Usable): (typeof USINGS)[number][] {
  const kind = isOneOf(["weapon", "spell"], type) ? type : isOneOf(["perk", "ability"], type) ? "ability" : "item";
  return roll === "attack" ? [kind, "attack", ranged ? "ranged" : "melee"] : [kind];
}

/** What the engine reads of an item that is used. */
export function meansOfItem(item: Usable): TerraMeans {
  const { usage } = item;
  return {
    ...picked(usage, USE_FIELDS),
    ...meansOf(item, usage.inflicts, item instanceof WeaponModel ? item.ammunition : ""),
    type: item.parent.type,
    using: usingOf(item),
    table: tableExceptions(),
    twoHanded: "twoHanded" in item && item.twoHanded,
    hasArea: Boolean(areaOf(item)),
    base: ruled(holderState(item), "attackBase", item.ruleSources()),
    bonus: item instanceof TrapModel ? item.bonus : totalShare(item.ruleSources(), "bonus"),
    direct: false,
  };
}

/** The same for what a link or a plain chat roll describes. */
export const meansOfTrap = (title: Text, usage: Partial<TerraMeans>): TerraMeans => ({
  ...NO_USAGE,
  ...meansCalled(title),
  type: "trap",
  table: tableExceptions(),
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

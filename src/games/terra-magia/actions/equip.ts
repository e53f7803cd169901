import type { PhysicalModel } from "../../../kernel/models/item-model.ts";
import { defineAction } from "../../../kernel/transactions/actions.ts";
import { ownerOf } from "../models/being.ts";
import { ArmorModel, GearModel, WeaponModel } from "../models/equipment.ts";
import { requireHands } from "./strike.ts";

/** Putting on one armor takes off another. */
export const equip = defineAction("terraMagia.equip", (transaction, item: PhysicalModel, equipped: boolean) => {
  const owner = ownerOf(item);
  if (equipped && (item instanceof WeaponModel || item instanceof GearModel)) requireHands(item);
  for (const armor of equipped && item instanceof ArmorModel ? owner.itemsOf(ArmorModel) : [])
    transaction.editItem(owner, armor, { equipped: false });
  transaction.editItem(owner, item, { equipped });
});

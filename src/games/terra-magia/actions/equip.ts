import { type PhysicalModel, plain } from "../../../kernel/data/index.ts";
import { defineAction } from "../../../kernel/transactions/index.ts";
import { ownerOf } from "../data/actor/creature.ts";
import { ArmorModel, GearModel, WeaponModel } from "../data/item/equipment.ts";
import { requireHands } from "../rules/use-steps.ts";

/** Putting on one armor takes off another. */
export const equip = defineAction("terraMagia.equip", (transaction, item: PhysicalModel, equipped: boolean) => {
  const owner = ownerOf(item);
  if (equipped && (item instanceof WeaponModel || item instanceof GearModel)) requireHands(plain(ownerOf(item)), item);
  for (const armor of equipped && item instanceof ArmorModel ? owner.itemsOf(ArmorModel) : [])
    transaction.editItem(owner, armor, { equipped: false });
  transaction.editItem(owner, item, { equipped });
});

import { inOrder, refuse, sum } from "../../../kernel/rules/index.ts";
import { definePublicAction } from "../../../kernel/transactions/index.ts";
import { dataOf, requireOwner } from "../../../kernel/utils/index.ts";
import { ownerOf } from "../data/actor/creature.ts";
import { ArmorModel, type EquipmentModel, HandheldModel, ShieldModel } from "../data/item/items.ts";
import { endLasting } from "../rules/effects.ts";
import { requireHands, unmetStats } from "../rules/equipment.ts";
import { markUsed, spendAction, timesUsed } from "../rules/turn.ts";

/** Swapping what is held takes a minor action, unless a rule makes it free. */
export const equip = definePublicAction("titanEquip", (transaction, item: EquipmentModel, isOn: boolean) => {
  const owner = ownerOf(item);
  requireOwner(owner.parent, transaction.user);

  if (isOn === item.equipped) return;
  const [unmet] = unmetStats(item.requires, owner.scope);
  if (isOn && unmet && owner.kind.isCharacter && !owner.allows("ignoresRequirements"))
    refuse("TI.Refused.requires", { name: item.name, unmet });
  if (isOn && item instanceof HandheldModel && owner.kind.isCharacter)
    requireHands(item.name, item.hands, sum(owner.inHand.map(({ hands }) => hands)), owner.hasDamagedArm);
  if (!isOn && item instanceof ShieldModel && item.strapped && owner.state().turn.combat)
    refuse("TI.Refused.strapped", { name: item.name });
  for (const worn of isOn && item instanceof ArmorModel ? owner.itemsOf(ArmorModel) : [])
    transaction.editItem(owner, worn, { equipped: false });
  // Two daggers are held one to a hand, so one leaves the stack.
  if (isOn && item.quantity > 1)
    transaction.createItem(owner, { ...dataOf(item.parent), system: { ...item.stored, quantity: item.quantity - 1 } });
  transaction.editItem(owner, item, { equipped: isOn, ...(isOn && { quantity: 1 }) });
  if (!isOn) transaction.apply(owner, (state) => endLasting(state, ({ origin, block }) => block && origin === item.id));
  // Stowing one thing and drawing another is one exchange.
  const isFree = !(item instanceof HandheldModel) || owner.allows("freeSwaps") || timesUsed(owner.state(), "swap") > 0;
  if (!isFree)
    transaction.apply(owner, (state) =>
      inOrder(
        state,
        (next) => spendAction(next, "minor"),
        (next) => markUsed(next, "swap"),
      ),
    );
});

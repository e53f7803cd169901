import { dataOf } from "../../../kernel/documents/writes.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { readFlag } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { inOrder, phrase } from "../../../kernel/rules/text.ts";
import { sum } from "../../../kernel/rules/values.ts";
import { macroAction } from "../../../kernel/transactions/actions.ts";
import { requireOwner } from "../../../kernel/utils/permissions.ts";
import { ownerOf } from "../models/adventurer.ts";
import { ArmorItem, Equipment, Held, Shield } from "../models/items.ts";
import { requireHands, unmetStats } from "../rules/equipment.ts";
import { endBoons } from "../rules/state.ts";
import { markUsed, spendAction, timesUsed } from "../rules/turn.ts";

/** Swapping what is held takes a minor action, unless with Quick Draw. */
export const equip = macroAction("titanEquip", (transaction, wanted: unknown, equipped: unknown = true) => {
  const item = modelOf(Equipment, wanted, phrase("TI.Wanted.equipment"));
  const owner = ownerOf(item);
  requireOwner(owner.parent, transaction.user);
  const isOn = readFlag(equipped, item.labelAt("equipped"));
  if (isOn === item.equipped) return;
  const [unmet] = unmetStats(item.requires, owner.scope);
  if (isOn && unmet && owner.kind.isCharacter) refuse("TI.Refused.requires", { name: item.name, unmet });
  if (isOn && item instanceof Held && owner.kind.isCharacter)
    requireHands(item.name, item.hands, sum(owner.inHand.map(({ hands }) => hands)), owner.hasDamagedArm);
  if (!isOn && item instanceof Shield && item.strapped && owner.state().turn.combat)
    refuse("TI.Refused.strapped", { name: item.name });
  for (const worn of isOn && item instanceof ArmorItem ? owner.itemsOf(ArmorItem) : [])
    transaction.editItem(owner, worn, { equipped: false });
  // Two daggers are held one to a hand, so one leaves the stack.
  if (isOn && item.quantity > 1)
    transaction.createItem(owner, { ...dataOf(item.parent), system: { ...item.stored, quantity: item.quantity - 1 } });
  transaction.editItem(owner, item, { equipped: isOn, ...(isOn && { quantity: 1 }) });
  if (!isOn) transaction.apply(owner, (state) => endBoons(state, ({ id, block }) => block && id === item.id));
  // Stowing one thing and drawing another is one exchange.
  const isFree = !(item instanceof Held) || owner.has("quickDraw") || timesUsed(owner.state(), "swap") > 0;
  if (!isFree)
    transaction.apply(owner, (state) =>
      inOrder(
        state,
        (next) => spendAction(next, "minor"),
        (next) => markUsed(next, "swap"),
      ),
    );
});

/** What a use takes from its user's items: a charge that returns, ammunition, or the item itself. */
import { i18nText, RECHARGE_DIE, refuse, slug, sum, waitAfterTurn, waitAfterUse } from "../rules/index.ts";
import type { Means } from "./use.ts";
import type { Creature, PlainItem, World } from "./world.ts";

/** The stacks that have some of what a weapon shoots. */
export const stacksNamed = <Held extends Pick<PlainItem, "name" | "quantity">>(
  items: readonly Held[],
  name: string,
): Held[] => items.filter((item) => item.quantity && slug(item.name) === slug(name));

/** The item as it is now. An attack with bare hands has none. */
export const heldBy = <One extends Creature>({ items }: One, id: string): One["items"][number] | undefined =>
  items.find((item) => item.id === id);

const setWait = <One extends Creature>(world: World<One>, owner: One, { id }: PlainItem, wait: number): void =>
  world.editItem(owner, id, { "recharge.wait": wait });

function spendAmmunition<One extends Creature>(world: World<One>, user: One, means: Means, shots: number): void {
  const label = means.ammunition;
  const from = sum(stacksNamed(user.items, label).map(({ quantity }) => quantity ?? 0));
  if (from < shots) refuse("KERNEL.Refused.noAmmunition", { name: means.name, label });
  let left = shots;
  for (const { id, quantity } of stacksNamed(user.items, label)) {
    const taken = Math.min(left, quantity ?? 0);
    // An empty stack stays, so that there is something to fill again.
    if (taken) world.editItem(user, id, { quantity: (quantity ?? 0) - taken });
    left -= taken;
  }
  world.addFacts(user, i18nText("KERNEL.Fact.moves", { label, from, to: from - shots }));
}

/** Takes a use's charge and its ammunition, or refuses. Outside a fight there are no rounds to wait. */
export function spendCharge<One extends Creature>(world: World<One>, user: One, means: Means, shots = 1): void {
  const item = heldBy(user, means.id);
  if (item?.recharge && world.fightOf(user)) {
    if (item.recharge.wait) refuse("KERNEL.Refused.notRecharged", { name: item.name });
    setWait(world, user, item, waitAfterUse(item.recharge));
  }
  if (means.ammunition) spendAmmunition(world, user, means, shots);
}

/** Uses up one of a consumable. */
export function consume<One extends Creature>(world: World<One>, user: One, { id, name }: Means): void {
  const from = heldBy(user, id)?.quantity || refuse("KERNEL.Refused.tooFew", { name, held: 0 });
  if (from > 1) world.editItem(user, id, { quantity: from - 1 });
  else world.removeItem(user, id);
  world.addFacts(user, i18nText("KERNEL.Fact.moves", { label: name, from, to: from - 1 }));
}

export function rechargeAtTurn<One extends Creature>(world: World<One>, owner: One): void {
  for (const item of owner.items) {
    if (!item.recharge?.wait) continue;
    const face = item.recharge.kind === "die" ? world.die(owner, RECHARGE_DIE) : 0;
    const wait = waitAfterTurn(item.recharge, face);
    setWait(world, owner, item, wait);
    if (face) world.addFacts(owner, i18nText("KERNEL.Recharge.rolled", { name: item.name, face }));
    if (!wait) world.addFacts(owner, i18nText("KERNEL.Recharge.back", { name: item.name }));
  }
}

export function rechargeAll<One extends Creature>(world: World<One>, owner: One): void {
  for (const item of owner.items) if (item.recharge?.wait) setWait(world, owner, item, 0);
}

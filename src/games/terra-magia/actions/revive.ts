import { i18nText, within } from "../../../kernel/rules/index.ts";
import { applyRule, play } from "../../../kernel/table/index.ts";
import { changeCount, definePublicAction, report, type Transaction } from "../../../kernel/transactions/index.ts";
import { actorRef, iconPath, localize, requireCompanion, requireOwner } from "../../../kernel/utils/index.ts";
import type { CreatureModel } from "../data/actor/creature.ts";
import { ruled } from "../rules/book.ts";
import { poolName, POOLS, type State } from "../rules/state.ts";
import * as rules from "../rules/revival.ts";

/** Either some donors give points of their maximums, or someone pays. */
export type RevivalCost = { donors: ({ actor: CreatureModel } & rules.Gift)[] } | { payer: CreatureModel };

function pay(transaction: Transaction, dead: State, cost: RevivalCost): void {
  if ("payer" in cost) {
    requireOwner(cost.payer.parent, transaction.user);
    return changeCount(transaction, cost.payer, -ruled(dead, "revivalGold"));
  }
  const points = ruled(dead, "revivalPoints");
  rules.requirePoints(cost.donors, points);
  for (const { actor, ...gift } of cost.donors) {
    requireOwner(actor.parent, transaction.user);
    for (const pool of POOLS) within(gift[pool], poolName(pool), { min: 0, max: points });
    transaction.apply(actor, (state) => rules.sacrifice(state, gift, actorRef(actor.parent)));
  }
}

export const revive = definePublicAction("revive", async (transaction, dead: CreatureModel, cost: RevivalCost) => {
  transaction.allow(dead);
  requireCompanion(dead.parent, transaction.user);
  rules.requireRevivable(transaction.state(dead));
  pay(transaction, dead.state(), cost);
  const face = await play(transaction, dead, (world, own) => world.die(own, 20));
  await applyRule(transaction, dead, (state) => rules.revive(state, face, CONFIG.Dice.randomUniform));
  if (rules.revivalEffect(face) === "alteration") {
    transaction.createItem(dead, {
      name: localize("TM.Revive.perk"),
      type: "perk",
      img: iconPath("dna1"),
      system: { description: `<p>${localize("TM.Revive.perkText")}</p>` },
    });
  }
  return report(i18nText("TM.Revive.title"), "ankh", { speaker: actorRef(dead.parent) });
});

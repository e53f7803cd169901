import { changeCount } from "../../../kernel/features/trade/trade.ts";
import { action } from "../../../kernel/hooks.ts";
import { iconPath } from "../../../kernel/id.ts";
import { words } from "../../../kernel/language.ts";
import { readOptions, readWholeOr } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { type ActorRef, phrase } from "../../../kernel/rules/text.ts";
import { listOf, recordOf } from "../../../kernel/rules/values.ts";
import { defineAction } from "../../../kernel/transactions/actions.ts";
import { report } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireCompanion, requireOwner } from "../../../kernel/utils/permissions.ts";
import { beingOf } from "../models/being.ts";
import * as rules from "../rules/revival.ts";
import { type PoolKey, poolName, POOLS } from "../rules/state.ts";
import { beingAt } from "./apply-rule.ts";

interface Rite {
  dead: ActorRef;
  payer: ActorRef | null;
  donors: ({ who: ActorRef } & Partial<Record<PoolKey, unknown>>)[];
}

const readGift = (given: Partial<Record<PoolKey, unknown>>): rules.Gift =>
  recordOf(POOLS, (pool) => readWholeOr(0, given[pool], poolName(pool), { min: 0, max: rules.REVIVAL_POINTS }));

const performRite = defineAction("terraMagia.revive", async (transaction, { dead, payer, donors }: Rite) => {
  const { user } = transaction;
  const being = beingAt(dead);
  transaction.allow(being);
  requireCompanion(being.parent, user);
  rules.requireRevivable(transaction.state(being));
  if (payer) {
    requireOwner(beingAt(payer).parent, user);
    changeCount(transaction, beingAt(payer), -rules.REVIVAL_GOLD);
  } else {
    rules.requireFivePoints(donors.map(readGift));
    for (const donor of donors) {
      requireOwner(beingAt(donor.who).parent, user);
      transaction.apply(beingAt(donor.who), (state) => rules.sacrifice(state, readGift(donor), donor.who));
    }
  }

  const face = await transaction.rollDie(being, 20);
  transaction.apply(being, (state) => rules.revive(state, face, CONFIG.Dice.randomUniform));
  if (rules.revivalEffect(face) === "alteration") {
    transaction.createItem(being, {
      name: words("TM.Revive.perk"),
      type: "perk",
      img: iconPath("dna1"),
      system: { description: `<p>${words("TM.Revive.perkText")}</p>` },
    });
  }
  return report(phrase("TM.Revive.title"), "ankh", { speaker: dead });
});

export const revive = action("revive", (actor: unknown, options?: unknown) => {
  const dead = beingOf(actor).parent;
  const { donors, payer } = readOptions(options, ["donors", "payer"]);
  if (Boolean(donors) === Boolean(payer)) refuse("TM.Refused.donorsOrPayer");
  const gifts = listOf(donors ?? []).map((donor) => {
    const { actor: giver, ...gift } = readOptions(donor, ["actor", ...POOLS]);
    return { who: actorRef(beingOf(giver).parent), ...readGift(gift) };
  });
  return performRite({ dead: actorRef(dead), payer: payer ? actorRef(beingOf(payer).parent) : null, donors: gifts });
});

import { action } from "../../../kernel/hooks.ts";
import { iconPath } from "../../../kernel/id.ts";
import { words } from "../../../kernel/language.ts";
import type { Who } from "../../../kernel/models/card-model.ts";
import { report } from "../../../kernel/outcomes/cards.ts";
import { requireWriter, sharedStep } from "../../../kernel/outcomes/requests.ts";
import { requireCompanion, requireOwner, whoIs } from "../../../kernel/outcomes/who.ts";
import { rollDie } from "../../../kernel/rolls/dice.ts";
import { readOptions, readWholeOr } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { listOf, recordOf } from "../../../kernel/rules/values.ts";
import { changeCount } from "../../../kernel/table/trade.ts";
import { beingOf } from "../models/being.ts";
import * as rules from "../rules/revival.ts";
import { type PoolKey, poolName, POOLS } from "../rules/state.ts";
import { beingAt } from "./settle.ts";

interface Rite {
  dead: Who;
  payer: Who | null;
  donors: ({ who: Who } & Partial<Record<PoolKey, unknown>>)[];
}

const readGift = (given: Partial<Record<PoolKey, unknown>>): rules.Gift =>
  recordOf(POOLS, (pool) => readWholeOr(0, given[pool], poolName(pool), { min: 0, max: rules.REVIVAL_POINTS }));

const performRite = sharedStep("terraMagia.revive", async (ledger, { dead, payer, donors }: Rite, user) => {
  const being = beingAt(dead);
  requireWriter(being.parent.isOwner);
  requireCompanion(being.parent, user);
  rules.requireRevivable(ledger.state(being));
  if (payer) {
    requireOwner(beingAt(payer).parent, user);
    changeCount(ledger, beingAt(payer), -rules.REVIVAL_GOLD);
  } else {
    rules.requireFivePoints(donors.map(readGift));
    for (const donor of donors) {
      requireOwner(beingAt(donor.who).parent, user);
      ledger.apply(beingAt(donor.who), (state) => rules.sacrifice(state, readGift(donor), donor.who.name));
    }
  }

  const { roll, face } = await rollDie(20);
  ledger.rolls.push(roll);
  ledger.apply(being, (state) => rules.revive(state, face, CONFIG.Dice.randomUniform));
  if (rules.revivalEffect(face) === "alteration") {
    ledger.createItem(being, {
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
    return { who: whoIs(beingOf(giver).parent), ...readGift(gift) };
  });
  return performRite({ dead: whoIs(dead), payer: payer ? whoIs(beingOf(payer).parent) : null, donors: gifts });
});

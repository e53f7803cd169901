import { modelOf, requireIdentified, requireNotConjured } from "../../../kernel/data/index.ts";
import { duration, i18nText, publicLine, refuse } from "../../../kernel/rules/index.ts";
import {
  action,
  changeCount,
  requireFunds,
  takeFromStack,
  type Transaction,
} from "../../../kernel/transactions/index.ts";
import { now } from "../../../kernel/utils/index.ts";
import { creatureAt, type CreatureModel, ownerOf } from "../data/actor/creature.ts";
import { type CraftableModel, type EquipmentModel, holderState } from "../data/item/base.ts";
import { BlueprintModel, type Product } from "../data/item/crafting.ts";
import { ruledFacts } from "../rules/book.ts";
import { requireAble } from "../rules/engine.ts";
import type { Check } from "../rules/plan.ts";
import { QUALITIES, type Quality } from "../rules/state.ts";
import { craftableOf, type Work, workCheck } from "./blueprints.ts";
import { makeCheck, purpose } from "./check.ts";
import { asMod, hostOf } from "./projects.ts";
import * as rules from "../rules/crafting.ts";

interface Job {
  product: Product;
  /** The id of the item that a mod is for. */
  host: string;
  mix: rules.Materials;
  /** The Average materials that are bought for it. */
  bought?: number;
  /** The ids of the blueprints that it is made from. */
  blueprints?: string[];
  /** When the work began, which a change to the roll leaves as it is. */
  startedAt?: number;
}

export interface CraftOptions extends Work {
  /** The worst material to use. */
  quality?: Quality | undefined;
  /** Buys the materials that are short. */
  buy?: boolean;
  /** The blueprint of a mod to build in. */
  mod?: BlueprintModel | undefined;
  /** The item that a mod is for. */
  onto?: EquipmentModel | undefined;
}

export const blueprintOf = (value: unknown): BlueprintModel =>
  modelOf(BlueprintModel, value, i18nText("TM.Wanted.blueprint"));

const withInvested = (product: Product, invested: number): Product => ({
  ...product,
  system: { ...product.system, invested },
});

export const costOfCraft = (blueprint: BlueprintModel, mod: BlueprintModel | undefined): number =>
  rules.materialCost(blueprint.design.system.price + (mod?.design.system.price ?? 0), holderState(blueprint));

/** What will be made, from which materials, and the check for it. The dialog and the roll both read this. */
export function planCraft(blueprint: BlueprintModel, given: CraftOptions): { job: Job; check: Check } {
  const crafter = ownerOf(blueprint);
  const { mod } = given;
  const lacking = [blueprint, mod].find(
    (one) => one && (ownerOf(one) !== crafter || !crafter.parent.items.has(one.id) || !one.quantity),
  );
  if (lacking) refuse("TM.Refused.notHeld", { name: lacking.name });
  if (mod && (blueprint.isForMod || !mod.isForMod)) refuse("TM.Refused.secondMod", { name: blueprint.design.name });
  if (given.onto && !blueprint.isForMod) refuse("KERNEL.Refused.wrongDocument", { wanted: i18nText("TM.Wanted.mod") });

  const own = blueprint.design.system;
  const cost = costOfCraft(blueprint, mod);
  const worst = given.quality ?? rules.usualQuality(crafter.materials, cost);
  const bought = given.buy ? rules.shortfall(crafter.materials, cost, worst) : 0;
  requireFunds(crafter, crafter.state(), bought);
  const mix = rules.chooseMaterials(
    rules.withBought(crafter.materials, bought),
    cost,
    bought && worst === "premium" ? "average" : worst,
  );
  const product = withInvested(blueprint.design, rules.materialCost(own.price, crafter.state()));
  if (mod)
    Object.assign(product.system, {
      mod: asMod(withInvested(mod.design, cost - rules.materialCost(own.price, crafter.state()))),
    });

  const quality = rules.qualityOf(mix);
  const check = workCheck(crafter, given, rules.craftThreshold(Math.max(own.level, mod?.design.system.level ?? 0)));
  const extras = [{ name: crafter.label(`materials.${quality}`), value: rules.QUALITY_DICE[quality] }];
  const host = given.onto ? hostOf(given.onto, crafter).id : "";
  const blueprints = [blueprint.id, ...(mod ? [mod.id] : [])];
  return { job: { product, mix, bought, host, blueprints, startedAt: now() }, check: { ...check, extras } };
}

function useMaterials(transaction: Transaction, crafter: CreatureModel, mix: rules.Materials): void {
  for (const quality of QUALITIES) changeCount(transaction, crafter, -mix[quality], `materials.${quality}`);
}

const toCraft = purpose<Job>("craft", {
  isOnce: true,
  pay({ transaction }, { who }, { blueprints = [], bought = 0 }) {
    const crafter = creatureAt(who);
    if (bought) transaction.relyOn(crafter, { of: "materials" });
    changeCount(transaction, crafter, -bought);
    changeCount(transaction, crafter, bought, "materials.average");
    for (const id of blueprints) transaction.relyOnItem(blueprintOf(crafter.parent.items.get(id)));
  },
  guard(_world, roller, { host, mix, bought = 0 }) {
    const crafter = creatureAt(roller.who);
    requireAble(roller);
    if (host) hostOf(crafter.parent.items.get(host), crafter);
    // A failure takes only half, but the whole must be there to try.
    rules.chooseMaterials(rules.withBought(crafter.materials, bought), rules.worthOf(mix), rules.qualityOf(mix));
  },
  resolve({ transaction }, { who }, { success, degrees }, { product, host, mix, startedAt = now() }) {
    const crafter = creatureAt(who);
    transaction.relyOnExceptions(crafter, "materialPercent", success ? "craftingDays" : "spoiledPercent");
    useMaterials(transaction, crafter, success ? mix : rules.lostOnFailure(mix, crafter.state()));
    if (!success) return transaction.addFacts(crafter, publicLine("TM.Fact.spoiled"));
    const seconds = rules.craftSeconds(degrees, crafter.state());
    transaction.addFacts(crafter, ...ruledFacts(crafter.state(), "craftingDays", "materialPercent"));
    transaction.createItem(crafter, {
      name: product.name,
      type: "project",
      img: product.img,
      system: { product, host, startedAt, readyAt: startedAt + seconds },
    });
    transaction.addFacts(crafter, publicLine("TM.Fact.startsWork", { name: product.name, time: duration(seconds) }));
  },
});

export const craft = action("craft", (blueprint: BlueprintModel, options: CraftOptions) => {
  const { job, check } = planCraft(blueprint, options);
  return makeCheck(ownerOf(blueprint), check, {
    heading: i18nText("TM.Craft.crafting", { name: job.product.name }),
    purpose: toCraft(job),
  });
});

const toSalvage = purpose<{ id: string; name: string; worth: number; cap: number }>("salvage", {
  isOnce: true,
  guard: (_world, worker) => requireAble(worker),
  pay({ transaction }, { who }, { id, name }) {
    const worker = creatureAt(who);
    const item = craftableOf(worker.parent.items.get(id) ?? refuse("KERNEL.Refused.gone", { name }));
    requireNotConjured(item);
    requireIdentified(item);
    takeFromStack(transaction, worker, item, 1);
  },
  resolve({ transaction }, { who }, { total }, { name, worth, cap }) {
    const worker = creatureAt(who);
    const gained = rules.salvageYield(total, worth, cap);
    transaction.addFacts(worker, publicLine(gained?.amount ? "TM.Fact.salvages" : "TM.Fact.salvagesNothing", { name }));
    if (gained) changeCount(transaction, worker, gained.amount, `materials.${gained.quality}`);
  },
});

export const salvage = action("salvage", (item: CraftableModel, work: Work) => {
  const worker = ownerOf(item);
  requireIdentified(item);
  const check = workCheck(worker, work, null);
  return makeCheck(worker, check, {
    heading: i18nText("TM.Craft.salvaging", { name: item.name }),
    purpose: toSalvage({ id: item.id, name: item.name, worth: item.worth, cap: item.salvageCap }),
  });
});

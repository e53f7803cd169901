import { changeCount, takeFromStack } from "../../../kernel/features/trade/trade.ts";
import { action } from "../../../kernel/hooks.ts";
import { named } from "../../../kernel/language.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { duration } from "../../../kernel/rules/duration.ts";
import { isBlank, readChoice, readOptions } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import { now } from "../../../kernel/table/clock.ts";
import type { Transaction } from "../../../kernel/transactions/transaction.ts";
import { type Being, ownerOf } from "../models/being.ts";
import { BlueprintModel, type Product } from "../models/workshop.ts";
import type { Check } from "../rolls/plan.ts";
import * as rules from "../rules/crafting.ts";
import { QUALITIES } from "../rules/state.ts";
import { requireAble } from "./apply-rule.ts";
import { madeOf, readWork, WORK_OPTIONS } from "./blueprints.ts";
import { makeCheck, purpose } from "./check.ts";
import { asMod, hostOf } from "./projects.ts";

interface Job {
  product: Product;
  /** The id of the item that a mod is for. */
  host: string;
  mix: rules.Materials;
  /** The ids of the blueprints that it is made from. */
  blueprints?: string[];
  /** When the work began, which a change to the roll leaves as it is. */
  startedAt?: number;
}

const CRAFT_OPTIONS = ["quality", "mod", "onto", ...WORK_OPTIONS] as const;

const blueprintOf = (value: unknown): BlueprintModel => modelOf(BlueprintModel, value, phrase("TM.Wanted.blueprint"));

const withInvested = (product: Product, invested: number): Product => ({
  ...product,
  system: { ...product.system, invested },
});

/** What will be made, from which materials, and the check for it. The dialog and the roll both read this. */
export function planCraft(
  blueprint: BlueprintModel,
  given: Partial<Record<(typeof CRAFT_OPTIONS)[number], unknown>>,
): { job: Job; check: Check } {
  const crafter = ownerOf(blueprint);
  const mod = given.mod ? blueprintOf(given.mod) : undefined;
  const lacking = [blueprint, mod].find(
    (one) => one && (ownerOf(one) !== crafter || !crafter.parent.items.has(one.id) || !one.quantity),
  );
  if (lacking) refuse("TM.Refused.notHeld", { name: lacking.name });
  if (mod && (blueprint.isForMod || !mod.isForMod)) refuse("TM.Refused.secondMod", { name: blueprint.design.name });
  if (given.onto && !blueprint.isForMod) refuse("KERNEL.Refused.wrongDocument", { wanted: phrase("TM.Wanted.mod") });

  const own = blueprint.design.system;
  const cost = rules.materialCost(own.price + (mod?.design.system.price ?? 0));
  const worst = isBlank(given.quality)
    ? rules.usualQuality(crafter.materials, cost)
    : readChoice(given.quality, phrase("TM.Craft.quality"), named(QUALITIES, "TM.Quality"));
  const mix = rules.chooseMaterials(crafter.materials, cost, worst);
  const product = withInvested(blueprint.design, rules.materialCost(own.price));
  if (mod)
    Object.assign(product.system, { mod: asMod(withInvested(mod.design, cost - rules.materialCost(own.price))) });

  const quality = rules.qualityOf(mix);
  const check = readWork(crafter, given, rules.craftThreshold(Math.max(own.level, mod?.design.system.level ?? 0)));
  const extras = [{ name: crafter.labelAt(`materials.${quality}`), value: rules.QUALITY_DICE[quality] }];
  const host = given.onto ? hostOf(given.onto, crafter).id : "";
  const blueprints = [blueprint.id, ...(mod ? [mod.id] : [])];
  return { job: { product, mix, host, blueprints, startedAt: now() }, check: { ...check, extras } };
}

function useMaterials(transaction: Transaction, crafter: Being, mix: rules.Materials): void {
  for (const quality of QUALITIES) changeCount(transaction, crafter, -mix[quality], `materials.${quality}`);
}

const toCraft = purpose<Job>("craft", {
  isOnce: true,
  pay(transaction, crafter, { blueprints = [] }) {
    for (const id of blueprints) transaction.relyOnItem(blueprintOf(crafter.parent.items.get(id)));
  },
  guard(crafter, { host, mix }) {
    requireAble(crafter);
    if (host) hostOf(crafter.parent.items.get(host), crafter);
    // A failure takes only half, but the whole must be there to try.
    rules.chooseMaterials(crafter.materials, rules.worthOf(mix), rules.qualityOf(mix));
  },
  resolve(transaction, crafter, { success, degrees }, { product, host, mix, startedAt = now() }) {
    useMaterials(transaction, crafter, success ? mix : rules.lostOnFailure(mix));
    if (!success) return transaction.tell(crafter, news("TM.Fact.spoiled"));
    const seconds = rules.craftSeconds(degrees);
    transaction.createItem(crafter, {
      name: product.name,
      type: "project",
      img: product.img,
      system: { product, host, startedAt, readyAt: startedAt + seconds },
    });
    transaction.tell(crafter, news("TM.Fact.startsWork", { name: product.name, time: duration(seconds) }));
  },
});

export const craft = action("craft", (item: unknown, options?: unknown) => {
  const blueprint = blueprintOf(item);
  const { job, check } = planCraft(blueprint, readOptions(options, CRAFT_OPTIONS));
  return makeCheck(ownerOf(blueprint), check, {
    heading: phrase("TM.Craft.crafting", { name: job.product.name }),
    purpose: toCraft(job),
  });
});

const toSalvage = purpose<{ id: string; name: string; worth: number; cap: number }>("salvage", {
  isOnce: true,
  guard: requireAble,
  pay: (transaction, worker, { id, name }) =>
    takeFromStack(
      transaction,
      worker,
      madeOf(worker.parent.items.get(id) ?? refuse("KERNEL.Refused.gone", { name })),
      1,
    ),
  resolve(transaction, worker, { total }, { name, worth, cap }) {
    const gained = rules.salvageYield(total, worth, cap);
    transaction.tell(worker, news(gained?.amount ? "TM.Fact.salvages" : "TM.Fact.salvagesNothing", { name }));
    if (gained) changeCount(transaction, worker, gained.amount, `materials.${gained.quality}`);
  },
});

export const salvage = action("salvage", (wanted: unknown, options?: unknown) => {
  const item = madeOf(wanted);
  const worker = ownerOf(item);
  const check = readWork(worker, readOptions(options, WORK_OPTIONS), null);
  return makeCheck(worker, check, {
    heading: phrase("TM.Craft.salvaging", { name: item.name }),
    purpose: toSalvage({ id: item.id, name: item.name, worth: item.worth, cap: item.salvageCap }),
  });
});

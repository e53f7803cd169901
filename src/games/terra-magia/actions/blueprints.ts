import { handedOver } from "../../../kernel/documents/prose.ts";
import { dataOf, type ItemData } from "../../../kernel/documents/writes.ts";
import { changeCount } from "../../../kernel/features/trade/trade.ts";
import { action } from "../../../kernel/hooks.ts";
import { named, words } from "../../../kernel/language.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { readChoice, readFlag, readOptions, readWhole } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { initialOf } from "../../../kernel/rules/spec.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import { macroAction } from "../../../kernel/transactions/actions.ts";
import { report, type Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireGM } from "../../../kernel/utils/permissions.ts";
import { type Being, beingOf } from "../models/being.ts";
import { MadeModel } from "../models/item.ts";
import { BlueprintModel, type Product, wholeProduct } from "../models/workshop.ts";
import type { Check } from "../rolls/plan.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { blueprintPrice, CRAFTING_STATS } from "../rules/crafting.ts";
import { requireAble } from "./apply-rule.ts";
import { makeCheck, purpose } from "./check.ts";
import { CHOICE_OPTIONS, readChoices, readSkill } from "./inputs.ts";

export const WORK_OPTIONS = ["stat", "skill", ...CHOICE_OPTIONS] as const;

export const madeOf = (value: unknown): MadeModel => modelOf(MadeModel, value, phrase("TM.Wanted.made"));

export const betterStat = ({ stats }: Being): (typeof CRAFTING_STATS)[number] =>
  stats.intuition.total > stats.logic.total ? "intuition" : "logic";

/** Logic or Intuition, with no skill unless the roller picks one. */
export function readWork(
  worker: Being,
  given: Partial<Record<(typeof WORK_OPTIONS)[number], unknown>>,
  threshold: number | null,
): Check {
  const stat = readChoice(given.stat ?? betterStat(worker), phrase("TM.Check.stat"), named(CRAFTING_STATS, "TM.Stat"));
  return { stat, skill: readSkill(given.skill), uses: ["crafting"], threshold, ...readChoices(given) };
}

/** The item as it would come new from the bench, without its mod. */
function productOf(item: MadeModel, owner: Being): Product {
  const { name, type, img, effects } = item.parent.toObject();
  const mod = item.specAt("mod");
  const data: ItemData & { effects: unknown } = {
    name,
    type,
    img,
    effects,
    system: {
      ...dataOf(item.parent).system,
      quantity: 1,
      equipped: false,
      invested: null,
      ...(mod && { mod: initialOf(mod) }),
    },
  };
  return handedOver(data, item.parent, owner.parent) as unknown as Product;
}

export function requireNoBlueprint(being: Being, item: MadeModel): void {
  const known = being
    .itemsOf(BlueprintModel)
    .some(
      ({ product }) =>
        wholeProduct(product) &&
        product?.name === item.name &&
        product.type === item.parent.type &&
        product.system.price === item.price,
    );
  if (known) refuse("TM.Refused.hasBlueprint", { name: item.name });
}

function addBlueprint(transaction: Transaction, being: Being, product: Product): void {
  const { price, level } = product.system;
  const name = words("TM.Craft.blueprintName", { name: product.name });
  transaction.createItem(being, { name, type: "blueprint", system: { product, level, price: blueprintPrice(price) } });
  transaction.tell(being, news("TM.Fact.gains", { name }));
}

/** With `free`, the GM gives it. */
export const buyBlueprint = macroAction(
  "buyBlueprint",
  (transaction, actor: unknown, wanted: unknown, options?: unknown) => {
    const [buyer, item] = [beingOf(actor), madeOf(wanted)];
    const isFree = readFlag(readOptions(options, ["free"]).free, "free");
    if (isFree) requireGM(transaction.user);
    requireNoBlueprint(buyer, item);
    addBlueprint(transaction, buyer, productOf(item, buyer));
    changeCount(transaction, buyer, isFree ? 0 : -blueprintPrice(item.price));
    return report(phrase("TYPES.Item.blueprint"), "compass-drafting", { speaker: actorRef(buyer.parent) });
  },
);

const toDraw = purpose<{ product: Product }>("blueprint", {
  guard: requireAble,
  resolve(transaction, roller, { success }, { product }) {
    if (success) addBlueprint(transaction, roller, product);
  },
});

export function requireAtHand(being: Being, item: MadeModel): void {
  if (!game.user.isGM && item.parent.actor !== being.parent) refuse("TM.Refused.notHeld", { name: item.name });
}

export const drawBlueprint = action("drawBlueprint", (actor: unknown, wanted: unknown, options?: unknown) => {
  const [being, item] = [beingOf(actor), madeOf(wanted)];
  requireAtHand(being, item);
  requireNoBlueprint(being, item);
  const check = readWork(being, readOptions(options, WORK_OPTIONS), THRESHOLDS.average);
  return makeCheck(being, check, {
    heading: phrase("TM.Craft.drawing", { name: item.name }),
    purpose: toDraw({ product: productOf(item, being) }),
  });
});

/** Shops sell Average materials only, at face value. */
export const buyMaterials = macroAction("buyMaterials", (transaction, actor: unknown, worth: unknown) => {
  const buyer = beingOf(actor);
  const amount = readWhole(worth, phrase("KERNEL.amount"), { min: 1, max: LIMITS.money });
  changeCount(transaction, buyer, -amount);
  changeCount(transaction, buyer, amount, "materials.average");
  return report(phrase("TM.Craft.buyMaterials"), "cubes", { speaker: actorRef(buyer.parent) });
});

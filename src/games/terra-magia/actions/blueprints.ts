import { modelOf, requireCopyable, requireIdentified } from "../../../kernel/data/index.ts";
import { bareState } from "../../../kernel/engine/index.ts";
import { i18nText, initialOf, publicLine, refuse } from "../../../kernel/rules/index.ts";
import {
  action,
  changeCount,
  definePublicAction,
  report,
  type Transaction,
} from "../../../kernel/transactions/index.ts";
import { actorRef, dataOf, handedOver, type ItemData, localize, requireGM } from "../../../kernel/utils/index.ts";
import { creatureAt, type CreatureModel } from "../data/actor/creature.ts";
import { CraftableModel } from "../data/item/base.ts";
import { BlueprintModel, type Product, wholeProduct } from "../data/item/crafting.ts";
import { tableExceptions } from "../data/settings.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { blueprintPrice, type CRAFTING_STATS } from "../rules/crafting.ts";
import { requireAble } from "../rules/engine.ts";
import type { Check, Choices } from "../rules/plan.ts";
import { makeCheck, purpose } from "./check.ts";

export const craftableOf = (value: unknown): CraftableModel =>
  modelOf(CraftableModel, value, i18nText("TM.Wanted.made"));

export const betterStat = ({ stats }: CreatureModel): (typeof CRAFTING_STATS)[number] =>
  stats.intuition.total > stats.logic.total ? "intuition" : "logic";

/** What the roller chooses about a check at the workbench. */
export interface Work extends Choices {
  stat: (typeof CRAFTING_STATS)[number] | undefined;
  skill: string;
}

/** Logic or Intuition, with no skill unless the roller picks one. */
export function workCheck(worker: CreatureModel, work: Work, threshold: number | null): Check {
  const { stat = betterStat(worker), skill, advantage, disadvantage, switched, boost } = work;
  return { stat, skill, advantage, disadvantage, switched, boost, uses: ["crafting"], threshold };
}

/** The item as it would come new from the bench, without its mod. */
function productOf(item: CraftableModel, owner: CreatureModel, user: User): Product {
  requireCopyable(item, user);
  requireIdentified(item);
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

export function requireNoBlueprint(creature: CreatureModel, item: CraftableModel): void {
  const known = creature
    .itemsOf(BlueprintModel)
    .some(
      ({ product }) =>
        wholeProduct(product) &&
        product.name === item.name &&
        product.type === item.parent.type &&
        product.system.price === item.price,
    );
  if (known) refuse("TM.Refused.hasBlueprint", { name: item.name });
}

function addBlueprint(transaction: Transaction, creature: CreatureModel, product: Product): void {
  const { price, level } = product.system;
  const name = localize("TM.Craft.blueprintName", { name: product.name });
  transaction.createItem(creature, {
    name,
    type: "blueprint",
    system: { product, level, price: blueprintPrice(price, bareState(tableExceptions())) },
  });
  transaction.addFacts(creature, publicLine("TM.Fact.gains", { name }));
}

/** With `free`, the GM gives it. */
export const buyBlueprint = definePublicAction(
  "buyBlueprint",
  (transaction, buyer: CreatureModel, item: CraftableModel, { free: isFree }: { free: boolean }) => {
    if (isFree) requireGM(transaction.user);
    requireNoBlueprint(buyer, item);
    addBlueprint(transaction, buyer, productOf(item, buyer, transaction.user));
    changeCount(transaction, buyer, isFree ? 0 : -blueprintPrice(item.price, buyer.state()));
    return report(i18nText("TYPES.Item.blueprint"), "compass-drafting", { speaker: actorRef(buyer.parent) });
  },
);

const toDraw = purpose<{ product: Product }>("blueprint", {
  guard: (_world, roller) => requireAble(roller),
  resolve({ transaction }, { who }, { success }, { product }) {
    if (success) addBlueprint(transaction, creatureAt(who), product);
  },
});

export function requireAtHand(creature: CreatureModel, item: CraftableModel): void {
  if (!game.user.isGM && item.parent.actor !== creature.parent) refuse("TM.Refused.notHeld", { name: item.name });
}

export const drawBlueprint = action("drawBlueprint", (creature: CreatureModel, item: CraftableModel, work: Work) => {
  requireAtHand(creature, item);
  requireNoBlueprint(creature, item);
  const check = workCheck(creature, work, THRESHOLDS.average);
  return makeCheck(creature, check, {
    heading: i18nText("TM.Craft.drawing", { name: item.name }),
    purpose: toDraw({ product: productOf(item, creature, game.user) }),
  });
});

/** Shops sell Average materials only, at face value. */
export const buyMaterials = definePublicAction("buyMaterials", (transaction, buyer: CreatureModel, amount: number) => {
  changeCount(transaction, buyer, -amount);
  changeCount(transaction, buyer, amount, "materials.average");
  return report(i18nText("TM.Craft.buyMaterials"), "cubes", { speaker: actorRef(buyer.parent) });
});

import { ItemModel, PhysicalModel, withFields } from "../../../../kernel/data/index.ts";
import type { ItemRules } from "../../../../kernel/engine/index.ts";
import {
  clamp,
  data,
  duration,
  i18nText,
  integer,
  moment,
  refuse,
  type Text,
  text,
} from "../../../../kernel/rules/index.ts";
import { type ItemData, now } from "../../../../kernel/utils/index.ts";
import { craftThreshold, materialCost } from "../../rules/crafting.ts";
import { type EquipmentModel, holderState } from "./base.ts";

export interface Product extends ItemData {
  system: { price: number; level: number; invested: number | null } & Partial<
    Pick<EquipmentModel["mod"], keyof ItemRules>
  >;
}

/** A macro can leave a blueprint or a project with no item in it, or with part of one. */
export function wholeProduct(product: Partial<Product> | null): Product | undefined {
  const { name, type, system } = product ?? {};
  const isWhole = name && type && type in CONFIG.Item.dataModels && typeof system?.price === "number";
  return isWhole ? (product as Product) : undefined;
}

/** It keeps a copy of its item, so it works after the item is gone. */
export class BlueprintModel extends withFields(PhysicalModel, { level: integer(1, 3), product: data<Product>() }) {
  static override LOCALIZATION_PREFIXES = ["TM.Item", "KERNEL.Item"];
  static override icon = "scroll-unfurled";
  static override isInternal = true;

  get design(): Product {
    return wholeProduct(this.product) ?? refuse("TM.Refused.blankBlueprint", { name: this.name });
  }

  get isForMod(): boolean {
    return wholeProduct(this.product)?.type === "mod";
  }

  override tags(): Text[] {
    const product = wholeProduct(this.product);
    if (!product) return [];
    const { price, level } = product.system;
    return [
      i18nText(`TYPES.Item.${product.type}`),
      i18nText("TM.Tag.materials", { cost: materialCost(price, holderState(this)) }),
      i18nText("TM.Tag.threshold", { threshold: craftThreshold(level) }),
    ];
  }
}

export class ProjectModel extends withFields(ItemModel, {
  product: data<Product>(),
  host: text(),
  startedAt: moment(),
  readyAt: moment(),
}) {
  static override LOCALIZATION_PREFIXES = ["TM.Item", "KERNEL.Item"];
  static override icon = "anvil-impact";
  static override isInternal = true;

  get secondsLeft(): number {
    return Math.max(0, (this.readyAt ?? 0) - now());
  }

  get percentDone(): number {
    const length = (this.readyAt ?? 0) - (this.startedAt ?? 0);
    return length > 0 ? clamp(Math.floor(100 * (1 - this.secondsLeft / length)), 0, 100) : 100;
  }

  override tags(): Text[] {
    return [
      this.secondsLeft ? i18nText("TM.Craft.left", { time: duration(this.secondsLeft) }) : i18nText("TM.Craft.ready"),
    ];
  }
}

import type { ItemData } from "../../../kernel/documents/writes.ts";
import { withFields } from "../../../kernel/models/fields.ts";
import { ItemModel, PhysicalModel } from "../../../kernel/models/item-model.ts";
import { duration } from "../../../kernel/rules/duration.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { data, moment, text, whole } from "../../../kernel/rules/spec.ts";
import { phrase, type Text } from "../../../kernel/rules/text.ts";
import { clamp } from "../../../kernel/rules/values.ts";
import { now } from "../../../kernel/table/clock.ts";
import { craftThreshold, materialCost } from "../rules/crafting.ts";
import type { Modifier } from "../rules/modifiers.ts";

export interface Product extends ItemData {
  system: { price: number; level: number; invested: number | null; modifiers: Modifier[] };
}

/** A macro can leave a blueprint or a project with no item in it, or with part of one. */
export function wholeProduct(product: Partial<Product> | null): Product | undefined {
  const { name, type, system } = product ?? {};
  const isWhole = name && type && type in CONFIG.Item.dataModels && typeof system?.price === "number";
  return isWhole ? (product as Product) : undefined;
}

/** It keeps a copy of its item, so it works after the item is gone. */
export class BlueprintModel extends withFields(PhysicalModel, { level: whole(1, 3), product: data<Product>() }) {
  static override labels = "TM.ItemField";
  static override icon = "scroll-unfurled";
  static override isInternal = true;
  static override form = { "TM.Section.physical": ["price", "quantity"] };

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
      phrase(`TYPES.Item.${product.type}`),
      phrase("TM.Tag.materials", { cost: materialCost(price) }),
      phrase("TM.Tag.threshold", { threshold: craftThreshold(level) }),
    ];
  }
}

export class ProjectModel extends withFields(ItemModel, {
  product: data<Product>(),
  host: text(),
  startedAt: moment(),
  readyAt: moment(),
}) {
  static override labels = "TM.ItemField";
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
      this.secondsLeft ? phrase("TM.Craft.left", { time: duration(this.secondsLeft) }) : phrase("TM.Craft.ready"),
    ];
  }
}

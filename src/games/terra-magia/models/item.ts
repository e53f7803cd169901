import { withFields } from "../../../kernel/models/fields.ts";
import { ItemModel, PhysicalModel } from "../../../kernel/models/item-model.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { group, optionalWhole, text, whole } from "../../../kernel/rules/spec.ts";
import { phrase, type Text } from "../../../kernel/rules/text.ts";
import { valueAt } from "../../../kernel/rules/values.ts";
import type { Modifier, Source } from "../rules/modifiers.ts";
import { describeModifier } from "./describe.ts";
import { modifiers, modifierShows } from "./fields.ts";

const LABELS = "TM.ItemField";

function showsInRow(model: ItemModel, path: string): boolean {
  const [, row, field] = /^(.*\.\d+)\.(\w+)$/.exec(path) ?? [];
  return !row || !field || modifierShows(valueAt(model, row) as Modifier, field);
}

/** Something a character is or knows, whose modifiers always apply. */
export class TraitModel extends withFields(ItemModel, { modifiers: modifiers() }) {
  static override labels = LABELS;

  sources(): Source[] {
    return [{ key: this.id, name: this.name, modifiers: this.modifiers }];
  }

  override shows(path: string): boolean {
    return showsInRow(this, path);
  }

  override tags(): Text[] {
    return this.modifiers.map(describeModifier);
  }
}

const MADE_FIELDS = {
  level: whole(1, 3),
  /** The materials that went into it, if it was crafted. */
  invested: optionalWhole(0, LIMITS.money),
  modifiers: modifiers(),
};

/** Something that can be crafted and salvaged. */
export class MadeModel extends withFields(PhysicalModel, MADE_FIELDS) {
  static override labels = LABELS;

  /** The most that salvage gives back. */
  get salvageCap(): number {
    return this.invested ?? this.price;
  }

  override shows(path: string): boolean {
    return showsInRow(this, path);
  }

  override tags(): Text[] {
    return this.modifiers.map(describeModifier);
  }
}

export const MOD_FORM = { "TM.Section.mod": ["mod.name", "mod.price", "mod.level", "mod.modifiers"] };

/** A weapon, armor or piece of gear. It holds its mod, so the two are traded and salvaged as one. */
export class EquipmentModel extends withFields(MadeModel, {
  mod: group({ name: text(), price: whole(0, LIMITS.money), ...MADE_FIELDS }),
}) {
  static override isEquipment = true;

  get hasMod(): boolean {
    return Boolean(this.mod.name);
  }

  override get worth(): number {
    return this.price + (this.hasMod ? this.mod.price : 0);
  }

  override get salvageCap(): number {
    return super.salvageCap + (this.hasMod ? (this.mod.invested ?? this.mod.price) : 0);
  }

  sources(): Source[] {
    const own = { key: this.id, name: this.name, modifiers: this.modifiers };
    return this.hasMod ? [own, { key: `${this.id}Mod`, name: this.mod.name, modifiers: this.mod.modifiers }] : [own];
  }

  override shows(path: string): boolean {
    return super.shows(path) && (this.hasMod || path === "mod.name" || !path.startsWith("mod."));
  }

  override tags(): Text[] {
    return [...super.tags(), ...(this.hasMod ? [phrase("TM.Tag.mod", { name: this.mod.name })] : [])];
  }
}

import { ItemModel, type ItemSummary, PhysicalModel, withFields } from "../../../../kernel/data/index.ts";
import {
  group,
  i18nText,
  integer,
  LIMITS,
  optionalInteger,
  present,
  sentence,
  type Text,
  text,
  valueAt,
} from "../../../../kernel/rules/index.ts";
import type { Modifier, Source } from "../../rules/modifiers.ts";
import { GOLD_WORDS } from "../settings.ts";
import { describeModifier, modifiersSentence } from "./describe.ts";
import { modifiers, modifierShows } from "./fields.ts";

const PREFIXES = ["TM.Item", "KERNEL.Item"];

export function showsInRow(model: ItemModel, path: string): boolean {
  const [, row, field] = /^(.*\.\d+)\.(\w+)$/.exec(path) ?? [];
  return (
    !row || !field || !/(modifiers|grants)\.\d+$/.test(row) || modifierShows(valueAt(model, row) as Modifier, field)
  );
}

/** Something a character is or knows, whose modifiers always apply. */
export class TraitModel extends withFields(ItemModel, { modifiers: modifiers() }) {
  static override LOCALIZATION_PREFIXES = PREFIXES;

  sources(): Source[] {
    return [{ key: this.id, name: this.name, modifiers: this.modifiers }];
  }

  override summary(): ItemSummary {
    return { tint: "", facts: [], sentences: modifiersSentence("TM.About.always", this.modifiers) };
  }

  override shows(path: string): boolean {
    return showsInRow(this, path);
  }

  override tags(): Text[] {
    return this.modifiers.map(describeModifier);
  }
}

const CRAFTABLE_FIELDS = {
  level: integer(1, 3),
  /** The materials that went into it, if it was crafted. */
  invested: optionalInteger(0, LIMITS.money),
  modifiers: modifiers(),
};

/** Something that can be crafted and salvaged. */
export class CraftableModel extends withFields(PhysicalModel, CRAFTABLE_FIELDS) {
  static override LOCALIZATION_PREFIXES = PREFIXES;

  static override units = GOLD_WORDS;
  static override browsedFields = ["level"];

  /** The most that salvage gives back. */
  get salvageCap(): number {
    return this.invested ?? this.price;
  }

  override summary(): ItemSummary {
    return { tint: "", facts: [], sentences: modifiersSentence("TM.About.fitted", this.modifiers) };
  }

  override shows(path: string): boolean {
    return showsInRow(this, path);
  }

  override tags(): Text[] {
    return this.modifiers.map(describeModifier);
  }
}

/** A weapon, armor or piece of gear. It holds its mod, so the two are traded and salvaged as one. */
export class EquipmentModel extends withFields(CraftableModel, {
  mod: group({ name: text(), price: integer(0, LIMITS.money), ...CRAFTABLE_FIELDS }),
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

  override summary(): ItemSummary {
    const modifiers = this.sources().flatMap((source) => source.modifiers);
    const mod = this.hasMod && sentence(i18nText("TM.Tag.mod", { name: this.mod.name }));
    return { tint: "", facts: [], sentences: present([...modifiersSentence("TM.About.equipped", modifiers), mod]) };
  }

  override shows(path: string): boolean {
    return super.shows(path) && (this.hasMod || path === "mod.name" || !path.startsWith("mod."));
  }

  override tags(): Text[] {
    return [...super.tags(), ...(this.hasMod ? [i18nText("TM.Tag.mod", { name: this.mod.name })] : [])];
  }
}

import {
  clausesInside,
  clausesWhere,
  creatureModelOf,
  IdentifiableModel,
  ItemModel,
  type ItemSummary,
  ruleTags,
  withFields,
} from "../../../../kernel/data/index.ts";
import { bareState, type Bearer, type RuleSource } from "../../../../kernel/engine/index.ts";
import { group, i18nText, integer, LIMITS, optionalInteger, type Text, text } from "../../../../kernel/rules/index.ts";
import { GOLD_WORDS, tableExceptions } from "../settings.ts";
import { describeModifier } from "./describe.ts";
import { modifiers } from "./fields.ts";
import { RULE_CLAUSES, RULE_FIELDS, RULE_WORDS } from "./rule-words.ts";

const PREFIXES = ["TM.Item", "KERNEL.Item"];

/** Something a character is or knows, whose rules always apply. */
export class TraitModel extends withFields(ItemModel, { modifiers: modifiers(), ...RULE_FIELDS }) {
  static override LOCALIZATION_PREFIXES = PREFIXES;
  static override ruleWords = RULE_WORDS;
  static override clauses = RULE_CLAUSES;

  override tags(): Text[] {
    return ruleTags(this, this.modifiers, describeModifier);
  }
}

const CRAFTABLE_FIELDS = {
  level: integer(1, 3),
  /** The materials that went into it, if it was crafted. */
  invested: optionalInteger(0, LIMITS.money),
  modifiers: modifiers(),
  ...RULE_FIELDS,
};

/** Something that can be crafted and salvaged. */
export class CraftableModel extends withFields(IdentifiableModel, CRAFTABLE_FIELDS) {
  static override LOCALIZATION_PREFIXES = PREFIXES;

  static override units = GOLD_WORDS;
  static override browsedFields = ["level"];
  static override ruleWords = RULE_WORDS;
  static override clauses = RULE_CLAUSES;

  /** The most that salvage gives back. */
  get salvageCap(): number {
    return this.invested ?? this.price;
  }

  protected override trueTags(): Text[] {
    return ruleTags(this, this.modifiers, describeModifier);
  }
}

/** Its own rules, and those of its mod. */
export const EQUIPMENT_CLAUSES = [
  ...RULE_CLAUSES,
  ...clausesWhere((item) => item.at("mod.name"), clausesInside("mod", "mod", RULE_CLAUSES)),
];

/** A weapon, armor or piece of gear. It holds its mod, so the two are traded and salvaged as one. */
export class EquipmentModel extends withFields(CraftableModel, {
  mod: group({ name: text(), price: integer(0, LIMITS.money), ...CRAFTABLE_FIELDS }),
}) {
  static override isEquipment = true;

  get hasMod(): boolean {
    return Boolean(this.mod.name);
  }

  override get worth(): number {
    return this.price + (this.hasMod && !this.isUnidentified ? this.mod.price : 0);
  }

  override get salvageCap(): number {
    return super.salvageCap + (this.hasMod ? (this.mod.invested ?? this.mod.price) : 0);
  }

  protected override trueSources(): RuleSource[] {
    return [
      ...super.trueSources(),
      ...(this.hasMod ? [this.sourceFrom(this.mod, `${this.id}Mod`, this.mod.name)] : []),
    ];
  }

  protected override trueSummary(): ItemSummary {
    return {
      tint: "",
      facts: this.hasMod ? [{ value: this.mod.name, label: i18nText("TYPES.Item.mod") }] : [],
      sentences: [],
    };
  }

  override shows(path: string): boolean {
    return super.shows(path) && (this.hasMod || path === "mod.name" || !path.startsWith("mod."));
  }

  protected override trueTags(): Text[] {
    return [...super.trueTags(), ...(this.hasMod ? [i18nText("TM.Tag.mod", { name: this.mod.name })] : [])];
  }
}

/** The rules of whoever holds an item, or with nobody the table's. */
export const holderState = ({ parent }: ItemModel): Bearer =>
  (creatureModelOf(parent.actor)?.state() as Bearer | undefined) ?? bareState(tableExceptions());

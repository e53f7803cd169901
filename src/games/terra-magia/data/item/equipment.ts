import {
  clausesWhere,
  flagClause,
  type ItemSummary,
  modelOf,
  unsavedItem,
  withFields,
} from "../../../../kernel/data/index.ts";
import {
  flag,
  formula,
  i18nText,
  integer,
  LIMITS,
  picked,
  signed,
  text,
  type Text,
} from "../../../../kernel/rules/index.ts";
import { iconPath, localize } from "../../../../kernel/utils/index.ts";
import { PROPERTIES } from "../../rules/matchup.ts";
import { totalShare } from "../../rules/modifiers.ts";
import { DAMAGE_NAMES } from "../../rules/usage.ts";
import { CraftableModel, EQUIPMENT_CLAUSES, EquipmentModel } from "./base.ts";
import { describeUsage, joinSummaries, summarizeUsage } from "./describe.ts";
import { ATTACK_FIELDS, NO_USAGE, type StoredUsage, USE_FIELDS, USE_PATHS } from "./fields.ts";
import { HELD_CLAUSES, USE_CLAUSES, WEAPON_CLAUSES } from "./use-clauses.ts";

const HELD_FIELDS = { twoHanded: flag(), blocksEnergy: flag() };

export class WeaponModel extends withFields(EquipmentModel, {
  ...ATTACK_FIELDS,
  damage: formula(DAMAGE_NAMES, "1d6"),
  ammunition: text(),
  ...HELD_FIELDS,
}) {
  static override icon = "broadsword";
  static override isWielded = true;
  static override clauses = [...WEAPON_CLAUSES, ...EQUIPMENT_CLAUSES];
  static override browsedFields = ["damageType", "stat", "level"];
  static override importedFields = [
    "damage",
    "damageType",
    "ap",
    "stat",
    "skill",
    "ailment",
    "severity",
    ...PROPERTIES,
    "twoHanded",
    "blocksEnergy",
    "ammunition",
    "price",
    "level",
    "quantity",
  ];

  get usage(): StoredUsage {
    // A melee weapon with no reach of its own reaches whoever is next to its holder.
    const range = this.range ?? (this.ranged ? null : 1);
    return { ...NO_USAGE, ...picked(this, ATTACK_FIELDS), action: "major", roll: "attack", range };
  }

  protected override trueSummary(): ItemSummary {
    return joinSummaries(summarizeUsage(this.usage), super.trueSummary());
  }

  protected override trueTags(): Text[] {
    const bonus = totalShare(this.ruleSources(), "damage");
    const damage = bonus ? `${this.damage} ${signed(bonus)}` : this.damage;
    const ap = this.ap + totalShare(this.ruleSources(), "penetration");
    const flags = ([...PROPERTIES, "twoHanded"] as const).filter((key) => this[key]).map((key) => this.labelAt(key));
    return [...describeUsage({ ...this.usage, action: "", damage, ap }), ...flags, ...super.trueTags()];
  }
}

export class ArmorModel extends withFields(EquipmentModel, { ar: integer(0, LIMITS.stat), sleepable: flag() }) {
  static override icon = "armor/kevlar-vest";
  static override clauses = [flagClause("sleepable", "TM.Says.sleepable", { section: "always" }), ...EQUIPMENT_CLAUSES];
  static override browsedFields = ["ar", "level"];
  static override importedFields = ["ar", "sleepable", "price", "level", "quantity"];

  protected override trueSummary(): ItemSummary {
    const facts = [{ value: this.ar + totalShare(this.ruleSources(), "armor"), label: this.label("ar") }];
    return joinSummaries(super.trueSummary(), { facts });
  }

  protected override trueTags(): Text[] {
    return [i18nText("TM.Tag.ar", { ar: this.ar + totalShare(this.ruleSources(), "armor") }), ...super.trueTags()];
  }
}

export class GearModel extends withFields(EquipmentModel, { consumable: flag(), ...HELD_FIELDS, ...USE_FIELDS }) {
  static override icon = "gear/knapsack";
  static override clauses = [
    flagClause("consumable", "TM.Says.consumable"),
    ...clausesWhere((item) => item.at("consumable"), USE_CLAUSES),
    ...HELD_CLAUSES,
    ...EQUIPMENT_CLAUSES,
  ];
  static override importedFields = [
    "price",
    "level",
    "quantity",
    "consumable",
    "twoHanded",
    "blocksEnergy",
    ...USE_PATHS,
  ];

  get usage(): StoredUsage {
    return this;
  }

  protected override trueSummary(): ItemSummary {
    return this.consumable ? joinSummaries(summarizeUsage(this), super.trueSummary()) : super.trueSummary();
  }

  protected override trueTags(): Text[] {
    return [...(this.consumable ? describeUsage(this) : []), ...super.trueTags()];
  }
}

export class ModModel extends CraftableModel {
  static override icon = "processor";

  /** A mod does nothing until it is fitted. */
  override get isActive(): boolean {
    return false;
  }

  static override importedFields = ["price", "level", "quantity"];
}

/** The attack of someone who holds no weapon. Its numbers are our ruling. */
export function unarmedWeapon(actor: Actor): WeaponModel {
  const system = {
    damage: "1d4",
    damageType: "crushing",
    equipped: true,
    description: `<p>${localize("TM.Sheet.unarmedText")}</p>`,
  };
  const data = { name: localize("KERNEL.Sheet.unarmed"), type: "weapon", img: iconPath("crushing/punch"), system };
  return modelOf(WeaponModel, unsavedItem(data, actor), "");
}

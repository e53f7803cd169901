import {
  areaText,
  fieldOfPath,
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
  sentence,
  signed,
  text,
  type Text,
} from "../../../../kernel/rules/index.ts";
import { iconPath, localize } from "../../../../kernel/utils/index.ts";
import { PROPERTIES } from "../../rules/matchup.ts";
import { totalShare } from "../../rules/modifiers.ts";
import { DAMAGE_NAMES } from "../../rules/usage.ts";
import { CraftableModel, EquipmentModel } from "./base.ts";
import { describeUsage, joinSummaries, summarizeUsage } from "./describe.ts";
import { ATTACK_FIELDS, NO_USAGE, type StoredUsage, usageShows, USE_FIELDS, USE_PATHS } from "./fields.ts";

const HELD_FIELDS = { twoHanded: flag(), blocksEnergy: flag() };

export class WeaponModel extends withFields(EquipmentModel, {
  ...ATTACK_FIELDS,
  damage: formula(DAMAGE_NAMES, "1d6"),
  ammunition: text(),
  ...HELD_FIELDS,
}) {
  static override icon = "broadsword";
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

  override shows(path: string): boolean {
    return super.shows(path) && (path !== "severity" || Boolean(this.ailment));
  }

  override summary(): ItemSummary {
    const flags = ([...PROPERTIES, "twoHanded", "blocksEnergy"] as const).filter((key) => this[key]);
    const sentences = flags.map((key) => sentence(this.label(key)));
    return joinSummaries(joinSummaries(summarizeUsage(this.usage, areaText(this)), { sentences }), super.summary());
  }

  override tags(): Text[] {
    const bonus = totalShare(this.sources(), "damage");
    const damage = bonus ? `${this.damage} ${signed(bonus)}` : this.damage;
    const ap = this.ap + totalShare(this.sources(), "penetration");
    const flags = ([...PROPERTIES, "twoHanded"] as const).filter((key) => this[key]).map((key) => this.labelAt(key));
    return [...describeUsage({ ...this.usage, action: "", damage, ap }), ...flags, ...super.tags()];
  }
}

export class ArmorModel extends withFields(EquipmentModel, { ar: integer(0, LIMITS.stat), sleepable: flag() }) {
  static override icon = "armor/kevlar-vest";
  static override browsedFields = ["ar", "level"];
  static override importedFields = ["ar", "sleepable", "price", "level", "quantity"];

  override summary(): ItemSummary {
    const facts = [{ value: this.ar + totalShare(this.sources(), "armor"), label: this.label("ar") }];
    return joinSummaries(super.summary(), {
      facts,
      sentences: this.sleepable ? [sentence(this.label("sleepable"))] : [],
    });
  }

  override tags(): Text[] {
    return [i18nText("TM.Tag.ar", { ar: this.ar + totalShare(this.sources(), "armor") }), ...super.tags()];
  }
}

export class GearModel extends withFields(EquipmentModel, { consumable: flag(), ...HELD_FIELDS, ...USE_FIELDS }) {
  static override icon = "gear/knapsack";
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

  override shows(path: string): boolean {
    return super.shows(path) && (!(fieldOfPath(path) in USE_FIELDS) || (this.consumable && usageShows(this, path)));
  }

  override summary(): ItemSummary {
    const flags = (["twoHanded", "blocksEnergy"] as const).filter((key) => this[key]);
    const held = joinSummaries(super.summary(), { sentences: flags.map((key) => sentence(this.label(key))) });
    return this.consumable ? joinSummaries(summarizeUsage(this, areaText(this)), held) : held;
  }

  override tags(): Text[] {
    return [...(this.consumable ? describeUsage(this) : []), ...super.tags()];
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

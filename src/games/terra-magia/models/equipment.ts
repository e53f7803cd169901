import { withFields } from "../../../kernel/models/fields.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { flag, formula, group, initialOf, whole } from "../../../kernel/rules/spec.ts";
import { phrase, signed, type Text } from "../../../kernel/rules/text.ts";
import { totalShare } from "../rules/modifiers.ts";
import { describeUsage } from "./describe.ts";
import { ATTACK_FIELDS, type Usage, usageShows, USE_FIELDS, USE_FORM } from "./fields.ts";
import { EquipmentModel, MadeModel, MOD_FORM } from "./item.ts";
import { DICE_WORDS } from "./settings.ts";

const PHYSICAL_FORM = { "TM.Section.physical": ["price", "level", "quantity", "equipped"] };
const HELD_FIELDS = { twoHanded: flag(), blocksEnergy: flag() };

const NO_USAGE = initialOf(group(USE_FIELDS)) as Usage;

export class WeaponModel extends withFields(EquipmentModel, {
  ...ATTACK_FIELDS,
  damage: formula(DICE_WORDS, "1d6"),
  ...HELD_FIELDS,
}) {
  static override icon = "broadsword";
  static override form = {
    "TM.Section.attack": [
      "damage",
      "damageType",
      "ap",
      "stat",
      "skill",
      "ailment",
      "severity",
      "ranged",
      "twoHanded",
      "blocksEnergy",
    ],
    ...PHYSICAL_FORM,
    "TM.Section.modifiers": ["modifiers"],
    ...MOD_FORM,
  };

  get usage(): Usage {
    const { stat, skill, ap, ranged, damage, damageType, ailment, severity } = this;
    return {
      ...NO_USAGE,
      action: "major",
      roll: "attack",
      stat,
      skill,
      ap,
      ranged,
      damage,
      damageType,
      ailment,
      severity,
    };
  }

  override shows(path: string): boolean {
    return super.shows(path) && (path !== "severity" || Boolean(this.ailment));
  }

  override tags(): Text[] {
    const bonus = totalShare(this.sources(), "damage");
    const damage = bonus ? `${this.damage} ${signed(bonus)}` : this.damage;
    const ap = this.ap + totalShare(this.sources(), "penetration");
    const flags = (["ranged", "twoHanded"] as const).filter((key) => this[key]).map((key) => this.labelAt(key));
    return [...describeUsage({ ...this.usage, action: "", damage, ap }), ...flags, ...super.tags()];
  }
}

export class ArmorModel extends withFields(EquipmentModel, { ar: whole(0, LIMITS.stat), sleepable: flag() }) {
  static override icon = "kevlar-vest";
  static override form = {
    "TM.Section.protection": ["ar", "sleepable"],
    ...PHYSICAL_FORM,
    "TM.Section.modifiers": ["modifiers"],
    ...MOD_FORM,
  };

  override tags(): Text[] {
    return [phrase("TM.Tag.ar", { ar: this.ar + totalShare(this.sources(), "armor") }), ...super.tags()];
  }
}

export class GearModel extends withFields(EquipmentModel, { consumable: flag(), ...HELD_FIELDS, ...USE_FIELDS }) {
  static override icon = "knapsack";
  static override form = {
    ...PHYSICAL_FORM,
    "TM.Section.handling": ["consumable", "twoHanded", "blocksEnergy"],
    ...USE_FORM,
    "TM.Section.modifiers": ["modifiers"],
    ...MOD_FORM,
  };

  get usage(): Usage {
    return this;
  }

  override shows(path: string): boolean {
    return super.shows(path) && (!(path in USE_FIELDS) || (this.consumable && usageShows(this, path)));
  }

  override tags(): Text[] {
    return [...(this.consumable ? describeUsage(this) : []), ...super.tags()];
  }
}

export class ModModel extends MadeModel {
  static override icon = "processor";

  /** A mod does nothing until it is fitted. */
  override get isActive(): boolean {
    return false;
  }

  static override form = {
    "TM.Section.physical": ["price", "level", "quantity"],
    "TM.Section.modifiers": ["modifiers"],
  };
}

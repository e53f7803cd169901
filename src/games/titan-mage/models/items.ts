import { withFields } from "../../../kernel/models/fields.ts";
import { ItemModel, PhysicalModel } from "../../../kernel/models/item-model.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { choice, flag, group, optionalWhole, text, whole } from "../../../kernel/rules/spec.ts";
import { phrase, signed, type Text } from "../../../kernel/rules/text.ts";
import { recordOf } from "../../../kernel/rules/values.ts";
import { CLASSES, MAGICS, MAX_LEVEL, MAX_STAT, STATS } from "../rules/character.ts";
import { BLOCKS } from "../rules/equipment.ts";
import { WOUNDS } from "../rules/health.ts";
import { ACTIONS } from "../rules/turn.ts";
import { describeEffect, EFFECT_FIELDS, EFFECT_FORM, effectShows, titanFormula } from "./effect.ts";

const LABELS = "TI.ItemField";
const GOODS_FORM = { "TI.Section.item": ["price", "quantity", "rarity", "artifact"] };
const EQUIPMENT_FORM = { "TI.Section.requires": STATS.map((stat) => `requires.${stat}`), ...GOODS_FORM };

class Goods extends withFields(PhysicalModel, {
  rarity: choice(["common", "rare", "epic", "legendary"], "TI.Rarity"),
  artifact: flag(),
}) {
  static override labels = LABELS;

  override tags(): Text[] {
    return [
      ...(this.rarity === "common" ? [] : [phrase(`TI.Rarity.${this.rarity}`)]),
      ...(this.artifact ? [this.labelAt("artifact")] : []),
    ];
  }
}

export class Equipment extends withFields(Goods, {
  requires: group(recordOf(STATS, () => whole(0, MAX_STAT))),
  speedPenalty: whole(0, MAX_STAT),
}) {
  static override isEquipment = true;

  override tags(): Text[] {
    return [
      ...(this.speedPenalty ? [phrase("TI.Tag.speed", { value: signed(-this.speedPenalty) })] : []),
      ...super.tags(),
    ];
  }
}

export class Held extends withFields(Equipment, { hands: whole(1, 2) }) {}

export class Weapon extends withFields(Held, {
  damage: titanFormula("~(2d4)"),
  range: whole(1, LIMITS.stat),
  family: text(),
  thrown: flag(),
  natural: flag(),
}) {
  static override icon = "broadsword";
  static override form = {
    "TI.Section.attack": ["damage", "hands", "range", "family", "thrown", "natural"],
    ...EQUIPMENT_FORM,
  };

  override tags(): Text[] {
    return [
      this.damage,
      ...(this.hands > 1 ? [phrase("TI.Tag.twoHands")] : []),
      ...(this.range > 1 ? [phrase("TI.Tag.range", { range: this.range })] : []),
      ...super.tags(),
    ];
  }
}

export class ArmorItem extends withFields(Equipment, {
  heavy: flag(),
  defense: whole(0, LIMITS.stat),
  divisor: whole(0, MAX_STAT),
  cap: whole(0, MAX_STAT),
}) {
  static override icon = "leather-armor";
  static override form = {
    "TI.Section.protection": ["defense", "divisor", "cap", "speedPenalty", "heavy"],
    ...EQUIPMENT_FORM,
  };

  override tags(): Text[] {
    const { defense, divisor, cap } = this;
    return [
      phrase(divisor ? "TI.Tag.armor" : "TI.Tag.defense", { value: signed(defense), divisor, cap }),
      ...super.tags(),
    ];
  }
}

export class Shield extends withFields(Held, {
  block: group({
    effect: choice(BLOCKS, "TI.Block", "always"),
    defense: whole(0, LIMITS.stat, 1),
    speed: whole(0, MAX_STAT),
  }),
  strapped: flag(),
}) {
  static override icon = "round-shield";
  static override form = {
    "TI.Section.protection": ["block.effect", "block.defense", "block.speed", "speedPenalty", "strapped"],
    ...EQUIPMENT_FORM,
  };

  override tags(): Text[] {
    return [phrase(`TI.BlockTag.${this.block.effect}`, { defense: this.block.defense }), ...super.tags()];
  }
}

export class Gear extends withFields(Goods, { consumable: flag(), ...EFFECT_FIELDS }) {
  static override icon = "knapsack";
  static override form = { "TI.Section.item": [...GOODS_FORM["TI.Section.item"], "consumable"], ...EFFECT_FORM };

  override shows(path: string): boolean {
    return !(path.replace(/\..*/, "") in EFFECT_FIELDS) || (this.consumable && effectShows(this, path));
  }

  override tags(): Text[] {
    return [...(this.consumable ? describeEffect(this) : []), ...super.tags()];
  }
}

export class Potion extends withFields(Gear, {
  consumable: flag(true),
  action: choice(["", ...ACTIONS], "TI.Action", "minor"),
}) {
  static override icon = "round-potion";
}

const SPELL_FIELDS = {
  magic: choice(MAGICS, "TI.Magic"),
  level: whole(1, MAX_LEVEL),
  mp: whole(0, LIMITS.pool, 5),
  recastMp: optionalWhole(0, LIMITS.pool),
  souls: whole(0, LIMITS.stat),
  variable: flag(),
  surroundings: text(),
};

export class SpellItem extends withFields(ItemModel, {
  ...SPELL_FIELDS,
  ...EFFECT_FIELDS,
  action: choice(["", ...ACTIONS], "TI.Action", "major"),
}) {
  static override labels = LABELS;
  static override icon = "magic-swirl";
  static override isLearned = true;
  static override form = { "TI.Section.spell": Object.keys(SPELL_FIELDS), ...EFFECT_FORM };

  override shows(path: string): boolean {
    return path === "souls"
      ? this.magic === "harvester"
      : path === "surroundings"
        ? this.magic === "naturalist"
        : effectShows(this, path);
  }

  override tags(): Text[] {
    return [
      phrase("TI.Tag.mp", { mp: this.mp }),
      this.souls ? phrase("TI.Tag.souls", { souls: this.souls }) : "",
      ...describeEffect(this),
      this.surroundings,
    ].filter(Boolean);
  }
}

/** The rules find a class feature by its key. One without a key does what its fields say, or posts its text. */
export class Feature extends withFields(ItemModel, {
  key: text(),
  class: choice(["", ...CLASSES], "TI.Class"),
  level: whole(1, MAX_LEVEL),
  uses: optionalWhole(0, LIMITS.stat),
  ...EFFECT_FIELDS,
}) {
  static override labels = LABELS;
  static override icon = "medal";
  static override isLearned = true;
  static override form = { "TI.Section.feature": ["class", "level", "key", "uses"], ...EFFECT_FORM };

  override shows(path: string): boolean {
    return effectShows(this, path);
  }

  override tags(): Text[] {
    return [
      ...(this.class ? [phrase("TI.Tag.level", { level: this.level })] : []),
      ...(this.uses === null ? [] : [phrase("TI.Tag.uses", { uses: this.uses })]),
      ...describeEffect(this),
    ];
  }
}

export class Trade extends withFields(ItemModel, { fee: whole(0, LIMITS.money) }) {
  static override labels = LABELS;
  static override icon = "toolbox";
  static override isLearned = true;
  static override form = { "TI.Section.item": ["fee"] };
}

export class WoundItem extends withFields(ItemModel, {
  key: choice(["", ...WOUNDS], "TI.Wound"),
  halvesHp: flag(),
  oneHanded: flag(),
  speedPenalty: whole(0, MAX_STAT),
}) {
  static override labels = LABELS;
  static override icon = "bleeding-wound";
  static override isGMs = true;
  static override form = { "TI.Section.effect": ["key", "speedPenalty", "halvesHp", "oneHanded"] };

  override tags(): Text[] {
    const flags = (["halvesHp", "oneHanded"] as const).filter((key) => this[key]).map((key) => this.labelAt(key));
    return [...flags, ...(this.speedPenalty ? [phrase("TI.Tag.speed", { value: signed(-this.speedPenalty) })] : [])];
  }
}

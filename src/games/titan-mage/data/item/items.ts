import {
  areaField,
  type Captioned,
  fieldOfPath,
  inflictsField,
  ItemModel,
  type ItemSummary,
  PhysicalModel,
  rechargeField,
  withFields,
} from "../../../../kernel/data/index.ts";
import {
  choice,
  flag,
  group,
  i18nText,
  integer,
  type LengthUnit,
  LIMITS,
  optionalInteger,
  present,
  recordOf,
  sentence,
  signed,
  type Text,
  text,
} from "../../../../kernel/rules/index.ts";
import { CLASSES, MAGICS, MAX_LEVEL, MAX_STAT, STATS } from "../../rules/character.ts";
import { BLOCKS, unmetStats } from "../../rules/equipment.ts";
import { WOUNDS } from "../../rules/health.ts";
import { ACTIONS } from "../../rules/turn.ts";
import { describeUsage, summarizeUsage, titanFormula, usageShows, USE_FIELDS, USE_PATHS } from "./usage.ts";

const PREFIXES = ["TI.Item", "KERNEL.Item"];

class GoodsModel extends withFields(PhysicalModel, {
  rarity: choice(["common", "rare", "epic", "legendary"], "TI.Rarity"),
  artifact: flag(),
}) {
  static override LOCALIZATION_PREFIXES = PREFIXES;
  static override units = ["shells", "shell"];
  static override browsedFields = ["rarity"];
  static override lengthUnit: LengthUnit = "tiles";

  override tags(): Text[] {
    return [
      ...(this.rarity === "common" ? [] : [i18nText(`TI.Rarity.${this.rarity}`)]),
      ...(this.artifact ? [this.label("artifact")] : []),
    ];
  }
}

export class EquipmentModel extends withFields(GoodsModel, {
  requires: group(recordOf(STATS, () => integer(0, MAX_STAT))),
  speedPenalty: integer(0, MAX_STAT),
}) {
  static override isEquipment = true;

  override tags(): Text[] {
    return [
      ...(this.speedPenalty ? [i18nText("TI.Tag.speed", { value: signed(-this.speedPenalty) })] : []),
      ...super.tags(),
    ];
  }
}

export class HandheldModel extends withFields(EquipmentModel, { hands: integer(1, 2) }) {}

export class WeaponModel extends withFields(HandheldModel, {
  damage: titanFormula("~(2d4)"),
  range: integer(1, LIMITS.stat),
  area: areaField(),
  family: text(),
  thrown: flag(),
  natural: flag(),
  ammunition: text(),
  inflicts: inflictsField("titanEffect"),
  recharge: rechargeField(),
}) {
  static override icon = "broadsword";
  static override browsedFields = ["family", "hands", "rarity"];
  static override importedFields = [
    "damage",
    "hands",
    "family",
    "thrown",
    "natural",
    "ammunition",
    "requires.power",
    "requires.reflex",
    "requires.presence",
    "requires.focus",
    "price",
    "quantity",
    "rarity",
    "artifact",
  ];

  override summary(): ItemSummary {
    const needs = unmetStats(
      this.requires,
      recordOf(STATS, () => 0),
    );
    const facts = [{ value: this.hands, label: this.label("hands") }];
    return {
      tint: "physical",
      facts,
      sentences: [i18nText("TI.About.weapon", { damage: this.damage }), ...needs.map(sentence)],
    };
  }

  override tags(): Text[] {
    return [this.damage, ...(this.hands > 1 ? [i18nText("TI.Tag.twoHands")] : []), ...super.tags()];
  }
}

export class ArmorModel extends withFields(EquipmentModel, {
  heavy: flag(),
  defense: integer(0, LIMITS.stat),
  divisor: integer(0, MAX_STAT),
  cap: integer(0, MAX_STAT),
}) {
  static override icon = "armor/leather-armor";
  static override importedFields = [
    "defense",
    "divisor",
    "cap",
    "speedPenalty",
    "heavy",
    "requires.power",
    "requires.reflex",
    "requires.presence",
    "requires.focus",
    "price",
    "quantity",
    "rarity",
    "artifact",
  ];

  override tags(): Text[] {
    const { defense, divisor, cap } = this;
    return [
      i18nText(divisor ? "TI.Tag.armor" : "TI.Tag.defense", { value: signed(defense), divisor, cap }),
      ...super.tags(),
    ];
  }
}

export class ShieldModel extends withFields(HandheldModel, {
  block: group({
    effect: choice(BLOCKS, "TI.Block", "always"),
    defense: integer(0, LIMITS.stat, 1),
    speed: integer(0, MAX_STAT),
  }),
  strapped: flag(),
}) {
  static override icon = "armor/round-shield";
  static override importedFields = [
    "block.effect",
    "block.defense",
    "block.speed",
    "speedPenalty",
    "strapped",
    "requires.power",
    "requires.reflex",
    "requires.presence",
    "requires.focus",
    "price",
    "quantity",
    "rarity",
    "artifact",
  ];

  override tags(): Text[] {
    return [i18nText(`TI.BlockTag.${this.block.effect}`, { defense: this.block.defense }), ...super.tags()];
  }
}

export class GearModel extends withFields(GoodsModel, { consumable: flag(), ...USE_FIELDS }) {
  static override icon = "gear/knapsack";
  static override importedFields = ["price", "quantity", "rarity", "artifact", "consumable", ...USE_PATHS];

  override shows(path: string): boolean {
    return !(fieldOfPath(path) in USE_FIELDS) || (this.consumable && usageShows(this, path));
  }

  override summary(): ItemSummary {
    return this.consumable ? summarizeUsage(this) : super.summary();
  }

  override tags(): Text[] {
    return [...(this.consumable ? describeUsage(this) : []), ...super.tags()];
  }
}

export class PotionModel extends withFields(GearModel, {
  consumable: flag(true),
  action: choice(["", ...ACTIONS], "TI.Action", "minor"),
}) {
  static override icon = "potion/round-potion";
}

export const SPELL_FIELDS = {
  magic: choice(MAGICS, "TI.Magic"),
  level: integer(1, MAX_LEVEL),
  mp: integer(0, LIMITS.pool, 5),
  recastMp: optionalInteger(0, LIMITS.pool),
  souls: integer(0, LIMITS.stat),
  variable: flag(),
  surroundings: text(),
};

export class SpellModel extends withFields(ItemModel, {
  ...SPELL_FIELDS,
  ...USE_FIELDS,
  action: choice(["", ...ACTIONS], "TI.Action", "major"),
}) {
  static override LOCALIZATION_PREFIXES = PREFIXES;
  static override icon = "magic/magic-swirl";
  static override browsedFields = ["magic", "level"];
  static override isLearned = true;
  static override lengthUnit: LengthUnit = "tiles";
  static override importedFields = [
    "magic",
    "level",
    "mp",
    "recastMp",
    "souls",
    "variable",
    "surroundings",
    ...USE_PATHS,
  ];

  override shows(path: string): boolean {
    if (path === "souls") return this.magic === "harvester";
    return path === "surroundings" ? this.magic === "naturalist" : usageShows(this, path);
  }

  override summary(): ItemSummary {
    const { tint, facts, sentences } = summarizeUsage(this);
    const own = present<Captioned>([
      { value: this.mp, label: this.label("mp") },
      this.souls && { value: this.souls, label: this.label("souls") },
      { value: this.level, label: this.label("level") },
      { value: i18nText(`TI.Magic.${this.magic}`), label: this.label("magic") },
    ]);
    const needs = this.surroundings && i18nText("TI.About.needs", { text: this.surroundings });
    return { tint: tint || "magic", facts: [...facts, ...own], sentences: present([...sentences, needs]) };
  }

  override tags(): Text[] {
    return [
      i18nText("TI.Tag.mp", { mp: this.mp }),
      this.souls ? i18nText("TI.Tag.souls", { souls: this.souls }) : "",
      ...describeUsage(this),
      this.surroundings,
    ].filter(Boolean);
  }
}

/** The rules find a class feature by its key. One without a key does what its fields say, or posts its text. */
export class FeatureModel extends withFields(ItemModel, {
  key: text(),
  class: choice(["", ...CLASSES], "TI.Class"),
  level: integer(1, MAX_LEVEL),
  uses: optionalInteger(0, LIMITS.stat),
  ...USE_FIELDS,
}) {
  static override LOCALIZATION_PREFIXES = PREFIXES;
  static override icon = "medal";
  static override browsedFields = ["class", "level"];
  static override isLearned = true;
  static override lengthUnit: LengthUnit = "tiles";
  static override importedFields = ["class", "level", "key", "uses", ...USE_PATHS];

  override shows(path: string): boolean {
    return usageShows(this, path);
  }

  override summary(): ItemSummary {
    const summary = summarizeUsage(this);
    const own = present<Captioned>([
      this.class && { value: i18nText(`TI.Class.${this.class}`), label: this.label("class") },
      this.class && { value: this.level, label: this.label("level") },
      this.uses !== null && { value: this.uses, label: this.label("uses") },
    ]);
    return { ...summary, facts: [...summary.facts, ...own] };
  }

  override tags(): Text[] {
    return [
      ...(this.class ? [i18nText("TI.Tag.level", { level: this.level })] : []),
      ...(this.uses === null ? [] : [i18nText("TI.Tag.uses", { uses: this.uses })]),
      ...describeUsage(this),
    ];
  }
}

export class TradeSkillModel extends withFields(ItemModel, { fee: integer(0, LIMITS.money) }) {
  static override LOCALIZATION_PREFIXES = PREFIXES;
  static override icon = "toolbox";
  static override units = GoodsModel.units;
  static override isLearned = true;
  static override importedFields = ["fee"];
}

export class WoundModel extends withFields(ItemModel, {
  key: choice(["", ...WOUNDS], "TI.Wound"),
  halvesHp: flag(),
  oneHanded: flag(),
  speedPenalty: integer(0, MAX_STAT),
}) {
  static override LOCALIZATION_PREFIXES = PREFIXES;
  static override icon = "harm/bleeding-wound";
  static override isGMs = true;
  static override importedFields = ["key", "speedPenalty", "halvesHp", "oneHanded"];

  override summary(): ItemSummary {
    return { ...super.summary(), tint: "harm" };
  }

  override tags(): Text[] {
    const flags = (["halvesHp", "oneHanded"] as const).filter((key) => this[key]).map((key) => this.labelAt(key));
    return [...flags, ...(this.speedPenalty ? [i18nText("TI.Tag.speed", { value: signed(-this.speedPenalty) })] : [])];
  }
}

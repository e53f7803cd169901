import {
  areaField,
  type Captioned,
  IdentifiableModel,
  inflictsField,
  ItemModel,
  type ItemSummary,
  rechargeField,
  ruleTags,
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
  type Text,
  text,
} from "../../../../kernel/rules/index.ts";
import { CLASSES, MAGICS, MAX_LEVEL, MAX_STAT, STATS } from "../../rules/character.ts";
import { BLOCKS } from "../../rules/equipment.ts";
import { WOUNDS } from "../../rules/health.ts";
import { ACTIONS } from "../../rules/turn.ts";
import {
  ARMOR_CLAUSES,
  FEATURE_CLAUSES,
  GEAR_CLAUSES,
  RULE_CLAUSES,
  SHIELD_CLAUSES,
  SPELL_CLAUSES,
  WEAPON_CLAUSES,
  WOUND_CLAUSES,
} from "./clauses.ts";
import { describeModifier, RULE_FIELDS, RULE_WORDS } from "./rule-words.ts";
import { describeUsage, summarizeUsage, titanFormula, USE_FIELDS, USE_PATHS } from "./usage.ts";

const PREFIXES = ["TI.Item", "KERNEL.Item"];

/** Something that a creature is or knows, whose rules always count. */
class TraitModel extends withFields(ItemModel, RULE_FIELDS) {
  static override LOCALIZATION_PREFIXES = PREFIXES;
  static override ruleWords = RULE_WORDS;
  static override clauses = RULE_CLAUSES;

  override tags(): Text[] {
    return ruleTags(this, this.modifiers, describeModifier);
  }
}

class GoodsModel extends withFields(IdentifiableModel, {
  rarity: choice(["common", "rare", "epic", "legendary"], "TI.Rarity"),
  artifact: flag(),
  ...RULE_FIELDS,
}) {
  static override LOCALIZATION_PREFIXES = PREFIXES;
  static override ruleWords = RULE_WORDS;
  static override units = ["shells", "shell"];
  static override browsedFields = ["rarity"];
  static override lengthUnit: LengthUnit = "tiles";

  protected override trueTags(): Text[] {
    return [
      ...ruleTags(this, this.modifiers, describeModifier),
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
  static override isWielded = true;
  static override clauses = WEAPON_CLAUSES;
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

  protected override trueSummary(): ItemSummary {
    return { tint: "physical", facts: [{ value: this.hands, label: this.label("hands") }], sentences: [] };
  }

  protected override trueTags(): Text[] {
    return [this.damage, ...(this.hands > 1 ? [i18nText("TI.Tag.twoHands")] : []), ...super.trueTags()];
  }
}

export class ArmorModel extends withFields(EquipmentModel, {
  heavy: flag(),
  defense: integer(0, LIMITS.stat),
  divisor: integer(0, MAX_STAT),
  cap: integer(0, MAX_STAT),
}) {
  static override icon = "armor/leather-armor";
  static override clauses = ARMOR_CLAUSES;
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
  static override clauses = SHIELD_CLAUSES;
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

  protected override trueTags(): Text[] {
    return [i18nText(`TI.BlockTag.${this.block.effect}`, { defense: this.block.defense }), ...super.trueTags()];
  }
}

export class GearModel extends withFields(GoodsModel, { consumable: flag(), ...USE_FIELDS }) {
  static override icon = "gear/knapsack";
  static override clauses = GEAR_CLAUSES;
  static override importedFields = ["price", "quantity", "rarity", "artifact", "consumable", ...USE_PATHS];

  protected override trueSummary(): ItemSummary {
    return this.consumable ? summarizeUsage(this) : super.trueSummary();
  }

  protected override trueTags(): Text[] {
    return [...(this.consumable ? describeUsage(this) : []), ...super.trueTags()];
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

export class SpellModel extends withFields(TraitModel, {
  ...SPELL_FIELDS,
  ...USE_FIELDS,
  action: choice(["", ...ACTIONS], "TI.Action", "major"),
}) {
  static override icon = "magic/magic-swirl";
  static override isWielded = true;
  static override clauses = SPELL_CLAUSES;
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

  override summary(): ItemSummary {
    const { tint, facts } = summarizeUsage(this);
    const own = present<Captioned>([
      { value: this.mp, label: this.label("mp") },
      this.souls && { value: this.souls, label: this.label("souls") },
      { value: this.level, label: this.label("level") },
      { value: i18nText(`TI.Magic.${this.magic}`), label: this.label("magic") },
    ]);
    return { tint: tint || "magic", facts: [...facts, ...own], sentences: [] };
  }

  override tags(): Text[] {
    return [
      i18nText("TI.Tag.mp", { mp: this.mp }),
      this.souls ? i18nText("TI.Tag.souls", { souls: this.souls }) : "",
      ...describeUsage(this),
      this.surroundings,
      ...super.tags(),
    ].filter(Boolean);
  }
}

/** Its key tells a class's features apart, whatever they are called. */
export class FeatureModel extends withFields(TraitModel, {
  key: text(),
  class: choice(["", ...CLASSES], "TI.Class"),
  level: integer(1, MAX_LEVEL),
  uses: optionalInteger(0, LIMITS.stat),
  ...USE_FIELDS,
}) {
  static override icon = "medal";
  static override clauses = FEATURE_CLAUSES;
  static override browsedFields = ["class", "level"];
  static override isLearned = true;
  static override lengthUnit: LengthUnit = "tiles";
  static override importedFields = ["class", "level", "key", "uses", ...USE_PATHS];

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
      ...super.tags(),
    ];
  }
}

export class TradeSkillModel extends withFields(TraitModel, { fee: integer(0, LIMITS.money) }) {
  static override icon = "toolbox";
  static override units = GoodsModel.units;
  static override isLearned = true;
  static override importedFields = ["fee"];
}

export class WoundModel extends withFields(TraitModel, {
  key: choice(["", ...WOUNDS], "TI.Wound"),
  halvesHp: flag(),
  oneHanded: flag(),
  speedPenalty: integer(0, MAX_STAT),
}) {
  static override icon = "harm/bleeding-wound";
  static override clauses = WOUND_CLAUSES;
  static override isGMs = true;
  static override importedFields = ["key", "speedPenalty", "halvesHp", "oneHanded"];

  override summary(): ItemSummary {
    return { ...super.summary(), tint: "harm" };
  }
}

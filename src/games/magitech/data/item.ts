import {
  type Captioned,
  inflictsField,
  ItemModel,
  type ItemSummary,
  modelOf,
  REACH_FIELDS,
  rechargeField,
  summonsField,
  unsavedItem,
  withFields,
} from "../../../kernel/data/index.ts";
import {
  choice,
  flag,
  group,
  i18nText,
  integer,
  isOneOf,
  LIMITS,
  list,
  oneLine,
  optionalInteger,
  present,
  sentence,
  type Text,
  text,
  valueAt,
} from "../../../kernel/rules/index.ts";
import { iconPath, localize } from "../../../kernel/utils/index.ts";
import { ATTRIBUTES, DEFENSES, ROLL_KINDS, SKILLS } from "../rules/character.ts";
import { modifierText } from "../rules/task.ts";

const PREFIXES = ["MC.Item", "KERNEL.Item"];

export const MODIFIER_FIELDS = {
  kind: choice(ROLL_KINDS, "MC.Modifier"),
  value: integer(-LIMITS.stat, LIMITS.stat, 1),
  skill: choice(["", ...SKILLS], "MC.Skill"),
  situational: flag(),
};

export const describeModifier = (row: { kind: string; value: number; skill: string }): Text =>
  row.skill && isOneOf(ROLL_KINDS, row.kind)
    ? i18nText("KERNEL.comma", { first: modifierText(row), second: i18nText(`MC.Skill.${row.skill}`) })
    : modifierText(row);

/** An ability, a Perk, a Flaw or a piece of gear: a name, a text and any modifiers to rolls. */
export class TraitModel extends withFields(ItemModel, { modifiers: list(group(MODIFIER_FIELDS)) }) {
  static override LOCALIZATION_PREFIXES = PREFIXES;
  static override icon = "medal";

  override shows(path: string): boolean {
    return (
      !/^modifiers.*\.value$/.test(path) ||
      isOneOf(["dice", "difficulty"], valueAt(this, path.replace(/value$/, "kind")))
    );
  }

  override tags(): Text[] {
    return this.modifiers.map(describeModifier);
  }
}

export class PerkModel extends TraitModel {
  static override isLearned = true;
}

export class FlawModel extends TraitModel {
  static override icon = "harm/broken-shield";

  override summary(): ItemSummary {
    return { ...super.summary(), tint: "harm" };
  }
}

export class GearModel extends TraitModel {
  static override icon = "gear/knapsack";
}

const ROLLABLE_FIELDS = {
  skill: choice(["", ...SKILLS], "MC.Skill"),
  attribute: choice(["", ...ATTRIBUTES], "MC.Attribute"),
  defense: choice(["", ...DEFENSES], "MC.Defense"),
  damage: optionalInteger(0, LIMITS.pool),
  effects: list(group({ extra: integer(0, LIMITS.stat, 1), text: text() })),
  inflicts: inflictsField("magitechEffect"),
  recharge: rechargeField(),
  summons: summonsField("magitechFoe"),
  ...REACH_FIELDS,
};

/** With a skill it is rolled, and it may deal damage and have effects at a number of extra successes. */
export class RollableModel extends withFields(TraitModel, ROLLABLE_FIELDS) {
  static override importedFields = ["skill", "attribute", "defense", "damage"];

  override summary(): ItemSummary {
    const { damage, defense } = this;
    const roll = { skill: i18nText(`MC.Skill.${this.skill}`), defense: defense && i18nText(`MC.Defense.${defense}`) };
    return {
      tint: damage === null ? "" : "harm",
      facts: [],
      sentences: present<Text>([
        this.skill && i18nText(defense ? "MC.About.against" : "MC.About.rolls", roll),
        damage !== null && i18nText("MC.About.damage", { damage }),
        ...this.effects.map(({ extra, text }) => text && i18nText("MC.About.effect", { count: extra, text })),
        ...super.tags().map(sentence),
      ]),
    };
  }

  override tags(): Text[] {
    const own = [
      this.skill && i18nText(`MC.Skill.${this.skill}`),
      this.damage !== null && i18nText("MC.Tag.damage", { damage: this.damage }),
      this.defense && i18nText("MC.Tag.against", { defense: i18nText(`MC.Defense.${this.defense}`) }),
    ];
    return [...own.filter((tag) => typeof tag === "object"), ...super.tags()];
  }
}

export class AbilityModel extends RollableModel {
  static override isLearned = true;
}

export class WeaponModel extends withFields(RollableModel, {
  skill: choice(["", ...SKILLS], "MC.Skill", "ranged"),
  defense: choice(["", ...DEFENSES], "MC.Defense", "dodge"),
  damage: integer(0, LIMITS.pool, 1),
}) {
  static override icon = "ray-gun";
}

export class SpellModel extends withFields(RollableModel, {
  skill: choice(["", ...SKILLS], "MC.Skill", "spellcasting"),
  aspect: text(),
  cost: integer(0, LIMITS.pool, 1),
}) {
  static override icon = "magic/magic-swirl";
  static override isLearned = true;
  static override browsedFields = ["aspect", "cost"];
  static override importedFields = ["aspect", "cost", "skill", "attribute", "defense", "damage"];

  override summary(): ItemSummary {
    const facts = present<Captioned>([
      this.aspect && { value: this.aspect, label: this.label("aspect") },
      { value: this.cost, label: this.label("cost") },
    ]);
    return { ...super.summary(), tint: "magic", facts };
  }

  override tags(): Text[] {
    return [...(this.aspect ? [this.aspect] : []), i18nText("MC.Tag.cost", { cost: this.cost }), ...super.tags()];
  }
}

export class CatalystModel extends withFields(ItemModel, { aspects: text() }) {
  static override LOCALIZATION_PREFIXES = PREFIXES;
  static override icon = "magic/crowned-skull";
  static override importedFields = ["aspects"];

  override tags(): string[] {
    return this.aspects.split(/[,;]/).map(oneLine).filter(Boolean);
  }
}

/** The attack of someone who holds no weapon. Its numbers are our ruling. */
export function unarmedWeapon(actor: Actor): WeaponModel {
  const system = { skill: "unarmed", attribute: "strength", defense: "dodge", damage: 1 };
  const data = {
    name: localize("KERNEL.Sheet.unarmed"),
    type: "magitechWeapon",
    img: iconPath("physical/punch"),
    system,
  };
  return modelOf(WeaponModel, unsavedItem(data, actor), "");
}

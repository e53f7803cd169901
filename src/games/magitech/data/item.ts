import {
  anyActor,
  type Captioned,
  inflictsField,
  ItemModel,
  type ItemSummary,
  modelOf,
  REACH_FIELDS,
  rechargeField,
  ruleTags,
  summonsField,
  unsavedItem,
  withFields,
} from "../../../kernel/data/index.ts";
import type { Bearer } from "../../../kernel/engine/index.ts";
import {
  choice,
  group,
  i18nText,
  integer,
  LIMITS,
  list,
  oneLine,
  optionalInteger,
  present,
  type Text,
  text,
} from "../../../kernel/rules/index.ts";
import { iconPath, localize } from "../../../kernel/utils/index.ts";
import { ruled, type USINGS } from "../rules/book.ts";
import { ATTRIBUTES, DEFENSES, SKILLS } from "../rules/character.ts";
import { isAttack } from "../rules/outcome.ts";
import { describeModifier, MODIFIER_FIELDS, RULE_CLAUSES, RULE_FIELDS, RULE_WORDS } from "./rule-words.ts";
import { ABILITY_CLAUSES, SPELL_CLAUSES, WEAPON_CLAUSES } from "./use-clauses.ts";

const PREFIXES = ["MC.Item", "KERNEL.Item"];

/** Any item but an effect: a name, a text and its rules. */
export class TraitModel extends withFields(ItemModel, { modifiers: list(group(MODIFIER_FIELDS)), ...RULE_FIELDS }) {
  static override LOCALIZATION_PREFIXES = PREFIXES;
  static override icon = "medal";
  static override ruleWords = RULE_WORDS;
  static override clauses = RULE_CLAUSES;

  override tags(): Text[] {
    return ruleTags(this, this.modifiers, describeModifier);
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

const REACH_OF_SKILL: Record<string, string> = {
  melee: "melee",
  unarmed: "melee",
  ranged: "ranged",
  gunnery: "ranged",
};

/** With a skill it is rolled, and it may deal damage and have effects at a number of extra successes. */
export class RollableModel extends withFields(TraitModel, ROLLABLE_FIELDS) {
  static override importedFields = ["skill", "attribute", "defense", "damage"];

  /** What a rule's conditions call it. */
  protected get noun(): (typeof USINGS)[number] {
    return "ability";
  }

  get using(): string[] {
    return present([this.noun, isAttack(this) && "attack", REACH_OF_SKILL[this.skill]]);
  }

  override summary(): ItemSummary {
    return { ...super.summary(), tint: this.damage === null ? "" : "harm" };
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
  static override clauses = ABILITY_CLAUSES;
}

export class WeaponModel extends withFields(RollableModel, {
  skill: choice(["", ...SKILLS], "MC.Skill", "ranged"),
  defense: choice(["", ...DEFENSES], "MC.Defense", "dodge"),
  damage: integer(0, LIMITS.pool, 1),
}) {
  static override icon = "ray-gun";
  static override isWielded = true;
  static override clauses = WEAPON_CLAUSES;

  protected override get noun(): "weapon" {
    return "weapon";
  }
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
  static override isWielded = true;
  static override clauses = SPELL_CLAUSES;

  protected override get noun(): "spell" {
    return "spell";
  }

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

export class CatalystModel extends withFields(TraitModel, { aspects: text() }) {
  static override icon = "magic/crowned-skull";
  static override importedFields = ["aspects"];

  get aspectList(): string[] {
    return this.aspects.split(/[,;]/).map(oneLine).filter(Boolean);
  }

  override summary(): ItemSummary {
    const value = this.aspectList.join(", ");
    return { ...super.summary(), facts: value ? [{ value, label: this.label("aspects") }] : [] };
  }

  override tags(): Text[] {
    return [...this.aspectList, ...super.tags()];
  }
}

/** The attack of someone who holds no weapon. Its numbers are our ruling. */
export function unarmedWeapon(actor: Actor): WeaponModel {
  const damage = ruled(anyActor(actor).state() as Bearer, "unarmedDamage");
  const system = { skill: "unarmed", attribute: "strength", defense: "dodge", damage };
  const data = {
    name: localize("KERNEL.Sheet.unarmed"),
    type: "magitechWeapon",
    img: iconPath("physical/punch"),
    system,
  };
  return modelOf(WeaponModel, unsavedItem(data, actor), "");
}

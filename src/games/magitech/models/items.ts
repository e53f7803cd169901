import { withFields } from "../../../kernel/models/fields.ts";
import { ItemModel } from "../../../kernel/models/item-model.ts";
import { oneLine } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { choice, flag, group, list, optionalWhole, text, type Values, whole } from "../../../kernel/rules/spec.ts";
import { phrase, signed, type Text } from "../../../kernel/rules/text.ts";
import { isOneOf, valueAt } from "../../../kernel/rules/values.ts";
import { ATTRIBUTES, DEFENSES, SKILLS } from "../rules/character.ts";

const LABELS = "MC.ItemField";

const MODIFIER_FIELDS = {
  kind: choice(["dice", "difficulty", "edge", "nullifies"], "MC.Modifier"),
  value: whole(-LIMITS.stat, LIMITS.stat, 1),
  skill: choice(["", ...SKILLS], "MC.Skill"),
  situational: flag(),
};

export type Modifier = Values<typeof MODIFIER_FIELDS>;

export const modifierText = ({ kind, value }: Pick<Modifier, "kind" | "value">): Text =>
  phrase(`MC.ModifierAmount.${kind}`, { value: signed(value) });

/** An ability, a Perk, a Flaw or a piece of gear: a name, a text and any modifiers to rolls. */
export class Trait extends withFields(ItemModel, { modifiers: list(group(MODIFIER_FIELDS)) }) {
  static override labels = LABELS;
  static override icon = "medal";
  static override form: Record<string, string[]> = { "MC.Section.modifiers": ["modifiers"] };

  override shows(path: string): boolean {
    return !path.endsWith(".value") || isOneOf(["dice", "difficulty"], valueAt(this, path.replace(/value$/, "kind")));
  }

  override tags(): Text[] {
    return this.modifiers.map((row) =>
      row.skill
        ? phrase("KERNEL.comma", { first: modifierText(row), second: phrase(`MC.Skill.${row.skill}`) })
        : modifierText(row),
    );
  }
}

export class Perk extends Trait {
  static override isLearned = true;
}

export class Flaw extends Trait {
  static override icon = "broken-shield";
}

export class Gear extends Trait {
  static override icon = "knapsack";
}

const DEED_FIELDS = {
  skill: choice(["", ...SKILLS], "MC.Skill"),
  attribute: choice(["", ...ATTRIBUTES], "MC.Attribute"),
  defense: choice(["", ...DEFENSES], "MC.Defense"),
  damage: optionalWhole(0, LIMITS.pool),
  effects: list(group({ extra: whole(0, LIMITS.stat, 1), text: text() })),
};

const DEED_FORM = {
  "MC.Section.roll": ["skill", "attribute", "defense", "damage"],
  "MC.Section.effects": ["effects"],
  ...Trait.form,
};

/** With a skill it is rolled, and it may deal damage and have effects at a number of extra successes. */
export class Deed extends withFields(Trait, DEED_FIELDS) {
  static override form = DEED_FORM;

  override tags(): Text[] {
    const own = [
      this.skill && phrase(`MC.Skill.${this.skill}`),
      this.damage !== null && phrase("MC.Tag.damage", { damage: this.damage }),
      this.defense && phrase("MC.Tag.against", { defense: phrase(`MC.Defense.${this.defense}`) }),
    ];
    return [...own.filter((tag) => typeof tag === "object"), ...super.tags()];
  }
}

export class Ability extends Deed {
  static override isLearned = true;
}

export class Weapon extends withFields(Deed, {
  skill: choice(["", ...SKILLS], "MC.Skill", "ranged"),
  defense: choice(["", ...DEFENSES], "MC.Defense", "dodge"),
  damage: whole(0, LIMITS.pool, 1),
}) {
  static override icon = "ray-gun";
}

export class Spell extends withFields(Deed, {
  skill: choice(["", ...SKILLS], "MC.Skill", "spellcasting"),
  aspect: text(),
  cost: whole(0, LIMITS.pool, 1),
}) {
  static override icon = "magic-swirl";
  static override isLearned = true;
  static override form = { "MC.Section.spell": ["aspect", "cost"], ...DEED_FORM };

  override tags(): Text[] {
    return [...(this.aspect ? [this.aspect] : []), phrase("MC.Tag.cost", { cost: this.cost }), ...super.tags()];
  }
}

export class Catalyst extends withFields(ItemModel, { aspects: text() }) {
  static override labels = LABELS;
  static override icon = "crowned-skull";
  static override form = { "TYPES.Item.magitechCatalyst": ["aspects"] };

  override tags(): string[] {
    return this.aspects.split(/[,;]/).map(oneLine).filter(Boolean);
  }
}

import { EffectModel, modelOf, ruleTags, ticksField, TIER_FIELD, withFields } from "../../../kernel/data/index.ts";
import { choice, group, i18nText, integer, labelsOf, LIMITS, list, type Text } from "../../../kernel/rules/index.ts";
import { ATTRIBUTES, hinders, POOLS } from "../rules/character.ts";
import { DIFFICULTIES } from "../rules/pool.ts";
import { describeModifier, MODIFIER_FIELDS, RULE_FIELDS, RULE_WORDS } from "./rule-words.ts";
import { EFFECT_CLAUSES } from "./use-clauses.ts";

const FIELDS = {
  modifiers: list(group({ ...MODIFIER_FIELDS, ...TIER_FIELD })),
  ...RULE_FIELDS,
  ticks: ticksField(labelsOf(["damage", ...POOLS], "MC.Tick")),
  check: group({
    attribute: choice(["", ...ATTRIBUTES], "MC.Attribute"),
    difficulty: integer(0, LIMITS.stat, DIFFICULTIES.moderate),
  }),
};

export class MagitechEffectModel extends withFields(EffectModel, FIELDS) {
  static override LOCALIZATION_PREFIXES = ["MC.Effect", "KERNEL.Item", "MC.Item"];
  static override ruleWords = RULE_WORDS;
  static override clauses = EFFECT_CLAUSES;

  override get checkText(): Text {
    const { attribute, difficulty } = this.check;
    return attribute && i18nText("KERNEL.Effect.endedBy", { check: i18nText(`MC.Attribute.${attribute}`), difficulty });
  }

  protected override describeRules(): Text[] {
    return ruleTags(this, this.inForce(this.modifiers), describeModifier);
  }

  protected override get isHarmful(): boolean {
    return super.isHarmful || this.modifiers.some(hinders) || this.ticks.some(({ kind }) => kind === "damage");
  }
}

export const magitechEffectOf = (raw: unknown): MagitechEffectModel =>
  modelOf(MagitechEffectModel, raw, i18nText("KERNEL.Wanted.effect"));

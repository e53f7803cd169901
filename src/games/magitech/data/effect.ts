import { EffectModel, modelOf, ticksField, TIER_FIELD, withFields } from "../../../kernel/data/index.ts";
import {
  choice,
  group,
  i18nText,
  integer,
  isOneOf,
  labelsOf,
  LIMITS,
  list,
  type Text,
  valueAt,
} from "../../../kernel/rules/index.ts";
import { ATTRIBUTES, POOLS, ROLL_KINDS, STANDING_KINDS } from "../rules/character.ts";
import { DIFFICULTIES } from "../rules/pool.ts";
import { describeModifier, MODIFIER_FIELDS } from "./item.ts";

const FIELDS = {
  modifiers: list(
    group({ ...MODIFIER_FIELDS, kind: choice([...ROLL_KINDS, ...STANDING_KINDS], "MC.Modifier"), ...TIER_FIELD }),
  ),
  ticks: ticksField(labelsOf(["damage", ...POOLS], "MC.Tick")),
  check: group({
    attribute: choice(["", ...ATTRIBUTES], "MC.Attribute"),
    difficulty: integer(0, LIMITS.stat, DIFFICULTIES.moderate),
  }),
};

export class MagitechEffectModel extends withFields(EffectModel, FIELDS) {
  static override LOCALIZATION_PREFIXES = ["MC.Effect", "KERNEL.Item", "MC.Item"];

  override get checkText(): Text {
    const { attribute, difficulty } = this.check;
    return attribute && i18nText("KERNEL.Effect.endedBy", { check: i18nText(`MC.Attribute.${attribute}`), difficulty });
  }

  protected override describeRules(): Text[] {
    return this.inForce(this.modifiers).map(describeModifier);
  }

  protected override get isHarmful(): boolean {
    const hinders = this.modifiers.some(({ kind, value }) => (kind === "difficulty" ? value > 0 : value < 0));
    return super.isHarmful || hinders || this.ticks.some(({ kind }) => kind === "damage");
  }

  override shows(path: string): boolean {
    const [, row = "", field] = /^(modifiers\.\d+)\.(value|skill|situational)$/.exec(path) ?? [];
    const kind = valueAt(this, `${row}.kind`);
    if (field) return field === "value" ? !isOneOf(["edge", "nullifies"], kind) : isOneOf(ROLL_KINDS, kind);
    return super.shows(path) && (path !== "check.difficulty" || Boolean(this.check.attribute));
  }
}

export const magitechEffectOf = (raw: unknown): MagitechEffectModel =>
  modelOf(MagitechEffectModel, raw, i18nText("KERNEL.Wanted.effect"));
